import { plainDie } from '../../dice/describe';
import type { Dice } from '../../dice/roll';
import { counted } from '../../kernel/chat';
import { own } from '../../kernel/objects';
import { DIE, inDice } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { VEHICLE_PARTS, type VehiclePart } from '../../rulesets/schema/vehicle-damage';
import { type Level, trackOf } from '../../rulesets/wound-track';
import { checkRoomForEffect, newEffect, putOn } from '../active-effects';
import type { SheetChange } from '../events';
import type { Blow } from '../harm';
import { healthChanges, isDead } from '../health';
import { harmTo } from '../injury';
import { rollerOf } from '../rolls';
import { BRIEF, WRECKING } from './hull';
import { lossEffect, vehicleRules, type VehicleSheet } from './vehicle';

/** What one part has lost: dice, or for an engine levels of top speed. */
export interface PartLoss {
  readonly part: VehiclePart;
  readonly lost: number;
  /** The rounds that must end for it to wear off. Without them it needs a repair. */
  readonly rounds?: number;
}

/** What one blow has done to a vehicle. */
export interface VehicleHit {
  readonly severity: Level;
  readonly loss?: PartLoss;
  /** The share of the damage that those aboard take, if any. */
  readonly aboard?: number;
  readonly changes: SheetChange[];
}

interface Occasion {
  readonly dice: Dice;
  /** The log entry, from which a passing loss takes its id. */
  readonly index: number;
  readonly encounter?: string;
}

/** Lets a blow harm a vehicle. It throws only the dice that pick a part. */
export function takeHit(ruleset: Ruleset, sheet: VehicleSheet, blow: Blow, occasion: Occasion): VehicleHit {
  const { parts, levels, topSpeed } = vehicleRules(ruleset).damage;
  const { severity, struck, wound } = harmTo(ruleset, sheet, blow);
  if (severity.rank === 0 || isDead(ruleset, sheet)) return { severity, changes: [] };
  const pick = <Item>(items: readonly Item[]): Item | undefined =>
    pickAtRandom(ruleset, sheet, items, occasion);
  const hit = (level: Level, loss?: PartLoss, aboard?: number): VehicleHit => ({
    severity,
    loss,
    aboard,
    changes: [
      ...healthChanges(sheet, { wound: level.id }),
      ...(loss ? losing(ruleset, sheet, loss, occasion.index) : []),
    ],
  });

  if (!parts) {
    const { loses, rounds, aboard } = own(levels, struck.id) ?? {};
    if (loses === undefined) return hit(wound, undefined, aboard);
    const canSlow = rounds === undefined;
    const slows =
      canSlow && (topSpeed === 'either' ? pick([false, true]) : lastingManeuverability(sheet) <= 0);
    return hit(wound, { part: slows ? 'engine' : 'maneuverability', lost: loses, rounds }, aboard);
  }

  const place = pick(parts.faces);
  const isBrief = severity.rank === BRIEF;
  if (place === 'hull' && !isBrief) return hit(trackOf(ruleset, sheet).after(wound));
  const part = (place === 'system' ? pick(systemsOf(sheet)) : undefined) ?? 'maneuverability';
  const lost = severity.rank >= WRECKING && part !== 'maneuverability' ? diceLeftIn(sheet, part) : 1;
  // A round's loss must outlast the round that it comes in, or a vehicle that has already moved would never feel it.
  return hit(wound, { part, lost, rounds: isBrief ? 2 : undefined });
}

/** Knocks a die out of one of a vehicle's systems. */
export function damageSystem(
  ruleset: Ruleset,
  sheet: VehicleSheet,
  occasion: Occasion,
): Required<Pick<VehicleHit, 'loss' | 'changes'>> {
  const loss = { part: pickAtRandom(ruleset, sheet, systemsOf(sheet), occasion) ?? 'engine', lost: 1 };
  return { loss, changes: losing(ruleset, sheet, loss, occasion.index) };
}

/** Throws a die with a side for each item, unless there is only one. Two items share the faces of the game's own die. */
function pickAtRandom<Item>(
  ruleset: Ruleset,
  sheet: VehicleSheet,
  items: readonly Item[],
  { dice, encounter }: Occasion,
): Item | undefined {
  if (items.length < 2) return items[0];
  const sides = ruleset.dice.sides % items.length === 0 ? ruleset.dice.sides : items.length;
  const die = plainDie(
    { ...ruleset, dice: { ...ruleset.dice, sides } },
    { purpose: 'location', encounter },
    rollerOf(sheet),
  );
  return items[Math.floor(((dice.roll(die).total - 1) * items.length) / sides)];
}

const lastingManeuverability = ({ vehicle, health }: VehicleSheet): number =>
  vehicle.maneuverability - inDice(health.damaged?.maneuverability ?? 0);

function ratingOfPart({ vehicle, stats, gear }: VehicleSheet, part: VehiclePart): number {
  if (part === 'weapons') return Math.max(0, ...gear.map(({ weapon }) => weapon?.damage ?? 0));
  return part === 'engine' ? (stats.move ?? 0) : vehicle[part];
}

const diceLeftIn = (sheet: VehicleSheet, part: VehiclePart): number =>
  Math.max(0, Math.ceil(ratingOfPart(sheet, part) / DIE) - (sheet.health.damaged?.[part] ?? 0));

/** The systems that it has, and that have anything left to lose. */
const systemsOf = (sheet: VehicleSheet): VehiclePart[] =>
  VEHICLE_PARTS.filter((part) => part !== 'maneuverability' && diceLeftIn(sheet, part) > 0);

export const MAX_PART_LOSS = 1000;

/** The changes of a loss. One that passes is an effect, and is left out if the sheet has no room for another. */
export function losing(
  ruleset: Ruleset,
  sheet: VehicleSheet,
  { part, lost, rounds }: PartLoss,
  index: number,
): SheetChange[] {
  const { damaged = {} } = sheet.health;
  if (rounds === undefined)
    return healthChanges(sheet, {
      damaged: { ...damaged, [part]: Math.min(MAX_PART_LOSS, (damaged[part] ?? 0) + lost) },
    });
  if (checkRoomForEffect(sheet, '')) return [];
  const { name, modifiers } = lossEffect(ruleset, part, lost);
  const effect = newEffect(
    ruleset,
    { rounds },
    { name: name.replace('damaged', 'shaken'), keeper: sheet.id, announced: true },
  );
  return putOn(sheet, { ...effect, modifiers }, index);
}

/** `1D of Maneuverability`, `2 levels of top speed` */
export function tellLoss(ruleset: Ruleset, { part, lost }: PartLoss): string {
  if (part === 'engine' && !ruleset.vehicles?.moveInDice) return `${counted(lost, 'level')} of top speed`;
  return `${lost}D of ${{ maneuverability: 'Maneuverability', engine: 'Move', weapons: 'its weapons’ damage', shields: 'shields', armor: 'armor' }[part]}`;
}
