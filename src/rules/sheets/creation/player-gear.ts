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

/** Weapons are of two kinds: those that add the wielder's strength, and those that do not. */
function* excessDamage(ruleset: Ruleset, sheet: NewSheet, listed: readonly Gear[]): Excesses {
  const strengthIn = ({ addsStrength }: Weapon): number =>
    addsStrength ? strengthDamage(ruleset, sheet) : 0;
  const weapons = listed.flatMap(({ weapon }) => weapon ?? []);
  for (const item of sheet.gear.filter(isWeapon)) {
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
  const { armor, playerArmor } = ruleset.equipment;
  const most = armor === 'flat' ? (playerArmor ?? best + Math.ceil(best / 3)) : best + DIE;
  // One shield from the list comes on top.
  const shield = sheet.gear.find(
    (item) =>
      isShield(ruleset, item) && listed.some((one) => one.id === item.id && armorOf(one) === armorOf(item)),
  );
  let total = 0;
  for (const item of sheet.gear) {
    const value = item === shield ? 0 : armorOf(item);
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

/** Modifiers and a weapon's options, blast and scale have no price, so they must come from the list, and only once. */
function* unlistedModifiers(_ruleset: Ruleset, sheet: NewSheet, listed: readonly Gear[]): Excesses {
  const extrasOf = ({ modifiers, weapon }: Partial<Gear>): string =>
    JSON.stringify([modifiers, weapon?.scale, weapon?.blast, weapon?.options]);
  for (const item of sheet.gear) {
    const usual = listed.find(({ id }) => id === item.id) ?? {};
    if (extrasOf(item) !== extrasOf(usual))
      yield {
        item,
        reason:
          'has other modifiers, attack options, blast or scale than the list gives the first of its name',
      };
  }
}

/** The bonuses of some gear by trait, each with the last item that adds to it. */
function bonusesOf(gear: readonly Gear[]): Map<string, { item: Gear; total: number }> {
  const byTrait = new Map<string, { item: Gear; total: number }>();
  for (const item of gear) {
    for (const { trait, bonus } of item.bonuses ?? [])
      if (bonus > 0) byTrait.set(trait, { item, total: bonus + (byTrait.get(trait)?.total ?? 0) });
  }
  return byTrait;
}

/** Bonuses to a trait and to what it rests on add up too, so the limit is on all that reaches one roll. */
function* excessBonuses(ruleset: Ruleset, sheet: NewSheet, listed: readonly Gear[]): Excesses {
  const carried = bonusesOf(sheet.gear);
  const onTheList = listed.filter(({ bonuses }) => bonuses).map((item) => bonusesOf([item]));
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
