import { planArrivals } from '../combat/commands/arrivals';
import { checkCombatCommand, pausedEntries } from '../combat/commands/command';
import type { EntrantBody } from '../combat/commands/entrant-body';
import { membersOf, partyOf, type StartBody, startCommand } from '../combat/commands/start-end';
import type { FightEntry, FightScene } from '../combat/fight-scene';
import { ReadonlyFight } from '../combat/readonly-fight';
import { type Combatant, type Encounter, newCombatant, newEncounter } from '../combat/state/encounter';
import type { StoredTotal } from '../combat/state/totals';
import { findEncounter } from '../commands/encounter/rules';
import type { Scene } from '../commands/scene';
import { LIMITS } from '../kernel/limits';
import { gmOnly } from '../kernel/permission';
import { conflict, invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { allOf } from '../kernel/results';
import type { Ruleset } from '../rulesets/ruleset';
import type { Sheet } from '../sheets/sheet';
import { type Conduct, HABITS, USUAL_CONDUCT } from './conduct';
import type { Layout } from './ground';
import { checkPlacing, distanceFor, layOut } from './layout';

export type SimulationScene = FightScene & Pick<Scene, 'actor'>;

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
  readonly entries: readonly FightEntry[];
  readonly conducts: readonly Conduct[];
  readonly layout: Layout | null;
  readonly opening: StartBody;
  readonly maxRounds: number;
}

export function setUp(scene: SimulationScene, request: SimulationRequest): Setup | Refusal {
  const fight = gmOnly(scene.actor, 'simulate a fight') ?? fightFor(scene, request);
  if (isRefusal(fight)) return fight;
  const { order, surprised, maxRounds = LIMITS.simulatedRounds } = request;
  const opening = { order, surprised };
  const namedGap = distanceFor(fight, request.range);
  const distance = request.distance ?? namedGap;
  const conducts =
    checkSides(fight, request) ??
    checkOpening(fight, scene, opening) ??
    checkPlacing(request, request.plans ?? []) ??
    conductsOf(fight, { ...request, distance });
  if (isRefusal(conducts)) return conducts;

  // Nobody watches these fights, so nothing in them is secret, and only those with points to spend are asked.
  const known = <Total extends StoredTotal>(noted: Total | null): Total | null =>
    noted && { ...noted, total: fight.totalOf(noted) };
  const combatants = fight.combatants.map((one, at): Combatant => ({
    ...one,
    secret: false,
    guard: known(one.guard),
    prompts: HABITS[(conducts[at] ?? USUAL_CONDUCT).tactics].spends ? 'ask' : 'never',
  }));
  return {
    ruleset: scene.ruleset,
    index: scene.index,
    encounter: { ...fight.encounter, combatants },
    sheets: combatants.map(({ id }) => ({ ...fight.sheet(id), notes: '' })),
    entries: pausedEntries(fight.encounter).flatMap((index) => scene.entries.get(index) ?? []),
    conducts,
    layout: layOut(fight, conducts, distance ?? 0, namedGap),
    opening,
    maxRounds,
  };
}

/** Other encounters are left out of it, so that someone who is in a real fight can still be tried in this one. */
function fightFor(
  scene: SimulationScene,
  { encounter: id, combatants }: SimulationRequest,
): ReadonlyFight | Refusal {
  const alone = { ...scene, encounters: new Map() };
  if (id !== undefined && combatants === undefined) {
    const encounter = findEncounter(scene, id);
    if (isRefusal(encounter)) return encounter;
    if (encounter.status !== 'ended') return new ReadonlyFight(alone, encounter);
    return conflict('encounter-ended', 'This encounter is over. Give its line-up as "combatants" instead.');
  }
  if (id !== undefined || combatants === undefined)
    return invalid('encounter-or-combatants', '/combatants', 'Give either an "encounter" or "combatants".');

  const empty = newEncounter('simulation', 'Simulation', null);
  const planned = planArrivals(new ReadonlyFight(alone, empty), combatants, (at) => `/combatants/${at}`);
  if (isRefusal(planned)) return planned;
  const { arrivals } = planned;
  const characters = new Map(scene.characters);
  for (const { copy } of arrivals) if (copy) characters.set(copy.id, copy);
  const lineUp = arrivals.map(({ entrant }) => newCombatant(entrant));
  return new ReadonlyFight({ ...alone, characters }, { ...empty, combatants: lineUp });
}

function checkSides(fight: ReadonlyFight, { encounter }: SimulationRequest): Refusal | undefined {
  const sides = new Set(fight.combatants.filter(({ id }) => fight.isAble(id)).map(({ side }) => side));
  if (sides.size > 1) return undefined;
  const pointer = encounter === undefined ? '/combatants' : '/encounter';
  return invalid(
    'no-opponents',
    pointer,
    'A fight needs someone who can act on each of two sides. Check each "side".',
  );
}

function checkOpening(
  fight: ReadonlyFight,
  { actor }: SimulationScene,
  opening: StartBody,
): Refusal | undefined {
  if (fight.state.status === 'preparing') {
    const plan = checkCombatCommand(fight, startCommand, actor, opening);
    return isRefusal(plan) ? plan : undefined;
  }
  const given = opening.order ? 'order' : opening.surprised && 'surprised';
  return (
    given && invalid('opening-after-start', `/${given}`, `This encounter has begun, so leave "${given}" out.`)
  );
}

function conductsOf(fight: ReadonlyFight, request: SimulationRequest): Conduct[] | Refusal {
  const { plans = [] } = request;
  const party = partyOf(fight);
  const followers = allOf(plans.map((plan, at) => membersOf(fight, party, plan.for, `/plans/${at}/for`)));
  if (isRefusal(followers)) return followers;
  return fight.combatants.map(({ id }) =>
    [request, ...plans.filter((_, at) => followers[at]?.includes(id))].reduce<Conduct>(
      (usual, plan) => ({
        tactics: plan.tactics ?? usual.tactics,
        targets: plan.targets ?? usual.targets,
        range: plan.range ?? usual.range,
        distance: plan.distance ?? usual.distance,
        cover: plan.cover ?? usual.cover,
        flees: plan.flees ?? usual.flees,
        usesPowers: plan.usesPowers ?? usual.usesPowers,
      }),
      USUAL_CONDUCT,
    ),
  );
}
