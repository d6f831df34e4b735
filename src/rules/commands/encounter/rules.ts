import { arrive, type LineUp, planArrivals } from '../../combat/commands/arrivals';
import { checkCombatCommand, type CombatCommand, pausedEntries } from '../../combat/commands/command';
import type { EditBody } from '../../combat/commands/edit';
import type { EntrantBody } from '../../combat/commands/entrant-body';
import { KIND_PREFIX } from '../../combat/commands/history';
import { Fight } from '../../combat/fight';
import { ReadonlyFight } from '../../combat/readonly-fight';
import { unseenNamedIn } from '../../combat/secrecy';
import { type Encounter, newEncounter, type PromptMode } from '../../combat/state/encounter';
import { runAgenda } from '../../combat/steps/agenda';
import { summarizeFight } from '../../combat/summary';
import { tellFight } from '../../combat/tell';
import { LIMITS } from '../../kernel/limits';
import { entryNeed, type Need, SHEETS, type Visibility } from '../../kernel/log';
import { nameKey } from '../../kernel/names';
import { defined } from '../../kernel/objects';
import { checkVersion, gmOnly, isGm } from '../../kernel/permission';
import { conflict, isRefusal, notFound, Refusal } from '../../kernel/refusal';
import { isCorrected } from '../../kernel/revisions';
import { type Event, eventOf } from '../events';
import type { Rule } from '../rule';
import type { CampaignState, Scene } from '../scene';
import { checkUnaided } from '../strict';

/** Stands for the id of the only unfinished encounter. */
export const CURRENT = 'current';

export interface ForEncounter {
  readonly encounter: string;
  readonly ifVersion?: number;
}

const unfinished = ({ encounters }: Pick<CampaignState, 'encounters'>): Encounter[] =>
  [...encounters.values()].filter(({ status }) => status !== 'ended');

const encounterRefs = (id: string): Need[] =>
  nameKey(id) === CURRENT ? [SHEETS] : [SHEETS, { kind: 'encounter', id }];

/** Only the game master finds a draft, and it is `current` only while there is nothing else. */
export function findEncounter(state: Pick<Scene, 'encounters' | 'actor'>, id: string): Encounter | Refusal {
  const isKnown = ({ draft }: Encounter): boolean => !draft || isGm(state.actor);
  if (nameKey(id) !== CURRENT) {
    const found = state.encounters.get(id);
    return found && isKnown(found)
      ? found
      : notFound('no-such-encounter', `There is no encounter "${id}" in this campaign.`);
  }
  const known = unfinished(state).filter(isKnown);
  const [only, another] = known.every(({ draft }) => draft) ? known : known.filter(({ draft }) => !draft);
  if (another)
    return conflict('several-encounters', 'Several encounters are unfinished. Name one by its id.');
  return only ?? notFound('no-such-encounter', 'No encounter is unfinished.');
}

const narrated = {
  visibility: (_scene: unknown, _plan: unknown, events: readonly Event[]): Visibility =>
    events.at(-1)?.type === 'secrets-kept' ? 'blind' : 'public',
  tell: tellFight,
  summarize: summarizeFight,
};

/** Puts one of an encounter's commands on the write path. */
export function ruleOf<Body extends object, Plan>(
  name: string,
  combatCommand: CombatCommand<Body, Plan>,
): Rule<
  Body & ForEncounter,
  { encounter: Encounter; plan: Plan; notes?: readonly string[]; unseen: readonly string[] }
