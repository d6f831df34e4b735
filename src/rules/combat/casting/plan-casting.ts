import type { Actor } from '../../kernel/campaign';
import { Faults } from '../../kernel/faults';
import { nameKey } from '../../kernel/names';
import { defined } from '../../kernel/objects';
import { conflict, invalidFields, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf } from '../../kernel/results';
import type { PowerRule } from '../../rulesets/schema/powers';
import { checkNotForbidden, checkRoomForEffect, effectFrom, PREPARING } from '../../sheets/active-effects';
import { type Attempt, type Cost, spellCost } from '../../sheets/attempt';
import { readChoice } from '../../sheets/choice';
import { checkMayCommand } from '../../sheets/ownership';
import { type Cast, traditionOf } from '../../sheets/powers/power';
import type { ActiveEffect } from '../../sheets/sheet';
import { traitById, traitFor } from '../../sheets/traits';
import { type ActionPenalty, actionPenaltyOf, checkCost, planActionAttempt } from '../action-rolls';
import { checkActionCount, checkActions, declaring } from '../actions';
import { attackEffects } from '../attack-effects';
import { planNamedReaction } from '../reactions';
import type { ReadonlyFight } from '../readonly-fight';
import { type Against, type Attack, type Defender, UNPROTECTED } from '../state/attack';
import type { Casting } from '../state/casting';
import type { Combatant } from '../state/encounter';
import type { CastBody } from './cast-body';
import { checkCastFields, checkNothingStaked, checkRepeatedAsCast } from './check-fields';
import { checkOncePerRound, findPower, type NamedPower } from './find-power';
import { planCastingRolls } from './plan-rolls';
import { planReach, planTargets, targetsNamed } from './plan-targets';
import { powerAttack } from './power-attack';

export interface CastPlan {
  readonly casting: Casting;
  readonly cost: Cost | undefined;
  /** The actions that it takes, and those that the turn must then have. */
  readonly actions: number;
  readonly declared: number;
  /** The rounds that a long casting will have had, if it needs yet more. */
  readonly prepared?: number;
  readonly repeated?: ActiveEffect;
}

export const preparationOf = ({ name }: PowerRule): string => PREPARING + nameKey(name);

/** Plans a casting by a combatant that is able to act. It serves in a fight and outside one. */
export function planCasting(
  fight: ReadonlyFight,
  actor: Actor,
  who: Combatant,
  body: CastBody,
): CastPlan | Refusal {
  const sheet = fight.sheet(who.id);
  const named =
    checkNotForbidden(sheet, 'cast') ??
    findPower(fight.ruleset, sheet, body.power, targetsNamed(body).length);
  if (isRefusal(named)) return named;
  const { power, repeated } = named;
  const timing =
    (repeated && checkRepeatedAsCast(power, body)) ??
    checkCastFields(fight.ruleset, power, body) ??
    planTiming(fight, who, named);
  if (isRefusal(timing)) return timing;
  const targets = planTargets(fight, who.id, power, body);
  if (isRefusal(targets)) return targets;
  const cast = castOf(fight, who.id, named, body);
  if (isRefusal(cast)) return cast;
  const toReach = checkRoomOnCaster(fight, named, who.id, targets) ?? planReach(fight, power, cast, body);
  if (isRefusal(toReach)) return toReach;

  const penalty = actionPenaltyOf(fight, { ...who, declared: timing.declared });
  const rolls = repeated ? [] : planCastingRolls(fight, actor, { id: who.id, penalty }, named, body);
  if (isRefusal(rolls)) return rolls;
  const attack = powerAttack(fight.ruleset, cast, null);
  const aim = planAim(fight, power, { attack, targets, penalty }, rolls.length === 0 ? body : {});
  if (isRefusal(aim)) return aim;
  const isRolled = timing.prepared === undefined && (rolls.length > 0 || power.aim !== undefined);
  const defenders =
    (isRolled ? undefined : checkNothingStaked(power, body)) ??
    planDefenders(fight, actor, attack, targets, body);
  if (isRefusal(defenders)) return defenders;

  const cost = repeated ? undefined : spellCost(fight.ruleset, power.cost);
  const casting = {
    cast,
    repeated: repeated !== undefined,
    rolls,
    margin: null,
    toReach,
    aim,
    targets: defenders,
  };
  return checkCost(fight, who.id, cost) ?? { ...timing, casting, cost, repeated };
}

