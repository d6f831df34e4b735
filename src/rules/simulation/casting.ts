import type { CastBody } from '../combat/casting/cast-body';
import type { CastPlan } from '../combat/casting/plan-casting';
import { powerAttack } from '../combat/casting/power-attack';
import { castCommand } from '../combat/commands/cast';
import { checkCombatCommand } from '../combat/commands/command';
import { runAgenda } from '../combat/steps/agenda';
import { shelterOf } from '../combat/vehicles/seats';
import { isRefusal } from '../kernel/refusal';
import type { WeaponItem } from '../sheets/weapons';
import { worthOfWeapon } from './arms';
import { chanceToCast } from './chances';
import { defended } from './defense';
import { DIRECTOR } from './director';
import type { Errand } from './errands';
import type { CombatPower } from './kit';
import { walkUp } from './movement';
import { type Spellcaster, standingFor, worthOfPower } from './power-worth';
import type { SimulatedFight } from './simulated-fight';
import { ableFoesOf } from './targets';

/** A casting that is worth the turn. */
export interface Spell {
  readonly power: CombatPower;
  readonly targets: readonly string[];
  readonly actions: number;
  readonly errands: readonly Errand[];
}

/** The weapon's turn that a casting has to beat. */
interface Alternative {
  readonly foe: string;
  readonly worth: number;
  /** The ground that costs no action. */
  readonly walk: number;
}

/** The casting that is worth most, if the rules allow one that is worth more than the weapon. */
export function bestSpell(fight: SimulatedFight, id: string, weapon: Alternative): Spell | undefined {
  const { side } = fight.combatant(id);
  const foes = ableFoesOf(fight, id).map((foe) => foe.id);
  const allies = fight.combatants
    .filter((one) => one.side === side && fight.isPerson(one.id) && !shelterOf(fight, one.id, id))
    .map((ally) => ally.id);
  const caster = {
    id,
    foe: weapon.foe,
    odds: foes.length / allies.filter((one) => fight.isAble(one)).length,
  };
  // Among equals the chosen foe comes first, and so does the caster.
  const hostile = [weapon.foe, ...foes.filter((foe) => foe !== weapon.foe)];
  const friendly = [id, ...allies.filter((ally) => ally !== id)];
  const ideas = fight
    .kitOf(id)
    .powers.map((power) => ideaFor(fight, caster, power, power.isHostile ? hostile : friendly, weapon.walk))
    .sort((a, b) => b.worth - a.worth);

  let [best, toBeat]: [Omit<Spell, 'errands'> | undefined, number] = [undefined, weapon.worth];
  for (const { power, targets, worth } of ideas) {
    if (worth <= toBeat) break;
    const plan = checkCombatCommand(
      fight,
      castCommand,
      DIRECTOR,
      bodyOf(fight, id, power, targets, power.reach),
    );
    if (isRefusal(plan)) continue;
    const expected = (worth * chanceToCast(fight, plan.casting)) / turnsToGo(power, plan);
    if (expected > toBeat) [best, toBeat] = [{ power, targets, actions: plan.actions }, expected];
  }
  return best && { ...best, errands: walkUp(fight, id, best.targets[0] ?? id, best.power.reach) };
}

const turnsToGo = ({ castingRounds = 1 }: CombatPower, { prepared }: CastPlan): number =>
  prepared === undefined ? 1 : castingRounds - prepared + 1;

/** Whom a power is best cast on, and what it is worth if it works. Only a single target is walked up to. */
function ideaFor(
  fight: SimulatedFight,
  caster: Spellcaster,
  power: CombatPower,
  candidates: readonly string[],
  walk: number,
): { power: CombatPower; targets: string[]; worth: number } {
  const { targets: most = 1, reach, range, damage } = power;
  const inRange = candidates.filter((target) =>
    range === 'self' ? target === caster.id : fight.gap(caster.id, target) <= reach + (most > 1 ? 0 : walk),
  );
  // Damage follows the caster's way of picking targets, and anything else goes where it does most.
  const chosen = inRange
    .slice(0, damage ? most : undefined)
    .map((target) => ({ target, worth: worthOfPower(fight, caster, power, target) }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, most);
  const worth = chosen.reduce((sum, one) => sum + one.worth, 0);
  return { power, targets: chosen.map(({ target }) => target), worth };
}

/** @param within the distance that the caster is yet to walk to */
function bodyOf(
  fight: SimulatedFight,
  id: string,
  power: CombatPower,
  [first = id, ...others]: readonly string[],
  within = Infinity,
): CastBody {
  const body = { ...fight.appraiser.castOn(power, fight.kitOf(first)), targets: others };
  const { range, cover } = power.isHostile
    ? standingFor(fight, id, power, first)
    : { range: undefined, cover: 0 };
  if (!fight.ground) return { ...body, range, cover };
  const farthest = Math.max(...[first, ...others].map((target) => fight.gap(id, target)));
  return { ...body, distance: Math.min(within, farthest), cover };
}

/** False if the rules refuse it, as when the errands have used up the turn. */
export function cast(fight: SimulatedFight, id: string, { power, targets }: Spell): boolean {
  const plan = checkCombatCommand(fight, castCommand, DIRECTOR, bodyOf(fight, id, power, targets));
  if (isRefusal(plan)) return false;
  const { aim, targets: defenders } = plan.casting;
  // A casting's effects are linked by the index of its entry, and a simulated fight makes no entries.
  const cast = { ...plan.casting.cast, id: fight.newCastingId() };
  const attack = powerAttack(fight.ruleset, cast, aim);
  const met = power.aim === undefined ? defenders : defended(fight, attack, defenders);
  runAgenda(fight, castCommand.play(fight, { ...plan, casting: { ...plan.casting, cast, targets: met } }));
  return true;
}

/** Where a caster stops running: at the reach of a power that is better than its weapon, if it is not there yet. */
export function standOff(
  fight: SimulatedFight,
  id: string,
  foe: string,
  main: WeaponItem,
): number | undefined {
  const reaches = fight
    .kitOf(id)
    .powers.filter(({ damage, reach }) => damage && reach < fight.gap(id, foe))
    .filter(
      (power) =>
        worthOfPower(fight, { id, foe, odds: 1 }, power, foe) > worthOfWeapon(fight, id, foe, main, 0),
    )
    .map(({ reach }) => reach);
  return reaches.length > 0 ? Math.max(...reaches) : undefined;
}
