import { ReadonlyFight } from '../../rules/combat/readonly-fight';
import type { Combatant } from '../../rules/combat/state/encounter';
import { speedOf, unrulinessOf } from '../../rules/combat/vehicles/motion';
import { occupantsOf } from '../../rules/combat/vehicles/seats';
import type { Actor } from '../../rules/kernel/campaign';
import { maySee } from '../../rules/sheets/ownership';
import { printShieldSetting } from '../../rules/sheets/vehicles/arcs';
import { isVehicle } from '../../rules/sheets/vehicles/vehicle';
import { CombatantView } from './encounter.view';

type MotionView = Pick<CombatantView, 'vehicle' | 'aboard' | 'inControl' | 'chase'>;

/** Those who travel together are seen together, so whoever knows a combatant knows its carrier and its crew. */
export function viewMotion(
  viewer: Actor,
  fight: ReadonlyFight,
  { id, aboard, motion }: Combatant,
): MotionView {
  // After a fight its sheets may be deleted, and its rules changed.
  const { characters } = fight.scene;
  const sheet = motion && fight.ruleset.vehicles ? characters.get(id) : undefined;
  if (!motion || !sheet) return { vehicle: null, aboard, inControl: true, chase: null };

  const crew = occupantsOf(fight, id).flatMap((one) =>
    one.aboard ? { combatant: one.id, station: one.aboard.station } : [],
  );
  const isAtStation = crew.some(
    ({ combatant, station }) => station !== 'passenger' && characters.get(combatant)?.owner === viewer.id,
  );
  const vehicle = isVehicle(sheet) && {
    speed: speedOf(fight, sheet).id,
    crew,
    arcs: isAtStation || maySee(viewer, sheet) ? printShieldSetting(fight.ruleset, sheet.vehicle.arcs) : null,
  };
  const chase = motion.chase && fight.isKnown(motion.chase.quarry) ? motion.chase : null;
  return { vehicle: vehicle || null, aboard, inControl: !unrulinessOf(fight, id), chase };
}
