import type { RollSpec } from '../../dice/roll';
import { inChat } from '../../kernel/chat';
import { isGm } from '../../kernel/permission';
import { conflict, invalid, isRefusal, Refusal } from '../../kernel/refusal';
import type { RollExtras } from '../../sheets/attempt';
import { forcedTraitRoll } from '../../sheets/rolls';
import { rulesOfVehicles } from '../../sheets/vehicles/vehicle';
import { actionPenaltyOf, pay, planActionRoll } from '../action-rolls';
import { readyToAct } from '../actions';
import { Fight } from '../fight';
import { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import { CHASE_RANGES, type ChaseRange } from '../state/seat';
import { chaseBetween, checkControl, motionOf, setMotion } from '../vehicles/motion';
import { involveTogether, steer } from '../vehicles/piloting';
import { type Runner, runnerOf } from '../vehicles/runners';
import { conveyanceOf, mountOf, stationFor } from '../vehicles/seats';
import type { CombatCommand, ForCombatant } from './command';
import { foesOf, type Offer, onOwnTurn } from './offers';
import { checkPointsOfMount } from './riding';

export interface ChaseBody extends ForCombatant, RollExtras {
  /** The other side. It may be left out while the combatant is in one chase. */
  readonly target?: string;
  /** Where a new chase starts; `medium` by default. */
  readonly range?: Exclude<ChaseRange, 'point-blank'>;
  /** Whether the combatant is the quarry. By default it is the pursuer of a new chase, and keeps its part in an old one. */
  readonly flee?: boolean;
}

export interface ChasePlan {
  readonly who: Combatant;
  readonly own: string;
  readonly rival: Runner;
  readonly flees: boolean;
  readonly range: ChaseRange;
  readonly roller: string;
  readonly spec: RollSpec;
}

/** One exchange of a chase: both sides roll, and the winner moves the range by one band. */
export const chaseCommand: CombatCommand<ChaseBody, ChasePlan> = {
  offers: onOwnTurn(chasesOf),

  check(fight, actor, body) {
    const rules = rulesOfVehicles(fight.ruleset);
    const who = isRefusal(rules) ? rules : readyToAct(fight, actor, body.combatant, 1);
    if (isRefusal(who)) return who;
    const piloted = who.aboard && mountOf(who) === undefined ? stationFor(fight, who, 'pilot') : undefined;
    if (isRefusal(piloted)) return piloted;
    const own = who.aboard?.carrier ?? who.id;
    const other = checkControl(fight, own) ?? rivalOf(fight, own, body.target);
    if (isRefusal(other)) return other;
    if (motionOf(fight, own).chasedIn === fight.state.round)
      return conflict('already-moved', `${fight.name(own)} has rolled for a chase in this turn.`);

    const old = chaseBetween(fight, own, other);
    if (old && (body.range ?? old.range) !== old.range && !isGm(actor))
      return invalid(
        'invalid-chase',
        '/range',
        `This chase is at ${old.range} range, and only the game master may reset that.`,
      );
    const { roller } = runnerOf(fight, own, other);
    if (!roller) return conflict('cannot-move', `${fight.name(own)} has no Move.`);
    const penalty = roller.id === who.id ? actionPenaltyOf(fight, who) : { actions: 1, effects: [] };
    const spec =
      (roller.id === who.id ? undefined : checkPointsOfMount(fight, actor, roller.id, body)) ??
      planActionRoll(
        fight,
        roller.id,
        { purpose: 'chase', trait: roller.trait, effects: roller.effects, penalty },
        body,
      );
    if (isRefusal(spec)) return spec;
    const [flees, range] = [body.flee ?? old?.pursuer === other, body.range ?? old?.range ?? 'medium'];
    return { who, own, rival: runnerOf(fight, other, own), flees, range, roller: roller.id, spec };
  },

  play(fight, { who, own, rival, flees, range, roller, spec }) {
    involveTogether(fight, [own, roller, rival.id, rival.roller?.id ?? rival.id]);
    steer(fight, who, own, 1);
    setMotion(fight, own, { chasedIn: fight.state.round });
    pay(fight, roller, spec.points);
    const lead = fight.roll(roller, spec).total - rollRival(fight, rival);

    const [pursuer, quarry] = flees ? [rival.id, own] : [own, rival.id];
    const winner = lead === 0 ? null : lead > 0 ? own : rival.id;
    const shift = winner === null ? 0 : winner === pursuer ? -1 : 1;
    const next = CHASE_RANGES[Math.max(0, CHASE_RANGES.indexOf(range) + shift)] ?? null;
    if (motionOf(fight, quarry).chase?.quarry === pursuer) setMotion(fight, quarry, { chase: null });
    setMotion(fight, pursuer, { chase: next && { quarry, range: next } });
    fight.recordBy(pursuer, { type: 'chase-rolled', ...fight.at(quarry), winner, range: next });
    return [];
  },
};

function rollRival(fight: Fight, { roller }: Runner): number {
  if (!roller) return -Infinity;
  const { id, trait, effects } = roller;
  return fight.rollForced(
    id,
    forcedTraitRoll(fight.ruleset, fight.sheet(id), trait, {
      purpose: 'chase',
      effects,
      encounter: fight.id,
    }),
  ).total;
}

/** Those whom a runner is in a chase with, its own quarry first. */
function rivalsOf(fight: ReadonlyFight, own: string): string[] {
  const { chase } = motionOf(fight, own);
  const pursuers = fight.combatants.filter(({ motion }) => motion?.chase?.quarry === own).map(({ id }) => id);
  return [...(chase ? [chase.quarry] : []), ...pursuers].filter((id) => fight.isKnown(id));
}

function rivalOf(fight: ReadonlyFight, own: string, typed: string | undefined): string | Refusal {
  const [only, another] = typed === undefined ? rivalsOf(fight, own) : [typed];
  if (only === undefined || another !== undefined)
    return invalid('missing-target', '/target', 'Name the "target" to chase, or to flee from.');
  const named = fight.find(only, '/target');
  if (isRefusal(named)) return named;
  const other = conveyanceOf(fight, named.id);
  return other === own
    ? invalid(
        'invalid-chase',
        '/target',
        `Name something other than ${fight.name(own)} and what goes with it.`,
      )
    : other;
}

/** `available` lists new chases with only this many foes, though anyone may be chased. */
const MAX_OFFERED = 3;

/** A new chase is offered only to a pilot or a rider, to keep the list short in a fight on foot. */
function chasesOf(fight: ReadonlyFight, who: Combatant): Offer<ChaseBody>[] {
  if (!fight.ruleset.vehicles) return [];
  const own = conveyanceOf(fight, who.id);
  const offer = (target: string, flee: boolean): Offer<ChaseBody> => ({
    body: { combatant: who.id, target, flee },
    actions: 1,
    text: `${flee ? 'Flee from' : 'Chase'} ${inChat(fight.name(target))}`,
  });
  const rivals = rivalsOf(fight, own);
  const foes = who.aboard
    ? foesOf(fight, who).filter(({ id, aboard }) => !aboard && !rivals.includes(id))
    : [];
  return [
    ...rivals.map((id) => offer(id, motionOf(fight, own).chase?.quarry !== id)),
    ...foes.slice(0, MAX_OFFERED).flatMap(({ id }) => [offer(id, false), offer(id, true)]),
  ];
}
