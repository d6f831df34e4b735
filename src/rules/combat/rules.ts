import { checkVersion, gmOnly } from '../campaigns/permission';
import type { Event } from '../events';
import { LIMITS } from '../limits';
import { nameKey } from '../names';
import { conflict, isRefusal, notFound, Refusal } from '../refusal';
import { isCorrected } from '../revisions';
import { type Ref, type Rule, SHEETS, type Visibility } from '../rule';
import type { State } from '../scene';
import { type Encounter, newEncounter, type PromptMode } from './encounter';
import { Field } from './field';
import { Fight } from './fight';
import { type Arrival, arrive, type EntrantBody, planArrivals } from './orders/arrivals';
import { checkOrder, type Order, pausedEntries } from './orders/order';
import { entryRef, KIND_PREFIX } from './orders/trail';
import { drain } from './steps/agenda';
import { summarize } from './summary';
import { tell } from './tell';

/** Stands for the id of the only unfinished encounter. */
export const CURRENT = 'current';

export interface ForEncounter {
  readonly encounter: string;
  readonly ifVersion?: number;
}

const unfinished = ({ encounters }: Pick<State, 'encounters'>): Encounter[] =>
  [...encounters.values()].filter(({ status }) => status !== 'ended');

const encounterRefs = (id: string): Ref[] =>
  nameKey(id) === CURRENT ? [SHEETS] : [SHEETS, { kind: 'encounter', id }];

export function findEncounter(state: Pick<State, 'encounters'>, id: string): Encounter | Refusal {
  if (nameKey(id) !== CURRENT)
    return (
      state.encounters.get(id) ??
      notFound('no-such-encounter', `There is no encounter "${id}" in this campaign.`)
    );
  const [only, another] = unfinished(state);
  if (another)
    return conflict('several-encounters', 'Several encounters are unfinished. Name one by its id.');
  return only ?? notFound('no-such-encounter', 'No encounter is unfinished.');
}

const narrated = {
  visibility: (_scene: unknown, _plan: unknown, events: readonly Event[]): Visibility =>
    events.at(-1)?.type === 'secrets-kept' ? 'blind' : 'public',
  tell,
  summarize,
};

/** Puts one of an encounter's commands on the write path. */
export function ruleOf<Body, Plan>(
  order: Order<Body, Plan>,
): Rule<Body & ForEncounter, { encounter: Encounter; plan: Plan }> {
  return {
    ...narrated,
    kind: KIND_PREFIX + order.command,

    needs(command, scene) {
      const encounter = findEncounter(scene, command.encounter);
      const more = isRefusal(encounter)
        ? []
        : [...pausedEntries(encounter).map(entryRef), ...(order.needs?.(encounter, scene) ?? [])];
      return [...encounterRefs(command.encounter), ...more];
    },

    check(scene, command) {
      const encounter = findEncounter(scene, command.encounter);
      if (isRefusal(encounter)) return encounter;
      const field = new Field(scene, encounter);
      const plan =
        checkVersion(encounter, command.ifVersion) ?? checkOrder(field, order, scene.actor, command);
      return isRefusal(plan) ? withWhoseTurn(field, plan) : { encounter, plan };
    },

    rollerNamed(scene, { encounter }, typed) {
      const who = new Field(scene, encounter).find(typed, '');
      return isRefusal(who) || !isCorrected(scene.ruleset, 'ids-before-names') ? undefined : who.id;
    },

    play(scene, { encounter, plan }, dice) {
      const fight = new Fight(scene, encounter, dice);
      const steps = order.play(fight, plan);
      if (order.final) return fight.close(false);
      drain(fight, steps);
      fight.set({ lastCommand: scene.index });
      return fight.close(true);
    },
  };
}

function withWhoseTurn(field: Field, refusal: Refusal): Refusal {
  const { active } = field.state;
  if (refusal.kind !== 'conflict' || active === null) return refusal;
  return new Refusal('conflict', refusal.code, `${refusal.detail} It is ${field.name(active)}'s turn.`);
}

export interface CreateEncounter {
  readonly id: string;
  readonly name?: string;
  readonly prompts?: PromptMode;
  readonly combatants?: readonly EntrantBody[];
}

export const createEncounter: Rule<CreateEncounter, { encounter: Encounter; arrivals: Arrival[] }> = {
  ...narrated,
  kind: `${KIND_PREFIX}create`,
  needs: () => [SHEETS],

  check(scene, { id, name = 'Encounter', prompts, combatants = [] }) {
    const refusal = gmOnly(scene.actor, 'set up an encounter');
    if (refusal) return refusal;
    if (unfinished(scene).length >= LIMITS.unfinishedEncounters)
      return conflict(
        'too-many-encounters',
        `A campaign may have ${LIMITS.unfinishedEncounters} unfinished encounters. End some first.`,
      );
    const encounter = newEncounter(id, name, prompts ?? null);
    const arrivals = planArrivals(new Field(scene, encounter), combatants, (at) => `/combatants/${at}`);
    return isRefusal(arrivals) ? arrivals : { encounter, arrivals };
  },

  play(scene, { encounter, arrivals }, dice) {
    const fight = new Fight(scene, encounter, dice);
    fight.record?.({ type: 'encounter-created', name: encounter.name, prompts: encounter.prompts });
    arrive(fight, arrivals);
    return fight.close(false);
  },
};