> {
  return {
    ...narrated,
    kind: KIND_PREFIX + name,

    needs(command, scene) {
      const encounter = findEncounter(scene, command.encounter);
      const more = isRefusal(encounter)
        ? []
        : [...pausedEntries(encounter).map(entryNeed), ...(combatCommand.needs?.(encounter, scene) ?? [])];
      return [...encounterRefs(command.encounter), ...more];
    },

    check(scene, command) {
      const encounter = findEncounter(scene, command.encounter);
      if (isRefusal(encounter)) return encounter;
      const fight = new ReadonlyFight(scene, encounter, scene.actor);
      const plan =
        checkVersion(encounter, command.ifVersion) ??
        checkUnaided(scene, command) ??
        checkCombatCommand(fight, combatCommand, scene.actor, command);
      if (isRefusal(plan)) return withWhoseTurn(fight, plan);
      const notes = isCorrected(scene.ruleset, 'unused-fields-are-noted')
        ? combatCommand.unused?.(fight, command, plan)
        : undefined;
      return { encounter, plan, notes, unseen: isGm(scene.actor) ? unseenNamedIn(fight, command) : [] };
    },

    notes: ({ notes = [] }) => notes,

    rollerNamed(scene, { encounter }, typed) {
      const who = new ReadonlyFight(scene, encounter).find(typed, '');
      return isRefusal(who) || !isCorrected(scene.ruleset, 'ids-before-names') ? undefined : who.id;
    },

    play(scene, { encounter, plan, unseen }, dice) {
      const fight = new Fight(scene, encounter, dice);
      const steps = combatCommand.play(fight, plan);
      if (combatCommand.final) return withClock(fight, fight.close(false));
      runAgenda(fight, steps);
      if (unseen.some((id) => fight.has(id) && fight.combatant(id).unseen)) fight.hide();
      fight.set({ lastCommand: scene.index });
      return fight.close(true);
    },
  };
}

/** A fight that ends moves the campaign's clock on by the rounds that it began. */
function withClock({ ruleset, combat, state }: ReadonlyFight, events: Event[]): Event[] {
  const hasLasted = state.round > 0 && eventOf(events, 'encounter-ended');
  if (!hasLasted || !isCorrected(ruleset, 'fights-advance-the-clock')) return events;
  return [{ type: 'clock-advanced', seconds: state.round * combat.roundSeconds }, ...events];
}

function withWhoseTurn(fight: ReadonlyFight, refusal: Refusal): Refusal {
  const { active } = fight.state;
  if (refusal.kind !== 'conflict' || active === null || !fight.isKnown(active)) return refusal;
  return refusal.followedBy(`It is ${fight.name(active)}'s turn.`);
}

export interface CreateEncounter {
  readonly id: string;
  readonly name?: string;
  readonly draft?: boolean;
  readonly askWildOnes?: boolean;
  readonly prompts?: PromptMode;
  readonly combatants?: readonly EntrantBody[];
}

export const createEncounter: Rule<
  CreateEncounter,
  { encounter: Encounter; arrivals: LineUp; settings: EditBody }
> = {
  ...narrated,
  kind: `${KIND_PREFIX}create`,
  needs: () => [SHEETS],

  check(scene, { id, name = 'Encounter', prompts, draft, askWildOnes, combatants = [] }) {
    const refusal = gmOnly(scene.actor, 'set up an encounter');
    if (refusal) return refusal;
    if (unfinished(scene).length >= LIMITS.unfinishedEncounters)
      return conflict(
        'too-many-encounters',
        `A campaign may have ${LIMITS.unfinishedEncounters} unfinished encounters. End some first.`,
      );
    const encounter = newEncounter(id, name, prompts ?? null);
    const arrivals = planArrivals(
      new ReadonlyFight(scene, encounter),
      combatants,
      (at) => `/combatants/${at}`,
    );
    return isRefusal(arrivals)
      ? arrivals
      : { encounter, arrivals, settings: defined({ draft, askWildOnes }) };
  },

  play(scene, { encounter, arrivals, settings }, dice) {
    const fight = new Fight(scene, encounter, dice);
    fight.record({ type: 'encounter-created', name: encounter.name, prompts: encounter.prompts });
    fight.set(settings);
    arrive(fight, arrivals);
    return fight.close(false);
  },
};
