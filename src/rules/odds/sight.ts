import type { FightScene } from '../combat/fight-scene';
import type { ReadonlyFight } from '../combat/readonly-fight';
import type { Combatant } from '../combat/state/encounter';
import { gunsOf, mountedWeaponFor } from '../combat/vehicles/gunnery';
import { carriersOf, defenderOf, vehicleAt } from '../combat/vehicles/seats';
import { weaponNamed } from '../combat/weapons';
import type { Actor } from '../kernel/campaign';
import { forbidden, isRefusal, type Refusal } from '../kernel/refusal';
import { scaleOf } from '../sheets/derived';
import { maySee } from '../sheets/ownership';
import { withStandIns } from './stand-in';

/** What a viewer may know of the sheets that bear on an attack. */
export interface Sight {
  /** The scene, with a stand-in for each sheet that is hidden. */
  readonly scene: FightScene;
  readonly isOpen: (id: string) => boolean;
  /** A hidden one among those that the target's defenses follow, if there is one. */
  readonly hiddenDefender: string | undefined;
  /** Whether any on the target's side is hidden. */
  readonly isPartial: boolean;
}

/** The sheets that a target's defenses follow: its own and, since a pilot dodges by flying, its pilot's or its vehicle's. */
export function defendersOf(fight: ReadonlyFight, target: string): string[] {
  const piloted = vehicleAt(fight, fight.combatant(target), 'pilot');
  return [target, piloted?.id ?? defenderOf(fight, target)];
}

/** Refuses an attack by a hidden sheet, or one that may be made with a hidden vehicle's weapon. */
export function sightOf(
  fight: ReadonlyFight,
  viewer: Actor,
  attacker: Combatant,
  target: string,
  weapon: string | undefined,
): Sight | Refusal {
  const isOpen = (id: string): boolean => maySee(viewer, fight.sheet(id));
  if (!isOpen(attacker.id)) return hiddenSheet(fight, attacker.id);
  const guns = gunsOf(fight, attacker);
  if (
    guns &&
    !isOpen(guns.id) &&
    (weapon === undefined || isRefusal(weaponNamed(fight, attacker.id, weapon)))
  )
    return hiddenSheet(fight, guns.id, 'Name a "weapon" of your own');

  const vehiclesAround = (id: string): string[] =>
    carriersOf(fight, id).filter((one) => fight.sheet(one).vehicle);
  const defenders = defendersOf(fight, target);
  const ofTarget = [...defenders, ...vehiclesAround(target)];
  const hidden = [...new Set([...ofTarget, ...vehiclesAround(attacker.id)])].filter((id) => !isOpen(id));
  const firing = guns && isOpen(guns.id) && mountedWeaponFor(fight, attacker, weapon) ? guns : undefined;
  const scale = scaleOf(fight.ruleset, firing ?? fight.sheet(attacker.id));
  return {
    scene: withStandIns(
      fight.scene,
      hidden.map((id) => fight.sheet(id)),
      scale,
    ),
    isOpen,
    hiddenDefender: defenders.find((id) => !isOpen(id)),
    isPartial: !ofTarget.every(isOpen),
  };
}

export function hiddenSheet(fight: ReadonlyFight, id: string, remedy = 'Ask about your own attack'): Refusal {
  return forbidden(
    'sheet-hidden',
    `These odds would give away the sheet of ${fight.name(id)}. ${remedy}, or guess the dice and use /odds/contest.`,
  );
}
