import { flatIn } from '../../dice/adjustments';
import { type Difficulty, difficultyOf } from '../../dice/outcome';
import { counted, cutShort, listed } from '../../kernel/chat';
import { findListed, type Named } from '../../kernel/names';
import { conflict, invalid, isRefusal, Refusal } from '../../kernel/refusal';
import { allParts } from '../../kernel/results';
import type { Effect } from '../../rulesets/effect';
import type { Ruleset } from '../../rulesets/ruleset';
import type { VehicleRules } from '../../rulesets/schema/vehicles';
import type { RollExtras } from '../../sheets/attempt';
import { diceIn, difficultiesIn, readSituations } from '../../sheets/situations';
import { type Speed, speedAt, speedNamed, topSpeedOf } from '../../sheets/vehicles/handling';
import { vehicleRules, type VehicleSheet } from '../../sheets/vehicles/vehicle';
import { ReadonlyFight } from '../readonly-fight';
import { motionOf, speedOf } from '../vehicles/motion';

/** What a request may say of how a vehicle is driven. */
export interface StuntFields extends RollExtras {
  readonly speed?: string;
  readonly stunt?: string;
  /** A kind of ground on the game's list, or what it adds to the difficulty. */
  readonly terrain?: Difficulty;
  readonly situations?: readonly string[];
}

/** A way of driving that the vehicle is capable of in this round. */
export interface Course {
  readonly speed: Speed;
  readonly stunt?: VehicleRules['stunts'][string];
  /** The difficulty before terrain and situations, and what they add. */
  readonly base: number;
  readonly added: number;
  readonly effects: readonly Effect[];
}

export const hasMoved = (fight: ReadonlyFight, vehicle: string): boolean =>
  motionOf(fight, vehicle).movedIn === fight.state.round;

export function planCourse(
  fight: ReadonlyFight,
  vehicle: VehicleSheet,
  fields: StuntFields,
): Course | Refusal {
  const { ruleset } = fight;
  const rules = vehicleRules(ruleset);
  const now = speedOf(fight, vehicle);
  const parts = allParts(
    fields.speed === undefined ? now : speedNamed(rules, fields.speed),
    fields.stunt === undefined ? undefined : listedOr(rules.stunts, fields.stunt, 'stunt'),
    terrainOf(ruleset, fields.terrain),
    readSituations({ name: ruleset.name, situations: rules.situations }, fields.situations),
  );
  if (isRefusal(parts)) return parts;
  const [speed, stunt, terrain, situations] = parts;
  return (
    checkSpeed(fight, vehicle, now, speed) ?? {
      speed,
      stunt,
      base: Math.max(speed.difficulty, stunt?.difficulty ?? 0, stunt?.ofBothSpeeds ? now.difficulty : 0),
      added: terrain + flatIn(difficultiesIn(situations)),
      effects: diceIn(situations),
    }
  );
}

/** The item that a field names, from a list of the vehicle rules. */
export function listedOr<Item extends Named>(
  items: Readonly<Record<string, Item>>,
  typed: string,
  field: string,
): Item | Refusal {
  const ids = cutShort(Object.keys(items).sort(), 30);
  const instead = ids.length > 0 ? `Choose ${listed(ids, 'or')}.` : 'Leave it out.';
  return (
    findListed(items, typed) ??
    invalid('unknown-stunt', `/${field}`, `This game lists no ${field} "${typed}". ${instead}`)
  );
}

function terrainOf(ruleset: Ruleset, typed: Difficulty | undefined): number | Refusal {
  if (typed === undefined) return 0;
  const named = listedOr(vehicleRules(ruleset).terrains, `${typed}`, 'terrain');
  if (!isRefusal(named)) return named.difficulty;
  const added = difficultyOf(ruleset, typed, '/terrain');
  return isRefusal(added) ? named.followedBy('A number will do too.') : added;
}

function checkSpeed(
  fight: ReadonlyFight,
  vehicle: VehicleSheet,
  now: Speed,
  wanted: Speed,
): Refusal | undefined {
  const { ruleset } = fight;
  const rules = vehicleRules(ruleset);
  if (wanted === now) return undefined;
  if (hasMoved(fight, vehicle.id))
    return conflict(
      'already-moved',
      `${vehicle.name} has moved in this round, and keeps its speed until the next.`,
    );
  const top = topSpeedOf(ruleset, vehicle);
  if (wanted.level > top.level)
    return conflict('too-fast', `${vehicle.name} is damaged, and its top speed is "${top.id}".`);
  const change = wanted.level - now.level;
  if (Math.abs(change) <= rules.speedChange) return undefined;
  const furthest = speedAt(rules, now.level + Math.sign(change) * rules.speedChange);
  return conflict(
    'too-fast',
    `Speed changes by ${counted(rules.speedChange, 'level')} a round, so ${vehicle.name} can go from "${now.id}" to "${furthest.id}".`,
  );
}
