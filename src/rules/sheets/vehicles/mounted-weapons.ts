import { Faults } from '../../kernel/faults';
import { findListed, nameKey } from '../../kernel/names';
import { defined, own } from '../../kernel/objects';
import { parseRating, printAmount, printRating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { ARCS, MAX_MOUNTED_WEAPONS } from '../../rulesets/schema/vehicle-stats';
import type { GearDescription } from '../creation/description';
import { readGear } from '../creation/revise-gear';
import { nonZero } from '../creation/typed-item';
import type { Gear, Mounting, NewSheet, WeaponItem } from '../sheet';
import { shortTraitName } from '../traits';
import { weaponsOf } from '../weapons';
import { arcNamed } from './arcs';
import type { MountedWeaponDescription } from './description';
import { type NewVehicleSheet, vehicleRules } from './vehicle';

const ALL_ROUND = ['turret', 'all'];

/** Reads a vehicle's weapons. A name on the game's list of mounted weapons, or of gear, brings its numbers. */
export function readMountedWeapons(
  ruleset: Ruleset,
  sheet: NewSheet,
  described: readonly MountedWeaponDescription[],
  faults: Faults,
): Gear[] {
  if (described.length > MAX_MOUNTED_WEAPONS) {
    faults.add(
      '/weapons',
      `A vehicle may have ${MAX_MOUNTED_WEAPONS} weapons. Use "quantity" for several of one kind.`,
    );
    return [];
  }
  const weapons = described.map((typed) => withListed(ruleset, typed));
  const ofGear = new Faults();
  const gear = readGear(ruleset, sheet, weapons.map(asGear), ofGear);
  for (const { pointer, detail } of ofGear.all) faults.add(pointer.replace(/^\/gear/, '/weapons'), detail);

  return gear.flatMap((item, at) => {
    const [typed, pointer] = [weapons[at] ?? item, `/weapons/${at}`];
    if (!item.weapon) {
      faults.add(
        `${pointer}/damage`,
        `"${item.name}" is on no list of weapons. Give its "damage", such as "4D".`,
      );
      return [];
    }
    // No arm is behind a mounted weapon, and it stays where it is.
    const { damage, melee, skill, range, ammo, energy, scale, blast } = item.weapon;
    const isMelee = melee && (weapons[at]?.melee ?? findListed(ruleset.gear, item.name) !== undefined);
    const weapon = defined({
      damage,
      addsStrength: false,
      melee: isMelee,
      skill,
      range,
      ammo,
      energy,
      scale,
      blast,
    });
    const { id, name, quantity, notes } = item;
    return defined<Gear>({
      id,
      name,
      place: 'equipped',
      quantity,
      weapon,
      mounting: mountingOf(ruleset, typed, faults, pointer),
      notes,
    });
  });
}

function withListed(ruleset: Ruleset, typed: MountedWeaponDescription): MountedWeaponDescription {
  const found = typed.custom ? undefined : findListed(vehicleRules(ruleset).weapons, typed.name);
  if (!found) return typed;
  return {
    ...found,
    ...defined(typed),
    name: typed.damage === undefined ? found.name : typed.name,
    custom: true,
  };
}

const asGear = ({
  arcs,
  fireControl,
  difficulty,
  every,
  tractor,
  ...gear
}: MountedWeaponDescription): GearDescription => gear;

function mountingOf(
  ruleset: Ruleset,
  typed: MountedWeaponDescription,
  faults: Faults,
  pointer: string,
): Mounting {
  const { arcs: names = [], fireControl, difficulty, every, tractor } = typed;
  const named = names.flatMap((name, at) =>
    ALL_ROUND.includes(nameKey(name)) ? ARCS : (faults.take(arcNamed(name, `${pointer}/arcs/${at}`)) ?? []),
  );
  const arcs = ARCS.filter((arc) => named.includes(arc));
  if (tractor && !vehicleRules(ruleset).tractor)
    faults.add(`${pointer}/tractor`, `${ruleset.name} has no tractor beams.`);
  const control =
    fireControl === undefined
      ? undefined
      : faults.take(parseRating(ruleset, fireControl, `${pointer}/fireControl`));
  return defined<Mounting>({
    arcs: arcs.length % ARCS.length === 0 ? undefined : arcs,
    fireControl: control === 0 ? undefined : control,
    difficulty: nonZero(difficulty),
    every: every === 1 ? undefined : every,
    tractor: tractor ? true : undefined,
  });
}

/** A vehicle's weapon, by its id, its name, or any name that the game's list has for it. */
export function findMountedWeapon(
  ruleset: Ruleset,
  vehicle: NewVehicleSheet,
  typed: string,
): WeaponItem | undefined {
  const keys = [typed, findListed(vehicleRules(ruleset).weapons, typed)?.name ?? typed].map(nameKey);
  const weapons = weaponsOf(vehicle);
  return (
    weapons.find(({ id }) => id === typed) ??
    keys.flatMap((key) => weapons.filter(({ id, name }) => nameKey(name) === key || nameKey(id) === key))[0]
  );
}

/** The description that reads back as this weapon. */
export function describeMountedWeapon(
  ruleset: Ruleset,
  { name, quantity, notes, weapon, mounting = {} }: WeaponItem,
): MountedWeaponDescription & { damage: string } {
  const { damage, melee, skill, range, ammo, energy, scale, blast } = weapon;
  return defined({
    name,
    quantity,
    damage: printRating(ruleset, damage),
    skill: skill && (own(ruleset.skills, skill)?.name ?? shortTraitName(skill)),
    melee: melee || undefined,
    ...{ range, ammo, energy, scale, blast, notes },
    ...mounting,
    fireControl: mounting.fireControl && printAmount(ruleset, mounting.fireControl),
  });
}
