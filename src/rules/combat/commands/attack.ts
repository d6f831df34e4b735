import { succeeds } from '../../dice/outcome';
import { isObject } from '../../kernel/objects';
import { conflict, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf } from '../../kernel/results';
import { checkActionCount, checkActions, readyToAct, spendAction, spendActions } from '../actions';
import { weaponOf } from '../attack';
import { cannotMiss, isHarmless, optionsTaken } from '../attack-options';
import { ROLL_FIELDS } from '../defenses';
import { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import { involveAll } from '../secrecy';
import type { Attack, Defender } from '../state/attack';
import type { Combatant } from '../state/encounter';
import { launchAttack } from '../steps/launch';
import { setMotion } from '../vehicles/motion';
import { rollCheck } from '../vehicles/piloting';
import type { AttackBody } from './attack-body';
import { attacksOf } from './attack-offers';
import { type CombatCommand, guardEntries } from './command';
import { onOwnTurn } from './offers';
import { type AttackPlan, planAttack } from './plan-attack';
import { planDefender } from './plan-defender';
import { doublingsOf, type SideRoll } from './plan-gunnery';
import { notUsed } from './unused';

export interface CheckedAttack extends Omit<AttackPlan, 'against' | 'targets'> {
  readonly waiting: readonly Defender[];
}

export const attackCommand: CombatCommand<AttackBody, CheckedAttack> = {
  offers: onOwnTurn(attacksOf),
  needs: guardEntries,

  check(fight, actor, body) {
    const who = readyToAct(fight, actor, body.attacker, 1, '/attacker');
    if (isRefusal(who)) return who;
    const planned = planAttack(fight, actor, who, body);
    if (isRefusal(planned)) return planned;
    const { attack, targets, actions, declared, steered, piloting, salvo } = planned;
    const waiting =
      (actions > 1 ? checkSeveralActions(fight, who, planned) : undefined) ??
      allOf(targets.map((against) => planDefender(fight, actor, { attack, against }, body)));
    return isRefusal(waiting) ? waiting : { attack, actions, declared, steered, piloting, salvo, waiting };
  },

  unused(fight, body, { attack, waiting }) {
    const isSpell = waiting.some(
      ({ given, casters }) => casters.length > 0 || (isObject(given) && given.kind === 'spell'),
    );
    const isSure = cannotMiss(optionsTaken(fight.combat, attack));
    return [
      ...(isSpell ? [] : notUsed(body, ['difficulty'], 'it is that of a spell defense')),
      ...(attack.from ? [] : notUsed(body, ['bearing'], 'it is that of a mounted weapon')),
      ...(waiting.some(({ target }) => fight.sheet(target).vehicle)
        ? []
        : notUsed(body, ['arc'], 'only a vehicle has quarters')),
      ...(isSure
        ? notUsed(
            body,
            [...ROLL_FIELDS, 'luck', 'trait', 'cover'],
            'there is no roll to hit someone who is held',
          )
        : []),
      ...(Object.keys(fight.combat.cover).length > 0
        ? []
        : notUsed(body, ['cover'], 'this game has no rule for it')),
      ...(isHarmless(optionsTaken(fight.combat, attack), weaponOf(fight, attack))
        ? notUsed(body, ['resistanceFatePoint'], 'this attack does no damage')
        : []),
    ];
  },

  play(fight, { attack, actions, declared, steered, piloting, salvo, waiting }) {
    if (actions === 1) spendAction(fight, attack.attacker, attack.allOut);
    else {
      fight.update(attack.attacker, { declared });
      spendActions(fight, attack.attacker, actions);
    }
    if (steered !== undefined) setMotion(fight, steered, { steeredIn: fight.state.round });
    const steps = launchAttack(fight, salvo ? linked(fight, attack, waiting, salvo) : attack, waiting);
    if (!piloting || steered === undefined) return steps;
    const consequence = { on: 'control', carrier: steered } as const;
    return [
      rollCheck(fight, attack.attacker, piloting.spec, { difficulty: piloting.difficulty, consequence }),
      ...steps,
    ];
  },
};

/** Rolls to link the guns of an attack. They all fire either way, and add to the damage only on a success. */
function linked(
  fight: Fight,
  attack: Attack,
  waiting: readonly Defender[],
  { spec, difficulty }: SideRoll,
): Attack {
  involveAll(fight, { attack, waiting, done: [] });
  const { total } = fight.roll(attack.attacker, spec);
  const success = succeeds(fight.ruleset, total, difficulty);
  fight.recordBy(attack.attacker, { type: 'check-made', purpose: spec.purpose, total, difficulty, success });
  return success ? { ...attack, doublings: doublingsOf(attack.guns ?? 1) } : attack;
}

function checkSeveralActions(
  fight: ReadonlyFight,
  who: Combatant,
  { attack, actions, declared }: AttackPlan,
): Refusal | undefined {
  if (attack.allOut)
    return conflict(
      'not-the-only-action',
      'An all-out attack must be the only action, and this one takes more.',
    );
  return checkActionCount(fight, actions) ?? checkActions(fight, { ...who, declared }, actions);
}
