import type { Actor, Campaign } from '../../kernel/campaign';
import { Faults } from '../../kernel/faults';
import { isGm } from '../../kernel/permission';
import type { Fault } from '../../kernel/refusal';
import { isCorrected } from '../../kernel/revisions';
import {
  DIE,
  inPips,
  NO_DICE,
  printAmount,
  printRating,
  type Rating,
  rulesetRating,
} from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { isShield } from '../armor-layers';
import { strengthDamage } from '../derived';
import { bonusNumber } from '../effects';
import type { Gear, NewSheet, Weapon } from '../sheet';
import { countedBonuses } from '../tools';
import { lineageOf, traitById, traitFor } from '../traits';
import { isWeapon } from '../weapons';
import { printArmor } from './describe';
import { readGear } from './revise-gear';

/** Whether the gear that this member describes for a new character is held to the game's list. */
export const isGearLimited = (ruleset: Ruleset, campaign: Campaign, actor: Actor): boolean =>
  !isGm(actor) && !campaign.allowAnyGear && isCorrected(ruleset, 'player-gear-is-limited');

/** Finds the gear that is better than the best of its kind on the list. Stowed gear counts, since it can be equipped. */
export function playerGearFaults(ruleset: Ruleset, sheet: NewSheet): Fault[] {
  const listed = Object.values(ruleset.gear).flatMap(({ name }) =>
    readGear(ruleset, sheet, [{ name }], new Faults()),
  );
  const excesses = [excessDamage, excessArmor, excessBonuses, unlistedModifiers].flatMap((find) => [
    ...find(ruleset, sheet, listed),
  ]);
  return excesses.map(({ item, reason }) => ({
    pointer: `/gear/${sheet.gear.indexOf(item)}`,
    detail: `"${item.name}" ${reason}. The game master can give it, or set "allowAnyGear".`,
  }));
}

type Excesses = Generator<{ readonly item: Gear; readonly reason: string }>;

const highest = <Value extends number>(values: readonly Value[]): Value | undefined =>
  values.length > 0 ? values.reduce((one, other) => (other > one ? other : one)) : undefined;

/** Where the list has nothing to compare with, the highest attribute of a new character is the measure. */
const yardstick = (ruleset: Ruleset): number => rulesetRating(ruleset, ruleset.creation.attributeMax);

/** What the list makes of an item's name. */
const usualOf = (listed: readonly Gear[], item: Gear): Gear | undefined =>
  listed.find(({ id, name }) => id === item.id || name === item.name);

/** What a weapon brings beside its damage. */
const extrasOf = (weapon: Weapon | undefined): string =>
  JSON.stringify([weapon?.scale, weapon?.blast, weapon?.options]);

const hasExtras = (weapon: Weapon | undefined): boolean => extrasOf(weapon) !== extrasOf(undefined);

/** An explosive or a mounted gun pays for its damage in ways that an invented weapon need not, so it is no measure. */
const isMeasure = (weapon: Weapon): boolean => !weapon.blast && !weapon.options;

function isNoBetter(weapon: Weapon, usual: Weapon | undefined): boolean {
  return (
    usual?.addsStrength === weapon.addsStrength &&
    weapon.damage <= usual.damage &&
    extrasOf(weapon) === extrasOf(usual)
  );
}

/** Weapons are of two kinds: those that add the wielder's strength, and those that do not. */
function* excessDamage(ruleset: Ruleset, sheet: NewSheet, listed: readonly Gear[]): Excesses {
  const strengthIn = ({ addsStrength }: Weapon): number =>
    addsStrength ? strengthDamage(ruleset, sheet) : 0;
  const weapons = listed.flatMap(({ weapon }) => weapon ?? []).filter(isMeasure);
  for (const item of sheet.gear.filter(isWeapon)) {
    if (isNoBetter(item.weapon, usualOf(listed, item)?.weapon)) continue;
    const { damage, addsStrength } = item.weapon;
    const alike = weapons.filter((one) => one.addsStrength === addsStrength);
    const totals = (alike.length > 0 ? alike : weapons).map((one) => one.damage + strengthIn(one));
    const most = Math.max(0, (highest(totals) ?? 2 * yardstick(ruleset)) - strengthIn(item.weapon));
    const print = (pips: number): string => (addsStrength ? printAmount : printRating)(ruleset, inPips(pips));
    if (damage > most)
      yield {
        item,
        reason: `does ${print(damage)}, and a player’s own weapon of this kind may do ${print(most)}`,
      };
  }
}

