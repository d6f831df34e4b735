import type { Faults } from '../../kernel/faults';
import { findNamed, nameKey, slug } from '../../kernel/names';
import { defined, own } from '../../kernel/objects';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Modifier } from '../../rulesets/effect';
import { inPips, NO_DICE, parseRating, plainText, storedRating, type Rating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import type { ListedGear } from '../../rulesets/schema/characters';
import { bonusNumber } from '../effects';
import { findAttribute, findTrait, knownSkill } from '../find-trait';
import { modifiersOf, readEffectModifiers } from '../modifiers';
import type { Armor, Gear, NewSheet, TraitBonus, Weapon } from '../sheet';
import { traitById, type Traits } from '../traits';
import type { GearDescription } from './description';

export const MAX_GEAR = 200;

export const WEAPON_FIELDS = [
  'skill',
  'attribute',
  'range',
  'melee',
  'thrown',
  'loading',
  'loaded',
  'stun',
  'natural',
  'scale',
] as const;

/** One item being read: what was typed, over what the list says. */
interface TypedItem {
  readonly ruleset: Ruleset;
  readonly traits: Traits;
  readonly typed: GearDescription;
  readonly listed: Partial<ListedGear>;
  readonly faults: Faults;
  readonly pointer: string;
}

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
    const stem = listedId ?? (slug(typed.name) || 'item');
    let id = stem;
    for (let copy = 2; ids.has(id); copy++) id = `${stem}-${copy}`;
    ids.add(id);
    return defined<Gear>({
      id,
      name: reading.listed.name ?? typed.name,
      place: typed.dropped ? 'dropped' : typed.equipped === false ? 'stowed' : 'equipped',
      quantity: typed.quantity === 1 ? undefined : typed.quantity,
      weapon: weaponOf(reading),
      armor: armorOf(reading),
      magic: nonZero(typed.magic ?? reading.listed.magic),
      bonuses: bonusesOf(reading),
      modifiers: carriedModifiers(reading),
      notes: typed.notes === '' ? undefined : typed.notes,
    });
  });
}

const nonZero = (count: number | undefined): number | undefined => (count === 0 ? undefined : count);

/** The list may have pips that this variant drops; what someone types must fit the game. */
function ratingOf(
  { ruleset, typed, listed, faults, pointer }: TypedItem,
  field: 'damage' | 'armor' | 'energyArmor',
): Rating | undefined {
  const text = typed[field] ?? listed[field];
  if (text === undefined) return undefined;
  return typed[field] === undefined
    ? storedRating(ruleset, text)
    : faults.take(parseRating(ruleset, text, `${pointer}/${field}`));
}

function armorValueOf(reading: TypedItem, field: 'armor' | 'energyArmor'): number | undefined {
  const { ruleset, typed, listed, faults, pointer } = reading;
  if (ruleset.equipment.armor !== 'flat') return ratingOf(reading, field);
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

function weaponOf(reading: TypedItem): Weapon | undefined {
  const { ruleset, typed, listed, faults, pointer } = reading;
  const written = typed.damage ?? listed.damage;
  if (written === undefined) {
    const stray = WEAPON_FIELDS.find((field) => typed[field]);
    if (stray)
      faults.add(
        `${pointer}/damage`,
        `"${typed.name}" has "${stray}" but no "damage". Give its damage, such as "4D" or "+1D".`,
      );
    return undefined;
  }
  const range = typed.range ?? listed.range;
  if (range && (range.short > range.medium || range.medium > range.long))
    faults.add(`${pointer}/range`, 'Ranges must not shrink from short to medium to long.');
  const flag = (field: 'thrown' | 'loaded' | 'stun' | 'energy' | 'natural') =>
    (typed[field] ?? listed[field]) ? true : undefined;
  const { skill, attribute } = wieldedBy(reading);
  // Where a weapon is only a die, the trait that wields it tells a bow from a sword.
  const { melee, ranged } = ruleset.purposes;
  const shoots =
    ruleset.equipment.weaponLimit &&
    ranged.attributes.some((id) => id === attribute && !melee.attributes.includes(id));
  return defined<Weapon>({
    damage: ratingOf(reading, 'damage') ?? NO_DICE,
    addsStrength: plainText(written).trim().startsWith('+'),
    melee: typed.melee ?? listed.melee ?? (!range && !shoots),
    skill,
    attribute,
    range: range && { short: range.short, medium: range.medium, long: range.long },
    thrown: flag('thrown'),
    loading: nonZero(typed.loading ?? listed.loading),
    loaded: flag('loaded'),
    ammo: typed.ammo ?? listed.ammo,
    stun: flag('stun'),
    energy: flag('energy'),
    natural: flag('natural'),
    scale: typed.scale ?? listed.scale,
  });
}

function wieldedBy({
  ruleset,
  traits,
  typed,
  listed,
  faults,
  pointer,
}: TypedItem): Pick<Weapon, 'skill' | 'attribute'> {
  const attribute =
    typed.attribute === undefined
      ? listed.attribute
      : faults.take(findAttribute(ruleset, typed.attribute, `${pointer}/attribute`));
  if (typed.skill === undefined) return { skill: listed.skill, attribute };
  const trait = knownSkill(ruleset, traits, typed.skill) ?? findTrait(ruleset, traits, typed.skill);
  // It may be a skill that is learned only later.
  if (isRefusal(trait)) return { skill: slug(typed.skill) || undefined, attribute };
  // People write the stat where a game has no skill for the weapon.
  if (trait.kind === 'attribute') return { attribute: trait.id };
  return { skill: trait.learned ? trait.id : (trait.skill ?? trait.id), attribute };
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
      const trait = findTrait(ruleset, traits, one.trait);
      if (isRefusal(trait) && typed.bonuses && !slug(one.trait))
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
        trait: isRefusal(trait) ? slug(one.trait) : trait.id,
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
  return [...new Map(plain.map(({ name }) => [nameKey(name), name])).values()].map(
    (name) => `"${name}" is not on the list of gear, so it has no damage or armor.`,
  );
}
