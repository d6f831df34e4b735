import type { ModifierFields } from '../../dice/request';
import { Faults } from '../../kernel/faults';
import { defined, isObject } from '../../kernel/objects';
import { gmOnly } from '../../kernel/permission';
import { conflict, invalid, invalidFields, isRefusal, pointerStep, type Refusal } from '../../kernel/refusal';
import { isCorrected } from '../../kernel/revisions';
import type { HealthDescription } from '../../sheets/creation/description';
import { reviseHealth } from '../../sheets/creation/revise-health';
import { maxPoints } from '../../sheets/derived';
import type { SheetChange } from '../../sheets/events';
import { hasCondition, healthChanges, HELD, isWorseOff } from '../../sheets/health';
import { changePoints, MAX_POINTS, pointKindNamed, pointsOf } from '../../sheets/points';
import type { Sheet } from '../../sheets/sheet';
import { reviseDamage } from '../../sheets/vehicles/build';
import { actionsLeft as actionsStillLeft } from '../actions';
import { expire } from '../expire';
import type { ReadonlyFight } from '../readonly-fight';
import { appear } from '../secrecy';
import type { Combatant, PromptMode } from '../state/encounter';
import { seating } from '../turn-order';
import { endTurn, recordIfOut, startTurn } from '../turns';
import { convoyOf } from '../vehicles/seats';
import { place, PLACE_FIELDS, type PlaceFields, type Placement, planPlacement } from './adjust-vehicles';
import { checkEntrant, checkFree, sideNamed } from './arrivals';
import { checkNoPause, type CombatCommand, type ForCombatant } from './command';
import { NOT_OFFERED } from './offers';
import { askAgain, checkMayIntervene, namedOrActive } from './roster';
import { orderNamed } from './start-end';

export interface AdjustBody extends ForCombatant, PlaceFields, Omit<HealthDescription, 'rested'> {
  readonly reason: string;
  /** The points to set, by kind. The kinds that house rules add may stand beside the usual ones, or under `other`. */
  readonly points?: Readonly<Record<string, unknown>>;
  readonly side?: string;
  readonly secret?: boolean;
  readonly unseen?: boolean;
  readonly initiativeModifiers?: readonly ModifierFields[];
  readonly prompts?: PromptMode;
  readonly actionsLeft?: number;
  /** Gives the combatant the turn. */
  readonly active?: boolean;
  readonly order?: readonly string[];
}

const SHEET_FIELDS = ['wound', 'hitPoints', 'conditions', 'deathRolls', 'points'] as const;
const TURN_FIELDS = ['actionsLeft', 'active', 'order'] as const;
const FIELDS = [
  ...SHEET_FIELDS,
  ...TURN_FIELDS,
  ...PLACE_FIELDS,
  'side',
  'secret',
  'unseen',
  'prompts',
  'initiativeModifiers',
] as const;

export interface Ruling {
  readonly who: Combatant;
  readonly body: AdjustBody;
  readonly fields: readonly string[];
  readonly changes: readonly SheetChange[];
  readonly order: readonly string[];
  readonly placement: Placement;
}

