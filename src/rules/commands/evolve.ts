import type { Encounter } from '../combat/state/encounter';
import type { EncounterEvent } from '../combat/state/events';
import { evolveEncounter } from '../combat/state/evolve';
import type { Campaign, Member } from '../kernel/campaign';
import type { Versioned } from '../kernel/log';
import type { CharacterEvent } from '../sheets/events';
import { evolveSheet } from '../sheets/evolve';
import type { Sheet } from '../sheets/sheet';
import { evolveCampaign, evolveMember, memberOf } from './campaign/evolve';
import { characterOf, encounterOf, type Event } from './events';
import type { CampaignState } from './scene';
import { asSheetEvent } from './vehicle-events';

/** What one entry changed, by id. `undefined` stands for a thing that is gone. */
export interface Changes {
  readonly campaign: Campaign | undefined;
  readonly members: ReadonlyMap<string, Member | undefined>;
  readonly characters: ReadonlyMap<string, Sheet | undefined>;
  readonly encounters: ReadonlyMap<string, Encounter | undefined>;
}

/** Works out what the events of entry `index` change. It reads no ruleset, so an old log folds as it always did. */
export function evolve(state: CampaignState, events: readonly Event[], index: number): Changes {
  const campaign = events.reduce(evolveCampaign, state.campaign);
  return {
    campaign: campaign === state.campaign ? undefined : campaign,
    members: fold(state.members, events, memberOf, evolveMember),
    characters: stamp(
      fold(state.characters, events.map(asSheetEvent).filter(isCharacterEvent), characterOf, evolveSheet),
      state.characters,
      index,
    ),
    encounters: stamp(
      fold(state.encounters, events.filter(isEncounterEvent), encounterOf, evolveEncounter),
      state.encounters,
      index,
    ),
  };
}

export function applyChanges<Thing>(
  things: Map<string, Thing>,
  changes: ReadonlyMap<string, Thing | undefined>,
): void {
  for (const [id, thing] of changes) {
    if (thing) things.set(id, thing);
    else things.delete(id);
  }
}

const isCharacterEvent = (event: Event): event is CharacterEvent => characterOf(event) !== undefined;
const isEncounterEvent = (event: Event): event is EncounterEvent => encounterOf(event) !== undefined;

function fold<Thing, Own extends Event>(
  before: ReadonlyMap<string, Thing>,
  events: readonly Own[],
  idOf: (event: Event) => string | undefined,
  step: (thing: Thing | undefined, event: Own) => Thing | undefined,
): Map<string, Thing | undefined> {
  const changed = new Map<string, Thing | undefined>();
  for (const event of events) {
    const id = idOf(event);
    if (id === undefined) continue;
    const thing = changed.has(id) ? changed.get(id) : before.get(id);
    const next = step(thing, event);
    if (next !== thing) changed.set(id, next);
  }
  return changed;
}

function stamp<Thing extends Versioned>(
  changed: Map<string, Thing | undefined>,
  before: ReadonlyMap<string, Thing>,
  logIndex: number,
): Map<string, Thing | undefined> {
  for (const [id, thing] of changed) {
    if (thing) changed.set(id, { ...thing, version: (before.get(id)?.version ?? 0) + 1, logIndex });
  }
  return changed;
}
