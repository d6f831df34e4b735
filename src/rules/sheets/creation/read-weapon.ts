import { findNamed, slug } from '../../kernel/names';
import { defined } from '../../kernel/objects';
import { NO_DICE, plainText } from '../../rulesets/rating';
import { findAttribute, knownSkill, traitNamed } from '../find-trait';
import type { Ranges, Weapon } from '../sheet';
import { nonZero, itemRating, type TypedItem } from './typed-item';

export const WEAPON_FIELDS = [
  'skill',
  'attribute',
  'range',
  'melee',
  'thrown',
  'loading',
  'loaded',
  'burst',
  'stun',
  'stunSetting',
  'blast',
  'strengthRange',
  'options',
  'natural',
  'scale',
] as const;

export function readWeapon(reading: TypedItem): Weapon | undefined {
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
  const range = rangesOf(reading, 'range');
  const strengthRange = range && !typed.strengthRange ? undefined : rangesOf(reading, 'strengthRange');
  const blast = zonesOf(reading);
  const flag = (field: 'thrown' | 'loaded' | 'stun' | 'stunSetting' | 'energy' | 'natural') =>
    (typed[field] ?? listed[field]) ? true : undefined;
  const { skill, attribute } = wieldedBy(reading);
  // Where a weapon is only a die, the trait that wields it tells a bow from a sword.
  const { melee, ranged } = ruleset.purposes;
  const shoots =
    ruleset.equipment.weaponLimit &&
    ranged.attributes.some((id) => id === attribute && !melee.attributes.includes(id));
  return defined<Weapon>({
    damage: itemRating(reading, 'damage') ?? NO_DICE,
    addsStrength: plainText(written).trim().startsWith('+'),
    melee: typed.melee ?? listed.melee ?? (!range && !strengthRange && !blast && !shoots),
    skill,
    attribute,
    range,
    strengthRange,
    // An explosive is thrown, unless it is said not to be.
    thrown: blast && (typed.thrown ?? listed.thrown) === undefined ? true : flag('thrown'),
    loading: nonZero(typed.loading ?? listed.loading),
    loaded: flag('loaded'),
    ammo: typed.ammo ?? listed.ammo,
    burst: typed.burst ?? listed.burst,
    stun: flag('stun'),
    stunSetting: flag('stunSetting'),
    blast,
    options: optionsBrought(reading),
    energy: flag('energy'),
    natural: flag('natural'),
    scale: typed.scale ?? listed.scale,
  });
}

function rangesOf(
  { typed, listed, faults, pointer }: TypedItem,
  field: 'range' | 'strengthRange',
): Ranges | undefined {
  const ranges = typed[field] ?? listed[field];
  if (!ranges) return undefined;
  const { short, medium, long } = ranges;
  if (short > medium || medium > long)
    faults.add(`${pointer}/${field}`, 'Ranges must not shrink from short to medium to long.');
  return { short, medium, long };
}

function zonesOf({ typed, listed, faults, pointer }: TypedItem): readonly number[] | undefined {
  const zones = typed.blast ?? listed.blast ?? [];
  if (zones.some((end, at) => end <= (zones[at - 1] ?? 0)))
    faults.add(`${pointer}/blast`, 'Each zone must end further out than the one before.');
  return zones.length > 0 ? zones : undefined;
}

function optionsBrought({ ruleset, typed, listed, faults, pointer }: TypedItem): string[] | undefined {
  const ids = (typed.options ?? listed.options ?? []).flatMap((name, at) => {
    const id = findNamed(ruleset.combat.attackOptions ?? {}, name);
    if (id === undefined)
      faults.add(`${pointer}/options/${at}`, `${ruleset.name} has no attack option "${name}".`);
    return id ?? [];
  });
  return ids.length > 0 ? ids : undefined;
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
  const trait = knownSkill(ruleset, traits, typed.skill) ?? traitNamed(ruleset, traits, typed.skill);
  // It may be a skill that is learned only later.
  if (!trait) return { skill: slug(typed.skill) || undefined, attribute };
  // People write the stat where a game has no skill for the weapon.
  if (trait.kind === 'attribute') return { attribute: trait.id };
  return { skill: trait.learned ? trait.id : (trait.skill ?? trait.id), attribute };
}
