import type { Ruleset } from '../rulesets/ruleset';
import { type Level, trackOf } from '../rulesets/wound-track';
import type { Blow, Harm } from '../sheets/harm';
import { isDead, levelOf } from '../sheets/health';
import { harmTo } from '../sheets/injury';
import { BRIEF } from '../sheets/vehicles/hull';
import { vehicleRules, type VehicleSheet } from '../sheets/vehicles/vehicle';
import { type Distribution, upperTails } from './distribution';
import { type WoundChance, WoundTally } from './wounds';

/** What may hit a vehicle. */
export interface Volley {
  /** The chance that it does. */
  readonly chance: number;
  /** The damage that gets past the shields. */
  readonly damage: Distribution;
  readonly resistance: Distribution;
  /** The least damage that drops the shields, if any meet the blow. */
  readonly overload: number | undefined;
  readonly stunWeapon: Blow['stunWeapon'];
}

export interface VehicleHarmOdds {
  readonly outcomes: WoundChance[];
  readonly out: number;
  /** The chance that the blow costs it anything, which it may while its level stays. */
  readonly damaged: number;
  readonly shieldsDrop?: number;
}

/** What becomes of a vehicle, misses included. */
export function vehicleHarmOdds(ruleset: Ruleset, sheet: VehicleSheet, volley: Volley): VehicleHarmOdds {
  const chance = isDead(ruleset, sheet) ? 0 : volley.chance;
  const wounds = new WoundTally(trackOf(ruleset, sheet));
  wounds.add(levelOf(ruleset, sheet).id, 1 - chance);
  let [out, damaged, shieldsDrop] = [Number(isDead(ruleset, sheet)), 0, 0];
  for (const { harm, share, overloading } of blowsBySeverity(ruleset, sheet, volley)) {
    if (harm.severity.rank > 0) damaged += chance * share;
    for (const [level, odds] of levelsAfter(ruleset, sheet, harm)) {
      wounds.add(level.id, chance * share * odds);
      if (level.state !== 'able') out += chance * share * odds;
      else if (!volley.stunWeapon) shieldsDrop += chance * overloading * odds;
    }
  }
  return {
    outcomes: wounds.chances(),
    out: Math.min(1, out),
    damaged: Math.min(1, damaged),
    shieldsDrop: volley.overload === undefined ? undefined : Math.min(1, shieldsDrop),
  };
}

/** The hits of one severity, with their share of all hits, and the share that also overloads the shields. */
interface Band {
  readonly harm: Harm;
  share: number;
  overloading: number;
}

/**
 * A blow may go by the ratio of damage to resistance, so their difference is not enough. The least damage that reaches
 * a severity never falls as the resistance rises, so one pass over both finds it for every resistance.
 */
function blowsBySeverity(ruleset: Ruleset, sheet: VehicleSheet, volley: Volley): Iterable<Band> {
  const { damage, resistance, overload = Infinity, stunWeapon } = volley;
  const tails = upperTails(damage);
  const between = (from: number, to: number): number =>
    from < to ? (tails[from] ?? 0) - (tails[to] ?? 0) : 0;
  const starts = trackOf(ruleset, sheet).levels.map(() => 0);
  const bands = new Map<number, Band>();

  resistance.chances.forEach((chance, place) => {
    const total = resistance.lowest + place;
    const harmAt = (at: number): Harm =>
      harmTo(ruleset, sheet, { margin: damage.lowest + at - total, resistance: total, stunWeapon });
    let end = tails.length;
    for (let rank = starts.length - 1; rank >= 0; rank--) {
      let start = starts[rank] ?? 0;
      while (start < end && harmAt(start).severity.rank < rank) start++;
      starts[rank] = start;
      if (start >= end) continue;
      const band = bands.get(rank) ?? { harm: harmAt(start), share: 0, overloading: 0 };
      band.share += chance * between(start, end);
      band.overloading += chance * between(Math.max(start, overload - damage.lowest), end);
      bands.set(rank, band);
      end = start;
    }
  });
  return bands.values();
}

/** Where a die picks the part that is hit, only a lasting hit on the hull moves the level. */
function levelsAfter(ruleset: Ruleset, sheet: VehicleSheet, { severity, wound }: Harm): [Level, number][] {
  const { parts } = vehicleRules(ruleset).damage;
  if (!parts || severity.rank <= BRIEF) return [[wound, 1]];
  const worse = trackOf(ruleset, sheet).after(wound);
  return parts.faces.map((place) => [place === 'hull' ? worse : wound, 1 / parts.faces.length]);
}
