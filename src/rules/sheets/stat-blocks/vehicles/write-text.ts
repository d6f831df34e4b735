import { own } from '../../../kernel/objects';
import type { Ruleset } from '../../../rulesets/ruleset';
import { ARCS } from '../../../rulesets/schema/vehicle-stats';
import { levelOf } from '../../health';
import { tellCash } from '../../money/cash';
import { describeVehicle } from '../../vehicles/describe';
import type { MountedWeaponDescription } from '../../vehicles/description';
import { classOf, type NewVehicleSheet } from '../../vehicles/vehicle';
import { escaped } from '../text/marks';
import { isZero } from './amounts';
import { type CraftField, labelOfField } from '../text/vehicles/labels';
import { impliedByName, skillAt } from './weapon-draft';

const PUNCTUATION = ',;:().';

const words = (text: string, also = PUNCTUATION): string => escaped(text, also);

/** A skill's name, with a mark if the game does not list it. */
export const craftSkillText = (ruleset: Ruleset, skill: string): string =>
  skillAt(ruleset, skill)?.[1] === '' ? skill : `${skill} (custom)`;

/** Each field of a vehicle that says anything, as the reader takes it. */
export function craftFieldTexts(
  ruleset: Ruleset,
  sheet: NewVehicleSheet,
): Partial<Record<CraftField, string>> {
  const { skill, drawn, seats, crew, enclosed, drive, price, cost, ...described } = describeVehicle(
    ruleset,
    sheet,
  );
  const craft = classOf(ruleset, sheet);
  const rated = (rating: string) => !isZero(rating) && rating;
  const level = levelOf(ruleset, sheet);
  const fields: Partial<Record<CraftField, string | number | false | null>> = {
    // "Ground" and "water" stand for the usual class, whatever the house rules call by those names.
    class: /^(?:land|water|ground|sea)\b/i.test(craft.name) ? described.class : craft.name,
    scale: ruleset.combat.options.scaleInDice ? `${described.scale}D` : described.scale,
    skill: skill !== null && craftSkillText(ruleset, skill),
    move: described.move,
    drawn: drawn !== null && `${Number((drawn * 100).toPrecision(12))}%`,
    maneuverability: described.maneuverability,
    toughness: described.toughness,
    armor: rated(described.armor),
    shields: rated(described.shields),
    split: ARCS.flatMap((arc) =>
      own(described.arcs, arc) ? `${arc} ${described.arcs[arc] ?? ''}` : [],
    ).join(', '),
    crew,
    ...(crew === null ? { seats } : { passengers: seats !== null && seats - crew }),
    cover: enclosed ? 'full' : craft.starship === true && 'none',
    hover: described.hover && 'yes',
    drive,
    bonuses: described.bonuses.map(({ trait, bonus }) => `${trait} ${bonus}`).join(', '),
    price,
    cost: cost !== null && tellCash(ruleset, cost),
    condition: level.rank > 0 && level.name,
    parts: Object.entries(described.health.damaged)
      .sort()
      .map(([part, lost]) => `${lost} ${part}`)
      .join(', '),
  };
  return Object.fromEntries(
    Object.entries(fields).flatMap(([field, value]) => (value || value === 0 ? [[field, `${value}`]] : [])),
  );
}

/** The clauses that Foundry has no field for, or whose 0 it takes for none. */
export function rareWeaponDetails(weapon: MountedWeaponDescription): string[] {
  const { every, blast, melee, tractor, ammo, scale } = weapon;
  return [
    every !== undefined && `every ${every} rounds`,
    blast && `blast ${blast.join('/')}`,
    melee && 'melee',
    tractor && 'tractor',
    ammo === 0 && 'ammo 0',
    scale === 0 && 'scale 0',
  ].filter((detail) => typeof detail === 'string');
}

function weaponText(ruleset: Ruleset, weapon: MountedWeaponDescription): string {
  const {
    name,
    quantity = 1,
    damage,
    range,
    arcs,
    fireControl,
    skill,
    difficulty,
    ammo,
    scale,
    notes,
  } = weapon;
  const implied = impliedByName(ruleset, name);
  const details = [
    `damage ${damage ?? ''}`,
    range && `range ${range.short}/${range.medium}/${range.long}`,
    arcs && `${arcs.join('/')} arc`,
    fireControl && `fire control ${fireControl}`,
    skill && `skill: ${words(craftSkillText(ruleset, skill))}`,
    difficulty && `difficulty +${difficulty}`,
    ammo && `ammo ${ammo}`,
    scale && `scale ${scale}`,
    weapon.energy && 'energy',
    ...rareWeaponDetails(weapon),
    ((implied.energy && !weapon.energy) || (implied.tractor && !weapon.tractor)) && 'custom',
    notes && `note: ${words(notes)}`,
  ];
  // The count keeps a name that begins with a number or a label from being taken for one.
  return `- ${quantity} × ${words(name)} (${details.filter(Boolean).join('; ')})`;
}

/** A stat block with one field on each line, which reads back as the same vehicle. */
export function vehicleBlock(ruleset: Ruleset, sheet: NewVehicleSheet): string {
  const { name, notes, weapons } = describeVehicle(ruleset, sheet);
  const fields = Object.entries(craftFieldTexts(ruleset, sheet)) as [CraftField, string][];
  const noted = notes
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line) => `> ${line.replace(/[\\|]/g, '\\$&')}`.replace(/^> $/, '>'));
  return `${[
    `Name: ${words(name, `${PUNCTUATION}/`)}`,
    ...fields.map(([field, value]) => `${labelOfField(field)}: ${value}`),
    ...(weapons.length > 0 ? ['Weapons:', ...weapons.map((weapon) => weaponText(ruleset, weapon))] : []),
    ...(notes === '' ? [] : ['Notes:', ...noted]),
  ].join('\n')}\n`;
}