export const adjustCommand: CombatCommand<AdjustBody, Ruling> = {
  offers: NOT_OFFERED,
  when: 'unfinished',

  check(fight, actor, body) {
    const who = gmOnly(actor, 'overrule the rules') ?? checkMayIntervene(fight) ?? namedOrActive(fight, body);
    if (isRefusal(who)) return who;
    const fields = FIELDS.filter((name) => body[name] !== undefined);
    if (fields.length === 0)
      return invalid('nothing-to-adjust', '', `Give something to set: ${FIELDS.join(', ')}.`);
    const placement = checkTiming(fight, who, body) ?? planPlacement(fight, who, body);
    if (isRefusal(placement)) return placement;
    const changes =
      convoyOf(fight, who.id)
        .map((id) => checkEntrant(fight, fight.sheet(id), body))
        .find(isRefusal) ?? sheetChanges(fight, fight.sheet(who.id), body);
    if (isRefusal(changes)) return changes;
    const order = orderNamed(fight, body.order ?? []);
    return isRefusal(order) ? order : { who, body, fields, changes, order, placement };
  },

  play(fight, { who: { id }, body, fields, changes, order, placement }) {
    const { secret, unseen, prompts, initiativeModifiers, actionsLeft, reason } = body;
    const [wasAble, before] = [fight.isAble(id), fight.sheet(id)];
    const movesHitPoints =
      changes.some(({ type }) => type === 'hit-points-changed') &&
      isCorrected(fight.ruleset, 'set-wounds-hide-hit-points');
    if (!before.open && (body.hitPoints !== undefined || body.points || movesHitPoints)) fight.hide();
    if (unseen === false) appear(fight, id);
    fight.recordBy(id, { type: 'combatant-adjusted', reason, fields });
    fight.apply(changes);
    const side = body.side === undefined ? undefined : sideNamed(fight.combatants, body.side);
    fight.update(id, defined({ side, secret, prompts, initiativeModifiers }));
    if (unseen) for (const one of convoyOf(fight, id)) fight.update(one, { unseen });
    place(fight, id, placement);
    if (!hasCondition(fight.sheet(id), HELD)) fight.update(id, { hold: null });
    if (isWorseOff(fight.ruleset, before, fight.sheet(id))) expire(fight, { hurt: id });
    recordIfOut(fight, id, wasAble);
    if (order.length > 0) fight.set({ order: seating(fight.state.order, order), rolledOrder: false });

    const steps = askAgain(fight);
    const takesTurn = body.active === true && fight.state.active !== id && fight.isAble(id);
    if (takesTurn) {
      while (fight.state.active !== null) endTurn(fight);
      startTurn(fight, id);
    }
    if (body.active === false && fight.state.active === id) endTurn(fight);
    if (actionsLeft !== undefined) {
      const who = fight.combatant(id);
      const declared = Math.max(who.used + actionsStillLeft(fight, who), actionsLeft);
      fight.update(id, { declared, used: declared - actionsLeft });
    }
    return takesTurn ? [] : steps;
  },
};

function checkTiming(fight: ReadonlyFight, who: Combatant, body: AdjustBody): Refusal | undefined {
  const { status, pause } = fight.state;
  const gives = (names: readonly (keyof AdjustBody)[]): boolean =>
    names.some((name) => body[name] !== undefined);
  if (status === 'running')
    return pause?.prompt.kind !== 'next' && gives(['secret', 'unseen', 'active'])
      ? checkNoPause(fight)
      : undefined;
  if (gives(TURN_FIELDS)) return conflict('encounter-not-started', 'There are no turns until "start".');
  return gives(SHEET_FIELDS) ? checkFree(fight, fight.sheet(who.id)) : undefined;
}

function sheetChanges({ ruleset }: ReadonlyFight, sheet: Sheet, body: AdjustBody): SheetChange[] | Refusal {
  const faults = new Faults();
  const touchesHealth = SHEET_FIELDS.some((name) => name !== 'points' && body[name] !== undefined);
  const revise = sheet.vehicle ? reviseDamage : reviseHealth;
  const changes = touchesHealth
    ? healthChanges(sheet, { damaged: undefined, ...revise(ruleset, sheet, body, faults, '') })
    : [];
  const wanted = new Map<string, number>();
  for (const { typed, count, pointer } of pointsToSet(body.points ?? {}, '/points')) {
    const kind = faults.take(pointKindNamed(ruleset, typed, pointer));
    if (kind === undefined) continue;
    const most = maxPoints(ruleset, sheet, kind) ?? MAX_POINTS;
    if (typeof count === 'number' && Number.isInteger(count) && count >= 0 && count <= most)
      wanted.set(kind, count);
    else faults.add(pointer, `Give a whole number from 0 to ${most}.`);
  }
  for (const [kind, count] of wanted)
    changes.push(...changePoints(sheet, kind, count - pointsOf(sheet, kind)));
  return faults.all.length > 0 ? invalidFields('invalid-adjustment', faults.all) : changes;
}

function pointsToSet(
  points: Readonly<Record<string, unknown>>,
  at: string,
): { typed: string; count: unknown; pointer: string }[] {
  return Object.keys(points)
    .sort()
    .flatMap((typed) => {
      const [count, pointer] = [points[typed], at + pointerStep(typed)];
      return pointer === '/points/other' && isObject(count)
        ? pointsToSet(count, pointer)
        : { typed, count, pointer };
    });
}