const armorOf = ({ armor }: Gear): number => Math.max(armor?.value ?? 0, armor?.energy ?? 0);

/** Pieces add up, so together they may be the best armor and one light piece more, such as a shield. */
function* excessArmor(ruleset: Ruleset, sheet: NewSheet, listed: readonly Gear[]): Excesses {
  const print = (value: number): string => printArmor(ruleset, value);
  const best = highest(listed.filter(({ armor }) => armor).map(armorOf)) ?? yardstick(ruleset);
  const { armor, playerArmor, layers } = ruleset.equipment;
  const most = armor === 'flat' ? (playerArmor ?? best + Math.ceil(best / 3)) : best + DIE;
  // Where armor is in layers only the best shield counts, and a further light piece for a pip, so the list's come on top.
  const comesOnTop = (item: Gear): boolean => {
    const usual = usualOf(listed, item);
    const isSlight = isShield(ruleset, item) || (layers !== undefined && armorOf(item) < DIE);
    return isSlight && usual !== undefined && armorOf(usual) === armorOf(item);
  };
  let total = 0;
  for (const item of sheet.gear) {
    const value = comesOnTop(item) ? 0 : armorOf(item);
    if (value > best)
      yield { item, reason: `has ${print(value)} of armor, and a player’s own may have ${print(best)}` };
    else if (total + value > most)
      yield {
        item,
        reason: `brings the armor to ${print(total + value)}, and a player’s own may come to ${print(most)}`,
      };
    else total += value;
  }
}

/** Modifiers and a weapon's options, blast and scale have no price, so they must come from the list, and modifiers only once. */
function* unlistedModifiers(_ruleset: Ruleset, sheet: NewSheet, listed: readonly Gear[]): Excesses {
  for (const item of sheet.gear) {
    const first = listed.find(({ id }) => id === item.id);
    const hasOwnModifiers = JSON.stringify(item.modifiers) !== JSON.stringify(first?.modifiers);
    const hasOwnExtras =
      hasExtras(item.weapon) && extrasOf(item.weapon) !== extrasOf(usualOf(listed, item)?.weapon);
    if (hasOwnModifiers || hasOwnExtras)
      yield {
        item,
        reason:
          'has other modifiers, attack options, blast or scale than the list gives the first of its name',
      };
  }
}

/** The bonuses of some gear by trait, each with the last item that adds to it. */
function bonusesOf(ruleset: Ruleset, gear: readonly Gear[]): Map<string, { item: Gear; total: number }> {
  const byTrait = new Map<string, { item: Gear; total: number }>();
  for (const item of gear) {
    for (const { trait, bonus } of countedBonuses(ruleset, gear, item))
      if (bonus > 0) byTrait.set(trait, { item, total: bonus + (byTrait.get(trait)?.total ?? 0) });
  }
  return byTrait;
}

/** Bonuses to a trait and to what it rests on add up too, so the limit is on all that reaches one roll. */
function* excessBonuses(ruleset: Ruleset, sheet: NewSheet, listed: readonly Gear[]): Excesses {
  const carried = bonusesOf(ruleset, sheet.gear);
  const onTheList = listed.filter(({ bonuses }) => bonuses).map((item) => bonusesOf(ruleset, [item]));
  for (const [id, { item }] of carried) {
    const trait = traitById(ruleset, sheet, id);
    const number = bonusNumber(ruleset, sheet, { trait: id });
    const rolled =
      number === 'initiative' || number === 'resistance' ? traitFor(ruleset, sheet, number) : trait;
    const reaching = [...new Set([id, ...(rolled ? lineageOf(rolled) : [])])];
    // A number that is no trait's roll, such as damage or armor, gets no more than the list gives.
    const free = number && !rolled ? NO_DICE : DIE;
    const totalIn = (bonuses: typeof carried): Rating =>
      inPips(reaching.reduce((sum, one) => sum + (bonuses.get(one)?.total ?? 0), 0));
    const most = highest([free, ...onTheList.map(totalIn)]) ?? free;
    if (totalIn(carried) <= most) continue;
    const total = `${trait?.name ?? id} to ${printAmount(ruleset, totalIn(carried))}`;
    yield {
      item,
      reason: `brings the bonus to ${total}, and a player’s own gear may give ${printAmount(ruleset, most)}`,
    };
  }
}
