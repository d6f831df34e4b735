import type { Actor, Campaign } from '../campaigns/campaign';
import { isGm } from '../campaigns/permission';
import { DIE, printAmount, printRating } from '../dice/rating';
import type { Fault } from '../refusal';
import { isCorrected } from '../revisions';
import type { Ruleset } from '../rulesets/ruleset';
import { strengthDamage } from './derived';
import { printArmor } from './describe';
import { Faults } from './faults';
import { readGear } from './revise-gear';
import type { Gear, NewSheet, Weapon } from './sheet';
import { ruled, traitById } from './traits';
import { isWeapon } from './weapons';

/** Whether the gear that this member describes for a new character is held to the game's list. */
export const isGearLimited = (game: Ruleset, campaign: Campaign, actor: Actor): boolean =>
  !isGm(actor) && !campaign.allowAnyGear && isCorrected(game, 'player-gear-is-limited');

/** Finds the gear that is better than the best of its kind on the list. Stowed gear counts, since it can be equipped. */
export function playerGearFaults(game: Ruleset, sheet: NewSheet): Fault[] {
  const listed = Object.values(game.gear).flatMap(({ name }) =>
    readGear(game, sheet, [{ name }], new Faults()),
  );
  const excesses = [excessDamage, excessArmor, excessBonuses].flatMap((find) => [
    ...find(game, sheet, listed),
  ]);
  return excesses.map(({ item, reason }) => ({
    pointer: `/gear/${sheet.gear.indexOf(item)}`,
    detail: `"${item.name}" ${reason}. The game master can give it, or set "allowAnyGear".`,
  }));
}

type Excesses = Generator<{ readonly item: Gear; readonly reason: string }>;

const highest = (numbers: readonly number[]): number | undefined =>
  numbers.length > 0 ? numbers.reduce((one, other) => Math.max(one, other)) : undefined;

/** Where the list has nothing to compare with, the highest attribute of a new character is the measure. */
const yardstick = (game: Ruleset): number => ruled(game, game.creation.attributeMax);

/** Weapons are of two kinds: those that add the wielder's strength, and those that do not. */
function* excessDamage(game: Ruleset, sheet: NewSheet, listed: readonly Gear[]): Excesses {
  const strengthIn = ({ addsStrength }: Weapon): number => (addsStrength ? strengthDamage(game, sheet) : 0);
  const weapons = listed.flatMap(({ weapon }) => weapon ?? []);
  for (const item of sheet.gear.filter(isWeapon)) {
    const { damage, addsStrength } = item.weapon;
    const alike = weapons.filter((one) => one.addsStrength === addsStrength);
    const totals = (alike.length > 0 ? alike : weapons).map((one) => one.damage + strengthIn(one));
    const most = Math.max(0, (highest(totals) ?? 2 * yardstick(game)) - strengthIn(item.weapon));
    const print = (rating: number): string => (addsStrength ? printAmount : printRating)(game, rating);
    if (damage > most)
      yield {
        item,
        reason: `does ${print(damage)}, and a player’s own weapon of this kind may do ${print(most)}`,
      };
  }
}

const armorOf = ({ armor }: Gear): number => Math.max(armor?.value ?? 0, armor?.energy ?? 0);

/** Pieces add up, so together they may be the best armor and one light piece more, such as a shield. */
function* excessArmor(game: Ruleset, sheet: NewSheet, listed: readonly Gear[]): Excesses {
  const print = (value: number): string => printArmor(game, value);
  const best = highest(listed.filter(({ armor }) => armor).map(armorOf)) ?? yardstick(game);
  const most = best + (game.equipment.armor === 'flat' ? Math.ceil(best / 3) : DIE);
  let total = 0;
  for (const item of sheet.gear) {
    const value = armorOf(item);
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
function* excessBonuses(game: Ruleset, sheet: NewSheet, listed: readonly Gear[]): Excesses {
  const carried = bonusesOf(sheet.gear);
  const onTheList = listed.filter(({ bonuses }) => bonuses).map((item) => bonusesOf([item]));
  for (const [id, { item }] of carried) {
    const trait = traitById(game, sheet, id);
    const reaching = [...new Set([id, trait?.skill ?? id, trait?.attribute ?? id])];
    const totalIn = (bonuses: typeof carried): number =>
      reaching.reduce((sum, one) => sum + (bonuses.get(one)?.total ?? 0), 0);
    const most = highest([DIE, ...onTheList.map(totalIn)]) ?? DIE;
    if (totalIn(carried) <= most) continue;
    const total = `${trait?.name ?? id} to ${printAmount(game, totalIn(carried))}`;
    yield {
      item,
      reason: `brings the bonus to ${total}, and a player’s own gear may give ${printAmount(game, most)}`,
    };
  }
}
