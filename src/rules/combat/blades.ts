import { own } from '../kernel/objects';
import { isCalled } from '../sheets/armor-layers';
import { type ForcedRoll, forcedRoll, rollerOf } from '../sheets/rolls';
import type { WeaponItem } from '../sheets/sheet';
import { weaponInHand } from '../sheets/weapons';
import { weaponOf } from './attack';
import { standingDefenses } from './defenses';
import type { ReadonlyFight } from './readonly-fight';
import type { Attack, Defender } from './state/attack';
import { UNARMED } from './weapons';

/** A parry in which a blade and a bare hand have met. */
export interface Cut {
  /** Who holds the blade, and whose hand it is. */
  readonly by: string;
  readonly hurts: string;
  readonly item: WeaponItem;
}

/**
 * What a parry costs the unarmed party to it, once it has turned the attack aside.
 * @param defense the id of the defense that did so
 */
export function cutOf(
  fight: ReadonlyFight,
  attack: Attack,
  target: string,
  defense: string | undefined,
): Cut | undefined {
  const {
    options: { blades },
    defenses,
  } = fight.combat;
  if (!blades || attack.use !== 'melee' || attack.cast || own(defenses, defense ?? '')?.kind !== 'parry')
    return undefined;
  const isBlade = (item: WeaponItem): boolean =>
    !item.weapon.natural && (item.weapon.energy === true || isCalled(item, blades));
  const [struck, held] = [weaponOf(fight, attack), weaponInHand(fight.sheet(target))];
  // Anything in the hand, even a pistol, can take the blade in its place.
  if (!held) return isBlade(struck) ? { by: attack.attacker, hurts: target, item: struck } : undefined;
  return struck.id === UNARMED && held.weapon.melee && isBlade(held)
    ? { by: target, hurts: attack.attacker, item: held }
    : undefined;
}

/** The cut that follows if a defender turns an attack aside, with its reaction or else with its standing guard. */
export function cutAgainst(fight: ReadonlyFight, attack: Attack, defender: Defender): Cut | undefined {
  if (attack.use !== 'melee') return undefined;
  const defense = defender.protection.defense ?? standingDefenses(fight, attack, defender).guard?.defense;
  return cutOf(fight, attack, defender.target, defense);
}

/** The blade's own dice, with no strength behind them. */
export function cutDamage(fight: ReadonlyFight, { by, item }: Cut): ForcedRoll {
  return forcedRoll(
    fight.ruleset,
    item.weapon.damage,
    { purpose: 'damage', encounter: fight.id },
    rollerOf(fight.sheet(by)),
  );
}
