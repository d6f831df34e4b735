import { liveEffects } from '../sheets/active-effects';
import { moveOf } from '../sheets/derived';
import { FORESIGHT, type CombatPower, reachOf } from './kit';
import { isBadlyHurt } from './hurt';
import type { SimulatedFight } from './simulated-fight';
import type { Standing } from './sparring';
import { ableFoesOf } from './targets';

/** A caster in the middle of choosing. */
export interface Spellcaster {
  readonly id: string;
  /** The foe that it would otherwise attack. */
  readonly foe: string;
  /** How many foes can act for each of its own side who can. */
  readonly odds: number;
}

/** What a power would do to one target if its casting succeeded, as a share of a fighter. */
export function worthOfPower(
  fight: SimulatedFight,
  caster: Spellcaster,
  power: CombatPower,
  target: string,
): number {
  const { id } = caster;
  const sheet = fight.sheet(target);
  let worth = power.effect ? worthOfEffect(fight, caster, power, target) : 0;
  if (power.damage)
    worth += fight.appraiser.damage(fight.pairing(id, target), power, standingFor(fight, id, power, target));
  if (power.heals && !power.isHostile && isBadlyHurt(fight.ruleset, sheet))
    worth += fight.appraiser.healing(fight.kitOf(id), power, fight.kitOf(target), sheet.health);
  return worth;
}

export function standingFor(fight: SimulatedFight, id: string, power: CombatPower, target: string): Standing {
  if (power.range === 'touch') return { range: 'melee', cover: 0 };
  // A power has one band of range, so only a fight without distances names another.
  const range = fight.ground ? 'short' : fight.conductOf(id).range;
  return { range, cover: power.aim === undefined ? 0 : fight.conductOf(target).cover };
}

function worthOfEffect(
  fight: SimulatedFight,
  caster: Spellcaster,
  power: CombatPower,
  bearer: string,
): number {
  const { isHostile } = power;
  const foe = isHostile ? caster.id : caster.foe;
  // With one blessing and one curse at a time, a caster also gets round to fighting.
  const bearsOne = liveEffects(fight.sheet(bearer)).some(
    ({ casting }) => casting && !casting.upkeep && Boolean(casting.hostile) === isHostile,
  );
  if (bearsOne || !fight.isAble(bearer) || (!isHostile && !areAboutToMeet(fight, bearer, foe))) return 0;

  const isApart = isHostile && !isInMelee(fight, bearer);
  const [by, on, against] = [fight.kitOf(caster.id), fight.kitOf(bearer), fight.kitOf(foe)];
  const { dealt, taken } = fight.appraiser.effect(by, power, on, against, isApart);
  const gain = isHostile ? taken / caster.odds - dealt : dealt - taken * caster.odds;
  return gain * roundsOf(power);
}

/** The rounds that an effect counts for. The round of its casting is mostly gone. */
function roundsOf({ effect }: CombatPower): number {
  return Math.min(effect?.untilUsed ? 1 : FORESIGHT, (effect?.rounds ?? Infinity) - 1);
}

/** Whether either could attack the other after one Move. An effect would otherwise run out on the way. */
function areAboutToMeet(fight: SimulatedFight, one: string, other: string): boolean {
  const threatens = (id: string): boolean => {
    const { favorite, powers } = fight.kitOf(id);
    const reaches = powers.flatMap(({ damage, reach }) => (damage ? reach : []));
    const reach = Math.max(reachOf(fight.combat, favorite), ...reaches);
    return fight.gap(one, other) <= reach + moveOf(fight.ruleset, fight.sheet(id));
  };
  return !fight.ground || threatens(one) || threatens(other);
}

const isInMelee = (fight: SimulatedFight, id: string): boolean =>
  ableFoesOf(fight, id).some((foe) => fight.gap(id, foe.id) <= fight.combat.attack.reach);
