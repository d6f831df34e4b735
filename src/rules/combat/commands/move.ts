import { type Adjustment, adjustments, forbiddenBy } from '../../dice/adjustments';
import type { Difficulty } from '../../dice/outcome';
import type { RollSpec } from '../../dice/roll';
import { inChat } from '../../kernel/chat';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { isCorrected } from '../../kernel/revisions';
import type { Pace } from '../../rulesets/schema/combat';
import type { Attempt, RollExtras } from '../../sheets/attempt';
import { moveOf } from '../../sheets/derived';
import { effectsOn } from '../../sheets/effects';
import type { Option } from '../../sheets/options/held';
import { readUsing, switchedEffect, switchOn } from '../../sheets/options/using';
import { traitFor } from '../../sheets/traits';
import { actionPenaltyOf, payForAttempt, planActionAttempt } from '../action-rolls';
import { checkAble, checkActions, spendActions, whoseTurn } from '../actions';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import { moveBy } from '../steps/check';
import { checkControl } from '../vehicles/motion';
import { actionsToSteer, steer } from '../vehicles/piloting';
import { mountOf } from '../vehicles/seats';
import type { CombatCommand, ForCombatant } from './command';
import { onOwnTurn } from './offers';
import { choosePace, difficultyOfMove, pacesOf } from './paces';
import { checkPointsOfMount } from './riding';
import { notUsed } from './unused';

export interface MoveBody extends ForCombatant, RollExtras {
  readonly pace?: string;
  readonly distance?: number;
  readonly terrain?: Difficulty;
  readonly luck?: boolean;
}

/** A move whose ground hangs on a roll. */
interface Dash {
  readonly attempt: RollSpec;
  readonly factor: number;
  /** The distance that was asked for. */
  readonly most: number;
}

export interface MovePlan {
  readonly who: string;
  /** Whose legs it is: those of `who`, or of their mount. */
  readonly mover: string;
  readonly distance: number;
  readonly actions: number;
  readonly hurries: boolean;
  /** What changes its Move. */
  readonly reasons: readonly Adjustment[];
  /** The options that it switches on, where there is no roll to do so. */
  readonly switched?: readonly Option[];
  readonly dash?: Dash;
  readonly check?: { readonly attempt: Attempt; readonly difficulty: number; readonly otherwise: number };
}

