import { gmOnly } from '../campaigns/permission';
import type { Sheet } from '../characters/sheet';
import { type Combatant, type Encounter, newCombatant, newEncounter, type Noted } from '../combat/encounter';
import { Field } from '../combat/field';
import { type EntrantBody, planArrivals } from '../combat/orders/arrivals';
import { checkOrder, pausedEntries } from '../combat/orders/order';
import { membersOf, partyOf, start, type StartBody } from '../combat/orders/start-end';
import { findEncounter } from '../combat/rules';
import { allOf } from '../dice/request';
import { LIMITS } from '../limits';
import { conflict, invalid, isRefusal, type Refusal } from '../refusal';
import type { Ruleset } from '../rulesets/ruleset';
import type { PastEntry, Scene } from '../scene';
import { type Conduct, HABITS, USUAL_CONDUCT } from './conduct';

export type Stage = Pick<Scene, 'actor' | 'ruleset' | 'characters' | 'encounters' | 'entries' | 'index'>;

export interface Plan extends Partial<Conduct> {
  /** A side or a combatant. */
  readonly for: string;
}

export interface SimulationRequest extends Partial<Conduct>, StartBody {
  readonly encounter?: string;
  readonly combatants?: readonly EntrantBody[];
  /** A later plan overrides an earlier one, field by field. */
  readonly plans?: readonly Plan[];
  readonly maxRounds?: number;
}

/** All that a fight starts from, as plain JSON. Its sheets and conducts are in the order of its combatants. */
export interface Setup {
  readonly ruleset: Ruleset;
  readonly index: number;
  readonly encounter: Encounter;
  readonly sheets: readonly Sheet[];
  /** The entries that hold the rolls of a paused command. */
  readonly entries: readonly PastEntry[];
  readonly conducts: readonly Conduct[];
  readonly opening: StartBody;
  readonly maxRounds: number;
}

export function setUp(stage: Stage, request: SimulationRequest): Setup | Refusal {
  const field = gmOnly(stage.actor, 'simulate a fight') ?? fieldFor(stage, request);
  if (isRefusal(field)) return field;
  const { order, surprised, maxRounds = LIMITS.simulatedRounds } = request;
  const opening = { order, surprised };
  const conducts =
    checkSides(field, request) ?? checkOpening(field, stage, opening) ?? conductsOf(field, request);
  if (isRefusal(conducts)) return conducts;

  // Nobody watches these fights, so nothing in them is secret, and only those with points to spend are asked.
  const known = <Total extends Noted>(noted: Total | null): Total | null =>
    noted && { ...noted, total: field.totalOf(noted) };
  const combatants = field.combatants.map((one, at): Combatant => ({
    ...one,
    secret: false,
    guard: known(one.guard),
    prompts: HABITS[(conducts[at] ?? USUAL_CONDUCT).tactics].spends ? 'ask' : 'never',
  }));
  return {
    ruleset: stage.ruleset,
    index: stage.index,
    encounter: { ...field.encounter, combatants },
    sheets: combatants.map(({ id }) => ({ ...field.sheet(id), notes: '' })),
    entries: pausedEntries(field.encounter).flatMap((index) => stage.entries.get(index) ?? []),
    conducts,
    opening,
    maxRounds,
  };
}

/** Other encounters are left out of it, so that someone who is in a real fight can still be tried in this one. */
function fieldFor(stage: Stage, { encounter: id, combatants }: SimulationRequest): Field | Refusal {
  const setting = { ...stage, encounters: new Map() };
  if (id !== undefined && combatants === undefined) {
    const encounter = findEncounter(stage, id);
    if (isRefusal(encounter)) return encounter;
    if (encounter.status !== 'ended') return new Field(setting, encounter);
    return conflict('encounter-ended', 'This encounter is over. Give its line-up as "combatants" instead.');
  }
  if (id !== undefined || combatants === undefined)
    return invalid('encounter-or-combatants', '/combatants', 'Give either an "encounter" or "combatants".');

  const empty = newEncounter('simulation', 'Simulation', null);
  const arrivals = planArrivals(new Field(setting, empty), combatants, (at) => `/combatants/${at}`);
  if (isRefusal(arrivals)) return arrivals;
  const characters = new Map(stage.characters);
  for (const { copy } of arrivals) if (copy) characters.set(copy.id, copy);
  const lineUp = arrivals.map(({ entrant }) => newCombatant(entrant));
  return new Field({ ...setting, characters }, { ...empty, combatants: lineUp });
}

function checkSides(field: Field, { encounter }: SimulationRequest): Refusal | undefined {
  const sides = new Set(field.combatants.filter(({ id }) => field.isAble(id)).map(({ side }) => side));
  if (sides.size > 1) return undefined;
  const pointer = encounter === undefined ? '/combatants' : '/encounter';
  return invalid(
    'no-opponents',
    pointer,
    'A fight needs someone who can act on each of two sides. Check each "side".',
  );
}

function checkOpening(field: Field, { actor }: Stage, opening: StartBody): Refusal | undefined {
  if (field.state.status === 'preparing') {
    const plan = checkOrder(field, start, actor, opening);
    return isRefusal(plan) ? plan : undefined;
  }
  const given = opening.order ? 'order' : opening.surprised && 'surprised';
  return (
    given && invalid('opening-after-start', `/${given}`, `This encounter has begun, so leave "${given}" out.`)
  );
}

function conductsOf(field: Field, request: SimulationRequest): Conduct[] | Refusal {
  const { plans = [] } = request;
  const party = partyOf(field);
  const followers = allOf(plans.map((plan, at) => membersOf(field, party, plan.for, `/plans/${at}/for`)));
  if (isRefusal(followers)) return followers;
  return field.combatants.map(({ id }) =>
    [request, ...plans.filter((_, at) => followers[at]?.includes(id))].reduce<Conduct>(
      (
        usual,
        { tactics = usual.tactics, targets = usual.targets, range = usual.range, cover = usual.cover },
      ) => ({
        tactics,
        targets,
        range,
        cover,
      }),
      USUAL_CONDUCT,
    ),
  );
}
