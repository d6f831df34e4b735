import type { VehicleRules } from '../../rulesets/schema/vehicles';
import { type Blow, type Body, type Harm, harmOf } from '../harm';

/** How hard a hit is where damage goes by multiples of the resistance. Each is told as the level of that rank. */
export const BRIEF = 1;
export const WRECKING = 3;

/**
 * What a blow does to a vehicle, before any die. A stun does nothing. Where a die picks the part that is hit, only the
 * `severity` is known yet.
 */
export function harmToVehicle({ damage: { parts } }: VehicleRules, body: Body, blow: Blow): Harm {
  const { track, level } = body;
  const { margin, resistance = 0, stunWeapon } = blow;
  const unharmed = {
    severity: track.unhurt,
    struck: track.unhurt,
    wound: level,
    hitPointsLost: 0,
    minutesOut: 0,
  };
  if (stunWeapon) return unharmed;
  if (!parts) {
    const harm = harmOf(body, { margin });
    const isWorsened = harm.wound.rank > level.rank && level.grave;
    return isWorsened ? { ...harm, struck: harm.wound } : harm;
  }
  const damage = margin + resistance;
  const reached = [parts.briefAt, parts.lastingAt, parts.wreckedAt].filter(
    (times) => damage >= times * resistance,
  );
  return damage > 0 ? { ...unharmed, severity: track.at(reached.length) } : unharmed;
}
