import { findNamed } from '../../../kernel/names';
import { defined, own } from '../../../kernel/objects';
import { DIE } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import { ARCS } from '../../../rulesets/schema/vehicle-stats';
import type { WeaponItem } from '../../sheet';
import { describeVehicle } from '../../vehicles/describe';
import { describeMountedWeapon } from '../../vehicles/mounted-weapons';
import { classOf, type NewVehicleSheet, vehicleRules } from '../../vehicles/vehicle';
import { weaponsOf } from '../../weapons';
import { PRICE_LETTERS } from '../foundry/items';
import { craftFieldTexts, rareWeaponDetails } from './write-text';

/** Foundry keeps the flags of other programs, and under this key they hold what its own fields cannot. */
export const OUR_FLAGS = 'wild-die';
export const FOUNDRY_ARCS = { fore: 'front', aft: 'rear', port: 'left', starboard: 'right' } as const;
const KEY = 'NONEX_IST_OD6S';
const LEVELS = ['very-light', 'light', 'heavy', 'severe', 'destroyed'];

const value = <Value>(held: Value) => ({ value: held });
const score = (pips = 0) => ({ score: pips });

/** Foundry counts scale in pips. */
const scaleInPips = ({ combat }: Ruleset, scale = 0): number =>
  combat.options.scaleInDice ? scale * DIE : scale;

/** A vehicle as an actor of OpenD6 Space for Foundry VTT. */
export function vehicleActor(ruleset: Ruleset, sheet: NewVehicleSheet): object {
  const { vehicle, health, notes } = sheet;
  const texts = craftFieldTexts(ruleset, sheet);
  const type = classOf(ruleset, sheet).starship ? 'starship' : 'vehicle';
  const { moveInDice } = vehicleRules(ruleset);
  const { skill } = describeVehicle(ruleset, sheet);
  const isLevel = LEVELS.includes(health.wound);
  const letters = Object.keys(PRICE_LETTERS).find(
    (key) =>
      vehicle.price !== undefined &&
      own(ruleset.ladder, findNamed(ruleset.ladder, PRICE_LETTERS[key] ?? '') ?? '')?.value === vehicle.price,
  );
  const system = {
    vehicle_type: value(texts.class),
    scale: score(scaleInPips(ruleset, sheet.scale)),
    maneuverability: score(vehicle.maneuverability),
    toughness: score(vehicle.toughness),
    armor: score(vehicle.armor),
    move: value(moveInDice ? 0 : (sheet.stats.move ?? 0)),
    crew: value(vehicle.crew ?? 0),
    passengers: value(vehicle.seats === undefined ? 0 : vehicle.seats - (vehicle.crew ?? 0)),
    skill: value(skill ?? ''),
    shields: {
      value: vehicle.shields,
      allocated: ARCS.reduce((sum, arc) => sum + (vehicle.arcs[arc] ?? 0), 0),
      arcs: Object.fromEntries(ARCS.map((arc) => [FOUNDRY_ARCS[arc], value(vehicle.arcs[arc] ?? 0)])),
    },
    price: value(letters ?? texts.price ?? ''),
    cost: value(vehicle.cost ?? 0),
    damage: value(
      `${KEY}.${isLevel ? `DAMAGE_${health.wound.toUpperCase().replace('-', '_')}` : 'NO_DAMAGE'}`,
    ),
    ...(type === 'starship'
      ? { interstellar_drive: value(vehicle.drive ?? 0) }
      : { cover: value(`${KEY}.${vehicle.enclosed ? 'COVER_FULL' : 'NONE'}`) }),
  };
  const { drawn, hover, bonuses, parts } = texts;
  const flags = defined({
    ...{ drawn, hover, bonuses, parts },
    ...(type === 'starship' ? { cover: vehicle.enclosed ? undefined : 'none' } : { drive: texts.drive }),
    move: moveInDice ? texts.move : undefined,
    skill: texts.skill === skill ? undefined : texts.skill,
    seats: vehicle.seats === undefined ? 'any' : undefined,
    crew: vehicle.crew === 0 ? '0' : undefined,
    cost: vehicle.cost === 0 ? texts.cost : undefined,
    condition: isLevel ? undefined : texts.condition,
    notes: notes || undefined,
  });
  const items = weaponsOf(sheet).map((item) => weaponItem(ruleset, item, type));
  return { name: sheet.name, type, system, items, effects: [], flags: { [OUR_FLAGS]: flags } };
}

const inHtml = (text: string): string => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function weaponItem(ruleset: Ruleset, item: WeaponItem, type: string): object {
  const { name, quantity = 1, notes, weapon, mounting = {} } = item;
  const described = describeMountedWeapon(ruleset, item);
  const gunnery = own(ruleset.skills, vehicleRules(ruleset).gunnery.skills?.[0] ?? '')?.name;
  const system = {
    description: notes === undefined ? '' : `<p>${inHtml(notes)}</p>`,
    quantity,
    equipped: value(true),
    scale: score(scaleInPips(ruleset, weapon.scale)),
    ammo: value(weapon.ammo ?? 0),
    arc: value(mounting.arcs?.map((arc) => FOUNDRY_ARCS[arc]).join(', ') ?? 'turret'),
    skill: value(described.skill ?? gunnery ?? ''),
    fire_control: score(mounting.fireControl),
    range: weapon.range ?? { short: 0, medium: 0, long: 0 },
    damage: { type: weapon.energy ? 'e' : 'p', score: weapon.damage },
    mods: { difficulty: mounting.difficulty ?? 0, attack: 0, damage: 0 },
  };
  const flags = { [OUR_FLAGS]: defined({ details: rareWeaponDetails(described), skill: described.skill }) };
  return { name, type: `${type}-weapon`, system, flags };
}