/** Counts all that a casting could leave on its caster, since nothing can be refused once it is rolled. */
function checkRoomOnCaster(
  fight: ReadonlyFight,
  { power, repeated }: NamedPower,
  by: string,
  targets: readonly Against[],
): Refusal | undefined {
  const { effect, casterEffect, repeatsFor, castingRounds } = power;
  const { after = {}, lockout } = traditionOf(fight.ruleset, power);
  const asTarget = effect && targets.some(({ target }) => target === by);
  const ofCasting = repeated ? [] : [repeatsFor ?? castingRounds, lockout, ...Object.values(after)];
  const count = [asTarget, casterEffect, ...ofCasting].filter(Boolean).length;
  return checkRoomForEffect(fight.sheet(by), '/power', count);
}

/** Outside a running fight nobody counts rounds or actions. */
function planTiming(
  fight: ReadonlyFight,
  who: Combatant,
  { power, repeated }: NamedPower,
): Pick<CastPlan, 'actions' | 'declared' | 'prepared'> | Refusal {
  const { name, castingRounds = 1, aim } = power;
  const { oncePerTurn, aimIsAction } = traditionOf(fight.ruleset, power);
  const preparing = effectFrom(fight.sheet(who.id), preparationOf(power));
  const rounds = (preparing ? (preparing.rank ?? 1) : 0) + 1;
  const { status, round } = fight.state;
  const prepared = status === 'running' && !repeated && rounds < castingRounds ? rounds : undefined;
  const actions = aimIsAction && aim !== undefined && prepared === undefined ? 2 : 1;
  const { declared } = declaring(fight, who, actions);
  if (status !== 'running') return { actions, declared };

  if (oncePerTurn && who.lastCast === round)
    return conflict('already-cast', `${fight.name(who.id)} has already cast in this round.`);
  return (
    checkOncePerRound(name, repeated ?? preparing) ??
    checkActionCount(fight, actions) ??
    checkActions(fight, { ...who, declared }, actions) ?? { actions, declared, prepared }
  );
}

function castOf(fight: ReadonlyFight, by: string, named: NamedPower, body: CastBody): Cast | Refusal {
  const { ref, power, repeated } = named;
  const id = `${fight.scene.index}`;
  if (repeated?.repeats) return { ...repeated.repeats, id };
  const faults = new Faults();
  const chosen = readChoice(fight.ruleset, fight.sheet(by), power, body, faults, '');
  if (faults.all.length > 0) return invalidFields('invalid-power', faults.all);
  const { bonusTo = 'effect', effect: dispels } = body;
  return defined({
    id,
    by,
    power: ref,
    chosen: named.chosen ?? chosen,
    bonusTo,
    total: 0,
    bonus: 0,
    dispels,
    announced: true,
  });
}

interface Aiming {
  readonly attack: Attack;
  readonly targets: readonly Against[];
  readonly penalty: ActionPenalty;
}

function planAim(
  fight: ReadonlyFight,
  { aim }: PowerRule,
  { attack, targets: [against], penalty }: Aiming,
  stakes: Omit<CastBody, 'power'>,
): Attempt | Refusal {
  if (aim === undefined || !against) return null;
  const sheet = fight.sheet(attack.attacker);
  const trait = traitById(fight.ruleset, sheet, aim) ?? traitFor(fight.ruleset, sheet, 'ranged');
  const effects = attackEffects(fight, attack, against);
  const roll = { purpose: 'attack', on: 'attack', trait, penalty, effects, range: against.range } as const;
  return planActionAttempt(fight, attack.attacker, roll, stakes);
}

function planDefenders(
  fight: ReadonlyFight,
  actor: Actor,
  attack: Attack,
  targets: readonly Against[],
  { defense }: CastBody,
): Defender[] | Refusal {
  return allOf(
    targets.map((against) => {
      const given =
        defense === undefined
          ? null
          : (checkMayCommand(actor, fight.sheet(against.target)) ??
            planNamedReaction(fight, attack, against, defense, {}));
      return isRefusal(given) ? given : { ...against, given, casters: [], protection: UNPROTECTED };
    }),
  );
}
