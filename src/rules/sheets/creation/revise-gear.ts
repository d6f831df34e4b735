import { difficultyOf } from '../../dice/outcome';
import type { Faults } from '../../kernel/faults';
import { findNamed, freeId, nameKey, slug } from '../../kernel/names';
import { defined, own } from '../../kernel/objects';
import { invalid, type Refusal } from '../../kernel/refusal';
import { didYouMean } from '../../kernel/suggest';
import type { Modifier } from '../../rulesets/effect';
import { inPips, parseRating, plainText } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { MAX_PRICE } from '../../rulesets/schema/characters-gear';
import { bonusNumber } from '../effects';
import { traitNamed } from '../find-trait';
import { type GearPrices, pricesOf } from '../gear-prices';
import { modifiersOf, readEffectModifiers } from '../modifiers';
import type { Armor, Gear, NewSheet, TraitBonus } from '../sheet';
import { traitById, type Traits } from '../traits';
import type { GearDescription } from './description';
import { readWeapon } from './read-weapon';
import { nonZero, itemRating, type TypedItem } from './typed-item';

export const MAX_GEAR = 200;

export function readGear(
  ruleset: Ruleset,
  traits: Traits,
  described: readonly GearDescription[],
  faults: Faults,
): Gear[] {
  if (described.length > MAX_GEAR) {
    faults.add('/gear', `A character may carry ${MAX_GEAR} items. Use "quantity" for several of one kind.`);
    return [];
  }
  const ids = new Set<string>();
  return described.map((typed, index) => {
    const listedId = findNamed(ruleset.gear, typed.name);
    const listed = (typed.custom || listedId === undefined ? undefined : own(ruleset.gear, listedId)) ?? {};
    const reading: TypedItem = { ruleset, traits, typed, listed, faults, pointer: `/gear/${index}` };
    const id = freeId(listedId ?? (slug(typed.name) || 'item'), (wanted) => ids.has(wanted));
    ids.add(id);
    return defined<Gear>({
      id,
      name: reading.listed.name ?? typed.name,
      place: typed.dropped ? 'dropped' : typed.equipped === false ? 'stowed' : 'equipped',
      quantity: typed.quantity === 1 ? undefined : typed.quantity,
      weapon: readWeapon(reading),
      armor: armorOf(reading),
      magic: nonZero(typed.magic ?? reading.listed.magic),
      bonuses: bonusesOf(reading),
      modifiers: carriedModifiers(reading),
      ...ownPrices(reading),
      notes: typed.notes === '' ? undefined : typed.notes,
    });
  });
}

/** A price that repeats the list's is not kept, so that gear which was read and sent back stays as it was. */
function ownPrices({ ruleset, typed, faults, pointer }: TypedItem): GearPrices {
  const at = `${pointer}/price`;
  const price = typed.price === undefined ? undefined : faults.take(difficultyOf(ruleset, typed.price, at));
  if (price !== undefined && price > MAX_PRICE) faults.add(at, `A price may be ${MAX_PRICE} at most.`);
  const usual = pricesOf(ruleset, { name: typed.name });
  return {
    price: price === usual.price ? undefined : price,
    cost: typed.cost === usual.cost ? undefined : typed.cost,
  };
}

function armorValueOf(reading: TypedItem, field: 'armor' | 'energyArmor'): number | undefined {
  const { ruleset, typed, listed, faults, pointer } = reading;
  if (ruleset.equipment.armor !== 'flat') return itemRating(reading, field);
  const text = typed[field] ?? listed[field];
  return text === undefined ? undefined : faults.take(flatArmor(text, `${pointer}/${field}`));
}

function flatArmor(text: string, pointer: string): number | Refusal {
  const digits = /^\+? ?(\d{1,4})$/.exec(plainText(text).trim())?.[1];
  if (digits !== undefined) return Number(digits);
  return invalid(
    'invalid-rating',
    pointer,
    `"${text}" is not armor in this game. Write a plain number, such as 3.`,
  );
}

function armorOf(reading: TypedItem): Armor | undefined {
  const [value, energy] = [armorValueOf(reading, 'armor'), armorValueOf(reading, 'energyArmor')];
  if (value === undefined && energy === undefined) return undefined;
  return defined({ value: value ?? 0, energy: energy === (value ?? 0) ? undefined : energy });
}

function bonusesOf({ ruleset, traits, typed, listed, faults, pointer }: TypedItem): TraitBonus[] | undefined {
  const fromList = Object.entries(listed.bonuses ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  const bonuses = (typed.bonuses ?? fromList.map(([trait, bonus]) => ({ trait, bonus }))).map(
    (one, index) => {
      const at = `${pointer}/bonuses/${index}`;
      const trait = traitNamed(ruleset, traits, one.trait);
      if (!trait && typed.bonuses && !slug(one.trait))
        faults.add(`${at}/trait`, 'Name the trait that it helps.');
      const text = plainText(one.bonus).trim();
      // A die size moves by steps, and a bonus is written in dice even there.
      const rated =
        ruleset.ratings.style === 'die-size'
          ? { ratings: { ...ruleset.ratings, style: 'dice' as const } }
          : ruleset;
      const amount =
        faults.take(parseRating(rated, text.replace(/^-/, '+').replace(/d-/, 'd+'), `${at}/bonus`)) ?? 0;
      // It may help a skill that is learned only later.
      return {
        trait: trait?.id ?? slug(one.trait),
        bonus: inPips(text.startsWith('-') ? 0 - amount : amount),
      };
    },
  );
  return bonuses.length > 0 ? bonuses : undefined;
}

function carriedModifiers({
  ruleset,
  traits,
  typed,
  listed,
  faults,
  pointer,
}: TypedItem): readonly Modifier[] | undefined {
  const modifiers = typed.modifiers
    ? readEffectModifiers(ruleset, traits, typed.modifiers, faults, pointer)
    : modifiersOf(ruleset, listed.modifiers);
  return modifiers.length > 0 ? modifiers : undefined;
}

/** A note for each bonus that names nothing. It is kept, since it may help a skill that is learned only later. */
export function idleBonuses(ruleset: Ruleset, sheet: NewSheet): string[] {
  return sheet.gear.flatMap(({ name, bonuses = [] }) =>
    bonuses
      .filter((bonus) => !traitById(ruleset, sheet, bonus.trait) && !bonusNumber(ruleset, sheet, bonus))
      .map(
        ({ trait }) =>
          `"${name}" has a bonus to "${trait}", which does nothing while there is no such trait.`,
      ),
  );
}

/** A note for each name that is neither on the list nor given any numbers, in case it was misspelled. */
export function unlistedGear(ruleset: Ruleset, described: readonly GearDescription[] = []): string[] {
  const plain = described.filter(
    (item) =>
      Object.keys(defined(item)).every((field) => ['name', 'equipped', 'quantity'].includes(field)) &&
      findNamed(ruleset.gear, item.name) === undefined,
  );
  const names = Object.values(ruleset.gear).map(({ name }) => name);
  return [...new Map(plain.map(({ name }) => [nameKey(name), name])).values()].map(
    (name) => `"${name}" is not on the list of gear, so it has no damage or armor.${didYouMean(name, names)}`,
  );
}
