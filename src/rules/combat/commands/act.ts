import { difficultyOf } from '../../dice/outcome';
import { gmOnly } from '../../kernel/permission';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { isCorrected } from '../../kernel/revisions';
import { pointWith } from '../../rulesets/points';
import { findTrait } from '../../sheets/find-trait';
import { treatmentFor } from '../../sheets/healing';
import { type Trait, traitFor } from '../../sheets/traits';
import {
  actionPenaltyOf,
  attemptOf,
  checkAble,
  checkActions,
  checkCost,
  type Cost,
  pay,
  payForAttempt,
  spendActions,
  whoseTurn,
} from '../actions';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import type { Action } from '../state/events';
import type { Consequence, Step } from '../state/step';
import { heal } from '../steps/check';
import type { CombatCommand } from './command';
import { aim, lieDown, pickUp, stand, switchWeapon } from './handling';
import { type ActBody, type ActionCheck, instantAction, type PlannedAction } from './planned-action';
import { escape, grapple, shove } from './wrestling';

interface Trial {
  readonly purpose: string;
  readonly trait: Trait | Refusal;
  readonly difficulty?: number;
  readonly cost?: Cost;
  readonly stake?: Consequence;
  /** What comes of a roll that has no difficulty to meet. */
  readonly anyway?: (fight: Fight, total: number | undefined) => void;
}

function trial(
  fight: ReadonlyFight,
  who: Combatant,
  body: ActBody,
  { purpose, trait, cost, stake, anyway, ...usual }: Trial,
): PlannedAction | Refusal {
  if (isRefusal(trait)) return trait;
  const difficulty =
    body.difficulty === undefined ? usual.difficulty : difficultyOf(fight.ruleset, body.difficulty);
  if (isRefusal(difficulty)) return difficulty;
  const attempt =
    checkCost(fight, who.id, cost) ??
    attemptOf(fight, who.id, { purpose, trait, penalty: actionPenaltyOf(fight, who) }, body);
  if (isRefusal(attempt)) return attempt;

  return {
    play(fight): Step[] {
      pay(fight, who.id, cost);
      payForAttempt(fight, who.id, attempt);
      const thrown = attempt && fight.roll(who.id, attempt);
      if (difficulty !== undefined)
        return [{ do: 'check', who: who.id, purpose, thrown, difficulty, stake: stake ?? { on: 'nothing' } }];
      anyway?.(fight, thrown?.total);
      return [];
    },
  };
}

const traitOr = (
  fight: ReadonlyFight,
  who: Combatant,
  { trait, attribute }: ActBody,
  usual: Trait | Refusal,
) => (trait === undefined ? usual : findTrait(fight.ruleset, fight.sheet(who.id), trait, attribute));

const skill: ActionCheck = (fight, who, body) => {
  const missing = invalid('missing-trait', '/trait', 'Name the skill or attribute to roll.');
  return trial(fight, who, body, { purpose: 'check', trait: traitOr(fight, who, body, missing) });
};

const spell: ActionCheck = (fight, who, body) => {
  const magic = pointWith(fight.ruleset, 'spell');
  const trait = traitOr(fight, who, body, traitFor(fight.ruleset, fight.sheet(who.id), 'spell'));
  if (!isRefusal(trait) && trait.rating === 0)
    return conflict('no-dice', `${fight.name(who.id)} has no dice in ${trait.name}.`);
  return trial(fight, who, body, { purpose: 'spell', trait, cost: magic && { [magic.id]: magic.cost } });
};

const healing: ActionCheck = (fight, who, body, target, actor) => {
  const patient = (target ?? who).id;
  const usual = treatmentFor(fight.ruleset, fight.sheet(who.id), fight.sheet(patient));
  if (isRefusal(usual)) return usual;
  const { kind, cost, difficulty } = usual;
  const treatment = isCorrected(fight.ruleset, 'pauses-hold-references')
    ? { kind }
    : { kind, trait: usual.trait };
  const anyway = (fight: Fight, total?: number): void => heal(fight, who.id, patient, treatment, total);
  if (kind === 'spell' && body.difficulty === undefined)
    return (
      checkCost(fight, who.id, cost) ??
      instantAction((fight) => {
        pay(fight, who.id, cost);
        anyway(fight);
      })
    );
  const trait = traitOr(fight, who, body, usual.trait);
  const overrules =
    (difficulty !== undefined && body.difficulty !== undefined) ||
    (!isRefusal(trait) && trait.attribute !== usual.trait.attribute);
  const refusal = overrules ? gmOnly(actor, 'change what it takes to treat a wound') : undefined;
  if (refusal) return refusal;
  const stake = { on: 'patient', patient, treatment } as const;
  return trial(fight, who, body, { purpose: kind, trait, difficulty, cost, stake, anyway });
};

const ACTION_CHECKS: Readonly<Record<Action, ActionCheck>> = {
  skill,
  spell,
  heal: healing,
  shove,
  grapple,
  escape,
  aim,
  switch: switchWeapon,
  'pick-up': pickUp,
  stand,
  'lie-down': lieDown,
  other: () => ({ play: () => [] }),
};

/** What a weapon is handled for has no other target, so `target` may name the weapon. */
function weaponAsTarget({ target, ...body }: ActBody): ActBody {
  const handles = body.action === 'switch' || body.action === 'pick-up';
  return handles ? { ...body, weapon: body.weapon ?? target } : { ...body, target };
}

export const actCommand: CombatCommand<
  ActBody,
  { who: string; action: Action; target?: string; planned: PlannedAction }
> = {
  command: 'act',

  check(fight, actor, sent) {
    const body = weaponAsTarget(sent);
    const who = whoseTurn(fight, actor, body.combatant);
    if (isRefusal(who)) return who;
    const target = body.target === undefined ? undefined : fight.find(body.target, '/target');
    if (isRefusal(target)) return target;
    const { action = 'skill' } = body;
    const planned = checkAble(fight, who.id) ?? ACTION_CHECKS[action](fight, who, body, target, actor);
    if (isRefusal(planned)) return planned;
    return (
      checkActions(fight, who, planned.free ? 0 : 1) ?? { who: who.id, action, target: target?.id, planned }
    );
  },

  play(fight, { who, action, target, planned }) {
    const { free, weapon } = planned;
    if (!free) spendActions(fight, who);
    if (target !== undefined) fight.involve(target);
    const aimed = target !== undefined && fight.at(target);
    fight.record?.({
      type: 'action-taken',
      ...fight.by(who),
      ...aimed,
      action,
      ...(weapon !== undefined && { weapon }),
    });
    return planned.play(fight);
  },
};
