import { rungs } from '../../dice/outcome';
import { inChat } from '../../kernel/chat';
import { defined } from '../../kernel/objects';
import { isRefusal } from '../../kernel/refusal';
import type { PowerRule } from '../../rulesets/schema/powers';
import { liveEffects, newEffect } from '../../sheets/active-effects';
import { isDead } from '../../sheets/health';
import { powersOf } from '../../sheets/powers/known';
import { changesTarget, isHostile, powerOf, traditionOf } from '../../sheets/powers/power';
import { attributeTrait, heldSkill, inOrder } from '../../sheets/traits';
import { pay } from '../action-rolls';
import { readyToAct, spendActions } from '../actions';
import type { CastBody } from '../casting/cast-body';
import { burdenCaster } from '../steps/power-outcomes';
import { type CastPlan, planCasting, preparationOf } from '../casting/plan-casting';
import { powerAttack } from '../casting/power-attack';
import { endEffects, giveEffect } from '../effects';
import { expire } from '../expire';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import type { Step } from '../state/step';
import { continueCasting, keepReady } from '../steps/cast';
import { involveAll } from './attack';
import { type CombatCommand, type ForCombatant, guardEntries } from './command';
import { foesOf, type Offer, onOwnTurn } from './offers';
import { withProtectors } from './plan-defender';

export interface CastInFightBody extends ForCombatant, CastBody {}

export const castCommand: CombatCommand<CastInFightBody, CastPlan> = {
  offers: onOwnTurn(castingsOf),
  needs: guardEntries,

  check(fight, actor, body) {
    const who = readyToAct(fight, actor, body.combatant, 1);
    return isRefusal(who) ? who : planCasting(fight, actor, who, body);
  },

  play: playCasting,
};

export function playCasting(fight: Fight, plan: CastPlan): Step[] {
  const { cost, actions, declared, prepared, repeated } = plan;
  const { cast, aim } = plan.casting;
  const { by } = cast;
  const power = powerOf(fight.ruleset, cast.power);
  const attack = powerAttack(fight.ruleset, cast, aim);
  const targets = plan.casting.targets.map((one) =>
    power.aim === undefined ? one : withProtectors(fight, attack, one),
  );
  involveAll(fight, { attack, waiting: targets, done: [] });
  // What is repeated holds the totals of a casting that may have been secret.
  if (repeated?.repeats && !repeated.announced) fight.hide();
  fight.update(by, { declared, lastCast: fight.state.round });
  spendActions(fight, by, actions);
  fight.recordBy(by, {
    type: 'power-cast',
    power: power.name,
    targets: targets.flatMap(({ target }) => (target === by ? [] : fight.at(target))),
    ...(prepared !== undefined && { roundsToGo: (power.castingRounds ?? 1) - prepared }),
    ...(repeated && { repeated: true }),
  });

  const source = preparationOf(power);
  if (prepared !== undefined) {
    const origin = { name: `casting ${power.name}`, source, rank: prepared, keeper: by };
    giveEffect(fight, by, newEffect(fight.ruleset, { rounds: 2, untilHurt: true }, origin));
    return [];
  }
  endEffects(fight, (effect, bearer) => bearer.id === by && effect.source === source);
  if (power.aim !== undefined) expire(fight, { attackBy: by });
  pay(fight, by, cost);
  if (repeated) keepReady(fight, cast, repeated.secondsLeft ?? 0);
  else burdenCaster(fight, cast, power);
  return continueCasting(fight, { ...plan.casting, targets });
}

/** A list has to stop somewhere, though any power may be cast on anyone. */
const MAX_POWERS = 24;
const MAX_TARGETS = 10;

function castingsOf(fight: ReadonlyFight, who: Combatant): Offer<CastInFightBody>[] {
  const { ruleset } = fight;
  const sheet = fight.sheet(who.id);
  const repeatable = liveEffects(sheet).flatMap(({ repeats }) =>
    repeats ? powerOf(ruleset, repeats.power) : [],
  );
  const powers = new Map([...repeatable, ...powersOf(ruleset, sheet)].map((power) => [power.name, power]));
  // A power that leaves its difficulty to the game master is offered at the middle of the ladder.
  const usual = rungs(ruleset).at(2) ?? rungs(ruleset).at(-1);

  return [...powers.values()].slice(0, MAX_POWERS).flatMap((power) =>
    targetsFor(fight, who, power).flatMap((target) =>
      choicesFor(fight, who, power, target).map((trait) => {
        const difficulty = power.difficulty === undefined ? (usual?.value ?? 0) : undefined;
        const body = defined({ combatant: who.id, power: power.name, target, trait, difficulty });
        const detail = [trait, difficulty].filter((part) => part !== undefined).join(', ');
        const what = inChat(detail ? `${power.name} (${detail})` : power.name);
        const whom = target === who.id ? '' : ` on ${inChat(fight.name(target))}`;
        const actions = power.aim !== undefined && traditionOf(ruleset, power).aimIsAction ? 2 : 1;
        return { body, actions, text: `Cast ${what}${whom}` };
      }),
    ),
  );
}

function targetsFor(fight: ReadonlyFight, who: Combatant, power: PowerRule): string[] {
  const bearsPower = ({ id }: Combatant): boolean =>
    liveEffects(fight.sheet(id)).some(({ casting, announced }) => casting && announced);
  const isAlly = ({ id, side }: Combatant): boolean =>
    side === who.side && !isDead(fight.ruleset, fight.sheet(id));
  let targets = [who];
  if (isHostile(power)) targets = foesOf(fight, who);
  else if (power.dispels) targets = fight.combatants.filter(bearsPower);
  else if (changesTarget(power))
    targets = [who, ...fight.combatants.filter((one) => one.id !== who.id && isAlly(one))];
  return targets.slice(0, MAX_TARGETS).map(({ id }) => id);
}

/** Each attribute is offered for the caster, and otherwise only the first trait that fits. */
function choicesFor(
  fight: ReadonlyFight,
  who: Combatant,
  { choose }: PowerRule,
  target: string,
): (string | undefined)[] {
  if (!choose) return [undefined];
  const { ruleset } = fight;
  const sheet = fight.sheet(who.id);
  const names =
    choose.of === 'skill'
      ? sheet.skills.map((skill) => heldSkill(ruleset, skill).name)
      : inOrder(ruleset.attributes)
          .map((id) => attributeTrait(ruleset, sheet, id))
          .flatMap(({ name, rating }) => (rating > 0 ? name : []));
  return names.slice(0, target === who.id && choose.of !== 'skill' ? MAX_TARGETS : 1);
}
