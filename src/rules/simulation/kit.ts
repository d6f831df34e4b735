import type { ReadonlyFight } from '../combat/readonly-fight';
import { checkWieldable, weaponAtHand } from '../combat/weapons';
import { isRefusal } from '../kernel/refusal';
import type { CombatRules } from '../rulesets/schema/combat';
import type { PowerRule } from '../rulesets/schema/powers';
import { unhurt } from '../sheets/health';
import { type Option, optionsOf } from '../sheets/options/held';
import { type KnownPower, powersOf } from '../sheets/powers/known';
import { isHostile, lentEffect } from '../sheets/powers/power';
import type { GearPlace, Sheet } from '../sheets/sheet';
import { bareHands, isWeapon, weaponInHand, type WeaponItem } from '../sheets/weapons';
import type { Conduct } from './conduct';

/** The rounds that a fighter looks ahead. A longer casting is not begun, and a longer effect counts for no more. */
export const FORESIGHT = 3;

export interface CombatPower extends KnownPower {
  readonly isHostile: boolean;
  /** How far away its target may be. */
  readonly reach: number;
}

/** What one combatant brings to every fight of a simulation. */
export interface Kit {
  readonly conduct: Conduct;
  /** Its sheet without wounds or effects. */
  readonly fresh: Sheet;
  /** The same for all those whose odds are the same, such as numbered copies. */
  readonly build: number;
  /** The weapon that it begins with, and goes back to. */
  readonly favorite: WeaponItem;
  /** The weapons that it is able to wield, wherever they are. */
  readonly weapons: readonly WeaponItem[];
  readonly powers: readonly CombatPower[];
  readonly options: readonly Option[];
}

/** The places that a weapon may be in, the handiest first. */
export const PLACES: readonly GearPlace[] = ['equipped', 'stowed', 'dropped'];

export function kitsOf(fight: ReadonlyFight, conductAt: (at: number) => Conduct): Map<string, Kit> {
  const { ruleset } = fight;
  const builds = new Map<string, number>();
  const kits = new Map<string, Kit>();
  fight.combatants.forEach(({ id }, at) => {
    const [sheet, conduct] = [fight.sheet(id), conductAt(at)];
    const fresh = { ...sheet, health: unhurt(ruleset, sheet), effects: [] };
    const key = JSON.stringify([{ ...fresh, id: '', name: '' }, conduct.usesPowers]);
    const build = builds.get(key) ?? at;
    builds.set(key, build);
    const weapons = sheet.gear
      .filter(isWeapon)
      .filter((item) => item.weapon.natural ?? !checkWieldable(fight, id, { ...item, place: 'equipped' }));
    kits.set(id, {
      conduct,
      fresh,
      build,
      favorite: favoriteOf(fight, sheet, weapons),
      weapons,
      powers: conduct.usesPowers ? combatPowers(fight, sheet) : [],
      // Whether any other option applies is the game master's to judge, but one that lasts for rounds is for a fight.
      options: conduct.usesPowers
        ? optionsOf(ruleset, sheet).filter(({ rule }) => rule.switched?.rounds)
        : [],
    });
  });
  return kits;
}

function favoriteOf(fight: ReadonlyFight, sheet: Sheet, weapons: readonly WeaponItem[]): WeaponItem {
  const held = weaponInHand(sheet);
  if (held && weapons.includes(held)) return held;
  const [first] = PLACES.flatMap((at) =>
    weapons.filter(({ place, weapon }) => place === at && !weapon.natural),
  );
  return first ?? weaponOrFists(fight, sheet.id);
}

/** What an attack that names no weapon is made with. */
export function weaponOrFists(fight: ReadonlyFight, id: string): WeaponItem {
  const item = weaponAtHand(fight, id, undefined);
  return isRefusal(item) ? bareHands(fight.ruleset) : item;
}

/** The known powers that are quick enough for a fight, and whose numbers can change one. */
function combatPowers({ ruleset, combat }: ReadonlyFight, sheet: Sheet): CombatPower[] {
  return powersOf(ruleset, sheet)
    .filter((power) => {
      const effect = lentEffect(ruleset, power);
      const matters = power.damage ?? power.heals ?? effect?.modifiers ?? effect?.forbids;
      return matters !== undefined && (power.castingRounds ?? 1) <= FORESIGHT;
    })
    .map((power) => ({ ...power, isHostile: isHostile(ruleset, power), reach: powerReach(combat, power) }));
}

const powerReach = ({ attack }: CombatRules, { range = Infinity }: PowerRule): number =>
  range === 'self' ? 0 : range === 'touch' ? attack.reach : range;

/** How far a weapon strikes or shoots. One that shoots and has no ranges goes any distance. */
export const reachOf = ({ attack }: CombatRules, { weapon }: WeaponItem): number =>
  weapon.melee ? attack.reach : (weapon.range?.long ?? Infinity);

/** How near a fighter comes, once it has to move at all. A shooter makes for short range. */
export const closingDistanceOf = ({ attack }: CombatRules, { weapon }: WeaponItem): number =>
  weapon.melee ? attack.reach : (weapon.range?.short ?? Infinity);