/** A turn's movement adds up: free steps may be split, and a pace that takes an action ends it. */
export const moveCommand: CombatCommand<MoveBody, MovePlan> = {
  offers: onOwnTurn((fight, who) =>
    pacesOf(fight).map(({ id, name, actions }) => ({
      body: { combatant: who.id, pace: id },
      actions: Math.min(actions, who.aboard ? actionsToSteer(fight, who.aboard.carrier) : actions),
      text: inChat(name),
    })),
  ),

  check(fight, actor, body) {
    const who = whoseTurn(fight, actor, body.combatant);
    if (isRefusal(who)) return who;
    const mount = mountOf(who);
    const unseated =
      mount === undefined
        ? checkOnFoot(fight, who)
        : (checkControl(fight, mount) ?? checkPointsOfMount(fight, actor, mount, body));
    if (unseated) return unseated;
    const sheet = fight.sheet(mount ?? who.id);
    const switched = readUsing(fight.ruleset, sheet, body.using ?? []);
    if (isRefusal(switched)) return switched;
    const effects = switched.map((option) => switchedEffect(fight.ruleset, sheet, option));
    const stride = moveOf(fight.ruleset, sheet, effects);
    const way = checkAble(fight, who.id) ?? checkHasTurn(fight, who) ?? choosePace(fight, who, stride, body);
    if (isRefusal(way)) return way;
    const { pace, distance } = way;
    const hindrance = forbiddenBy(effectsOn(fight.ruleset, sheet), pace.actions > 0 ? 'hurry' : 'move');
    if (hindrance) {
      const remedy = hindrance.endedBy === undefined ? 'cannot move so' : `must ${hindrance.endedBy} first`;
      const state = hindrance.endedBy === undefined ? `under “${hindrance.name}”` : hindrance.name;
      return conflict('cannot-move', `${sheet.name} is ${state}, and ${remedy}.`);
    }

    const actions = mount === undefined ? pace.actions : Math.min(pace.actions, actionsToSteer(fight, mount));
    const difficulty =
      checkActions(fight, who, actions) ??
      difficultyOfMove(fight, pace, (who.moved + distance) / stride, body.terrain);
    if (isRefusal(difficulty)) return difficulty;
    const reasons = adjustments('move', { effects: effectsOn(fight.ruleset, sheet), base: { flat: stride } });
    const plan = { who: who.id, mover: sheet.id, distance, actions, hurries: pace.actions > 0, reasons };
    if (difficulty === 0 && !pace.addsRoll) return { ...plan, switched };
    const roll = {
      purpose: 'movement',
      trait: traitFor(fight.ruleset, sheet, 'movement'),
      penalty:
        mount === undefined
          ? actionPenaltyOf(fight, withoutPace(fight, who, pace))
          : { actions: 1, effects: [] },
    };
    const attempt = planActionAttempt(fight, sheet.id, roll, body);
    const otherwise = Math.min(distance, Math.max(0, stride - who.moved));
    if (isRefusal(attempt)) return attempt;
    if (!pace.addsRoll) return { ...plan, check: { attempt, difficulty, otherwise } };
    if (!attempt)
      return invalid(
        'point-not-allowed',
        '/luck',
        'This pace adds a roll, and has no check for luck to pass.',
      );
    const factor = who.declared === pace.actions ? (pace.alone ?? 1) : 1;
    return { ...plan, dash: { attempt, factor, most: body.distance ?? Infinity } };
  },

  unused: (_fight, body, { check, dash }) => [
    ...((check ?? dash)
      ? []
      : notUsed(
          body,
          ['characterPoints', 'fatePoint', 'heroPoints', 'modifiers', 'luck'],
          'this move needs no roll',
        )),
    ...(check ? [] : notUsed(body, ['terrain'], 'this pace calls for no check')),
  ],

  play(fight, { who, mover, distance, actions, hurries, reasons, switched = [], check, dash }) {
    if (mover !== who) steer(fight, fight.combatant(who), mover, actions);
    else spendActions(fight, who, actions);
    fight.useUp(mover, reasons);
    for (const option of switched)
      fight.apply(switchOn(fight.ruleset, fight.sheet(mover), option, fight.scene.index));
    fight.update(who, { hurried: hurries });
    if (!check) {
      moveBy(fight, who, dash ? dashed(fight, who, mover, distance, dash) : distance);
      return [];
    }
    const { attempt, difficulty, otherwise } = check;
    payForAttempt(fight, mover, attempt);
    const result = attempt && fight.roll(mover, attempt);
    return [
      {
        do: 'check',
        who: mover,
        purpose: 'movement',
        result,
        difficulty,
        consequence: { on: 'ground', distance, otherwise },
      },
    ];
  },
};

function checkOnFoot(fight: ReadonlyFight, { id, aboard }: Combatant): Refusal | undefined {
  if (!aboard) return undefined;
  return conflict(
    'cannot-move',
    `${fight.name(id)} goes where ${fight.name(aboard.carrier)} goes. Its pilot sends "drive".`,
  );
}

function checkHasTurn(fight: ReadonlyFight, { id, declared }: Combatant): Refusal | undefined {
  if (declared > 0 || !fight.combat.reactions.fullTakesMove) return undefined;
  return conflict('cannot-move', `A full defense has taken ${fight.name(id)}'s turn. End it.`);
}

/** A pace that takes several actions counts as one for its own check. */
function withoutPace({ ruleset }: ReadonlyFight, who: Combatant, { actions }: Pace): Combatant {
  if (actions <= 1 || !isCorrected(ruleset, 'paces-spare-their-check')) return who;
  return { ...who, declared: Math.max(1, who.declared - actions + 1) };
}

/** The ground of a pace that adds a roll. What was covered earlier in the turn is part of it. */
function dashed(
  fight: Fight,
  who: string,
  mover: string,
  distance: number,
  { attempt, factor, most }: Dash,
): number {
  payForAttempt(fight, mover, attempt);
  const { total } = fight.roll(mover, attempt);
  const { moved } = fight.combatant(who);
  return Math.min(most, (moved + distance + total) * factor - moved);
}
