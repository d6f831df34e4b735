import type { Encounter } from '../combat/encounter';
import { evolveEncounter } from '../combat/evolve';
import type { Campaign, Member } from '../kernel/campaign';
import type { Versioned } from '../kernel/log';
import { evolveSheet } from '../sheets/evolve';
import type { Sheet } from '../sheets/sheet';
import { evolveCampaign, evolveMember, memberOf } from './campaign/events';
import { characterOf, encounterOf, type Event } from './events';
import type { CampaignState } from './scene';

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
    characters: stamp(fold(state.characters, events, characterOf, evolveSheet), state.characters, index),
    encounters: stamp(fold(state.encounters, events, encounterOf, evolveEncounter), state.encounters, index),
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

function fold<Thing>(
  before: ReadonlyMap<string, Thing>,
  events: readonly Event[],
  idOf: (event: Event) => string | undefined,
  step: (thing: Thing | undefined, event: Event) => Thing | undefined,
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
