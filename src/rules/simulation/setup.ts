import { arrive, planArrivals } from '../combat/commands/arrivals';
import { checkCombatCommand, pausedEntries } from '../combat/commands/command';
import type { EntrantBody } from '../combat/commands/entrant-body';
import { membersOf, partyOf, type StartBody, startCommand } from '../combat/commands/start-end';
import { Fight } from '../combat/fight';
import type { FightEntry, FightScene } from '../combat/fight-scene';
import { ReadonlyFight } from '../combat/readonly-fight';
import { type Combatant, type Encounter, newEncounter } from '../combat/state/encounter';
import type { StoredTotal } from '../combat/state/totals';
import { findEncounter } from '../commands/encounter/rules';
import type { Scene } from '../commands/scene';
import { DiceRoller } from '../dice/dice-roller';
import { drawFrom } from '../dice/faces';
import { LIMITS } from '../kernel/limits';
import { gmOnly } from '../kernel/permission';
import { conflict, invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { allOf } from '../kernel/results';
import type { Ruleset } from '../rulesets/ruleset';
import type { Sheet } from '../sheets/sheet';
import { type Conduct, HABITS, USUAL_CONDUCT } from './conduct';
import { beastsIn, isFighter } from './fighters';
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
    // A quarry turns to fight.
    motion: one.motion && { ...one.motion, chase: null },
    prompts:
      HABITS[(conducts[at] ?? USUAL_CONDUCT).tactics].spends && !fight.sheet(one.id).vehicle
        ? 'ask'
        : 'never',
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

/** The names of a line-up's mounts, crews and teams. Each fills a seat, so too many are refused before any is looked up. */
export function companionsIn(combatants: readonly EntrantBody[]): string[] | Refusal {
  const names = combatants.flatMap(({ mount, crew = [], team = [] }) => [
    ...(mount === undefined ? [] : [mount]),
    ...crew.map(({ character }) => character),
    ...team,
  ]);
  return names.length < LIMITS.combatants
    ? names
    : invalid('too-many-combatants', '/combatants', `An encounter may have ${LIMITS.combatants} combatants.`);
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
  const gathered = new Fight(alone, empty, new DiceRoller(drawFrom([]), 'seed'));
  arrive(gathered, planned);
  const lineUp = gathered.combatants;
  const characters = new Map(lineUp.map(({ id }) => [id, gathered.sheet(id)]));
  return new ReadonlyFight({ ...alone, characters }, { ...empty, combatants: lineUp });
}

function checkSides(fight: ReadonlyFight, { encounter }: SimulationRequest): Refusal | undefined {
  const beasts = beastsIn(fight);
  const sides = new Set(
    fight.combatants.filter(({ id }) => isFighter(fight, id, beasts)).map(({ side }) => side),
  );
  if (sides.size > 1) return undefined;
  const pointer = encounter === undefined ? '/combatants' : '/encounter';
  const hint = fight.combatants.some(({ id }) => fight.sheet(id).vehicle)
    ? ' A vehicle needs a "crew", and a ship a weapon too.'
    : '';
  return invalid(
    'no-opponents',
    pointer,
    `A fight needs someone who can act on each of two sides. Check each "side".${hint}`,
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

/** Whom a plan is for. A vehicle or a mount also follows the plan of whoever steers it. */
function followersOf(
  fight: ReadonlyFight,
  party: string,
  plan: Plan,
  pointer: string,
): Set<string> | Refusal {
  const members = membersOf(fight, party, plan.for, pointer);
  if (isRefusal(members)) return members;
  const steered = members.flatMap((id) => {
    const { aboard } = fight.combatant(id);
    return aboard?.station === 'pilot' || aboard?.station === 'rider' ? aboard.carrier : [];
  });
  const named = fight.combatants.some(({ motion }) => motion) ? fight.find(plan.for, pointer) : undefined;
  const vehicle = named && !isRefusal(named) && fight.sheet(named.id).vehicle ? [named.id] : [];
  return new Set([...members, ...steered, ...vehicle]);
}

function conductsOf(fight: ReadonlyFight, request: SimulationRequest): Conduct[] | Refusal {
  const { plans = [] } = request;
  const party = partyOf(fight);
  const followers = allOf(plans.map((plan, at) => followersOf(fight, party, plan, `/plans/${at}/for`)));
  if (isRefusal(followers)) return followers;
  return fight.combatants.map(({ id }) =>
    [request, ...plans.filter((_, at) => followers[at]?.has(id))].reduce<Conduct>(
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
