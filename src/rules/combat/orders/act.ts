import { gmOnly } from '../../campaigns/permission';
import { findTrait } from '../../characters/find-trait';
import { treatmentFor } from '../../characters/healing';
import { type Trait, traitFor } from '../../characters/traits';
import { pointWith } from '../../dice/points';
import { conflict, invalid, isRefusal, type Refusal } from '../../refusal';
import { difficultyOf } from '../../resolution/outcome';
import { isCorrected } from '../../revisions';
import {
  attemptOf,
  burdenOf,
  checkAble,
  checkActions,
  checkCost,
  type Cost,
  pay,
  payForAttempt,
  spend,
  whoseTurn,
} from '../actions';
import type { Combatant } from '../encounter';
import type { Field } from '../field';
import type { Fight } from '../fight';
import { heal } from '../steps/check';
import type { Stake, Step } from '../steps/step';
import { type ActBody, type Action, type ActionCheck, type Doing, simply } from './doing';
import { aim, lieDown, pickUp, stand, switchWeapon } from './handling';
import type { Order } from './order';
import { escape, grapple, shove } from './wrestling';

interface Trial {
  readonly purpose: string;
  readonly trait: Trait | Refusal;
  readonly difficulty?: number;
  readonly cost?: Cost;
  readonly stake?: Stake;
  /** What comes of a roll that has no difficulty to meet. */
  readonly anyway?: (fight: Fight, total: number | undefined) => void;
}

function trial(
  field: Field,
  who: Combatant,
  body: ActBody,
  { purpose, trait, cost, stake, anyway, ...usual }: Trial,
): Doing | Refusal {
  if (isRefusal(trait)) return trait;
  const difficulty =
    body.difficulty === undefined ? usual.difficulty : difficultyOf(field.game, body.difficulty);
  if (isRefusal(difficulty)) return difficulty;
  const attempt =
    checkCost(field, who.id, cost) ??
    attemptOf(field, who.id, { purpose, trait, burden: burdenOf(field, who) }, body);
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

const traitOr = (field: Field, who: Combatant, { trait, attribute }: ActBody, usual: Trait | Refusal) =>
  trait === undefined ? usual : findTrait(field.game, field.sheet(who.id), trait, attribute);

const skill: ActionCheck = (field, who, body) => {
  const missing = invalid('missing-trait', '/trait', 'Name the skill or attribute to roll.');
  return trial(field, who, body, { purpose: 'check', trait: traitOr(field, who, body, missing) });
};

const spell: ActionCheck = (field, who, body) => {
  const magic = pointWith(field.game, 'spell');
  const trait = traitOr(field, who, body, traitFor(field.game, field.sheet(who.id), 'spell'));
  if (!isRefusal(trait) && trait.rating === 0)
    return conflict('no-dice', `${field.name(who.id)} has no dice in ${trait.name}.`);
  return trial(field, who, body, { purpose: 'spell', trait, cost: magic && { [magic.id]: magic.cost } });
};

const healing: ActionCheck = (field, who, body, target, actor) => {
  const patient = (target ?? who).id;
  const usual = treatmentFor(field.game, field.sheet(who.id), field.sheet(patient));
  if (isRefusal(usual)) return usual;
  const { kind, cost, difficulty } = usual;
  const treatment = isCorrected(field.game, 'pauses-hold-references')
    ? { kind }
    : { kind, trait: usual.trait };
  const anyway = (fight: Fight, total?: number): void => heal(fight, who.id, patient, treatment, total);
  if (kind === 'spell' && body.difficulty === undefined)
    return (
      checkCost(field, who.id, cost) ??
      simply((fight) => {
        pay(fight, who.id, cost);
        anyway(fight);
      })
    );
  const trait = traitOr(field, who, body, usual.trait);
  const overrules =
    (difficulty !== undefined && body.difficulty !== undefined) ||
    (!isRefusal(trait) && trait.attribute !== usual.trait.attribute);
  const refusal = overrules ? gmOnly(actor, 'change what it takes to treat a wound') : undefined;
  if (refusal) return refusal;
  const stake = { on: 'patient', patient, treatment } as const;
  return trial(field, who, body, { purpose: kind, trait, difficulty, cost, stake, anyway });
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

export const act: Order<ActBody, { who: string; action: Action; target?: string; doing: Doing }> = {
  command: 'act',

  check(field, actor, sent) {
    const body = weaponAsTarget(sent);
    const who = whoseTurn(field, actor, body.combatant);
    if (isRefusal(who)) return who;
    const target = body.target === undefined ? undefined : field.find(body.target, '/target');
    if (isRefusal(target)) return target;
    const { action = 'skill' } = body;
    const doing = checkAble(field, who.id) ?? ACTION_CHECKS[action](field, who, body, target, actor);
    if (isRefusal(doing)) return doing;
    return checkActions(field, who, doing.free ? 0 : 1) ?? { who: who.id, action, target: target?.id, doing };
  },

  play(fight, { who, action, target, doing }) {
    const { free, weapon } = doing;
    if (!free) spend(fight, who);
    if (target !== undefined) fight.involve(target);
    const aimed = target !== undefined && fight.at(target);
    fight.record?.({
      type: 'action-taken',
      ...fight.by(who),
      ...aimed,
      action,
      ...(weapon !== undefined && { weapon }),
    });
    return doing.play(fight);
  },
};
