import { type Event, eventOf } from '../../rules/commands/events';
import { evolve } from '../../rules/commands/evolve';
import type { Execution } from '../../rules/commands/execute';
import type { Scene } from '../../rules/commands/scene';
import { isGm } from '../../rules/kernel/permission';
import { Problem } from '../problems/problem';
import { SERVICE_LIMITS } from '../runtime/limits';
import type { CachedCampaign } from './cached-campaign';
import { exceedsBytes } from './json-sizes';
import type { SceneLoader } from './scene-loader';
import type { WriteRequest } from './write-request';

// These are the service's limits and not the rules', so a replay knows nothing of them.

const { entryBytes, sheetBytes, encounterBytes, sheetBytesPerPlayer, charactersPerPlayer } = SERVICE_LIMITS;

/** Exceeds what a body holds besides its command, events, rolls, notes and rulesets: seeds, hashes, names and keys. */
const ENVELOPE_BYTES = 8000;

/** A new name or skill adds less than this, and a new sheet more. Such edits may go a little past a limit. */
const SLIGHT_GROWTH = 300;
const HEADROOM = 1.1;

const WRITES_ON_A_SHEET: readonly Event['type'][] = [
  'character-created',
  'character-edited',
  'skill-learned',
  'specialization-learned',
  'effect-given',
  'option-bought',
  'power-learned',
];

const megabytes = (bytes: number): string => `${bytes / 1e6} MB`;

/** Refuses a command that would take more room than there is. Give it a rehearsal, never the real dice. */
export function checkBounds(
  loader: SceneLoader,
  request: WriteRequest,
  rehearsal: Execution,
): Problem | undefined {
  const { events } = rehearsal;
  return (
    (addsToSheets(events) ? checkSheets(loader.cached, loader.scene(), events) : undefined) ??
    (addsToEncounters(events) ? checkEncounters(loader.cached, loader.scene(), events) : undefined) ??
    checkEntry(loader, request, rehearsal)
  );
}

/** What play does to a sheet, and what an undo puts back, is never refused for lack of room. */
const addsToSheets = (events: readonly Event[]): boolean =>
  events.some(({ type }) => WRITES_ON_A_SHEET.includes(type)) ||
  (eventOf(events, 'combatant-adjusted') !== undefined &&
    events.some((event) => event.type === 'condition-changed' && event.from === null));

const addsToEncounters = (events: readonly Event[]): boolean =>
  events.some(({ type }) => type === 'encounter-created' || type === 'combatant-joined');

const roomLeft = (used: number, limit: number): number =>
  Math.max(limit - used, used < limit * HEADROOM ? SLIGHT_GROWTH : 0);

function checkSheets(cached: CachedCampaign, scene: Scene, events: readonly Event[]): Problem | undefined {
  const { actor, characters } = scene;
  const { sheetSizes, encounterSizes } = cached;
  const changed = [...evolve(scene, events, scene.index).characters];
  const bytesOf = (ids: readonly string[]): number =>
    ids.reduce((sum, id) => sum + sheetSizes.bytesOf(id), 0);
  const before = bytesOf(changed.map(([id]) => id));
  // A version that gains a digit is not growth.
  const after = changed.map(([id, sheet]) => {
    const old = characters.get(id);
    return old ? { ...sheet, version: old.version, logIndex: old.logIndex } : sheet;
  });

  if (!isGm(actor)) {
    const own = [...characters.values()].filter(({ owner }) => owner === actor.id).map(({ id }) => id);
    if (
      (own.length >= charactersPerPlayer && eventOf(events, 'character-created')) ||
      exceedsBytes(after, before + roomLeft(bytesOf(own), sheetBytesPerPlayer))
    )
      return new Problem(
        409,
        'player-share-full',
        `A player may have ${charactersPerPlayer} characters, whose sheets take ${megabytes(sheetBytesPerPlayer)} in all. Delete or shorten some of yours first.`,
      );
  }
  if (!exceedsBytes(after, before + roomLeft(sheetSizes.bytes + encounterSizes.bytes, sheetBytes)))
    return undefined;
  return new Problem(
    409,
    'campaign-full',
    `A campaign’s sheets and unfinished encounters may take ${megabytes(sheetBytes)} in all. Delete some characters first.`,
  );
}

/** Encounters have some room of their own, so that a campaign that is full of sheets can still fight. */
function checkEncounters(
  cached: CachedCampaign,
  scene: Scene,
  events: readonly Event[],
): Problem | undefined {
  const { sheetSizes, encounterSizes } = cached;
  const changed = evolve(scene, events, scene.index).encounters;
  const others = [...changed.keys()].reduce(
    (sum, id) => sum - encounterSizes.bytesOf(id),
    encounterSizes.bytes,
  );
  const most = Math.max(sheetBytes - sheetSizes.bytes, encounterBytes);
  if (!exceedsBytes([...changed.values()], most - others)) return undefined;
  return new Problem(
    409,
    'campaign-full',
    `A campaign’s sheets and unfinished encounters may take ${megabytes(sheetBytes)} in all. End some encounters first.`,
  );
}

function checkEntry(
  loader: SceneLoader,
  { command, rolling }: WriteRequest,
  { events, rolls, notes }: Execution,
): Problem | undefined {
  const documents = loader.unloggedRulesets().map(({ ruleset }) => ruleset);
  const parts = [command, rolling?.entered, notes, ...documents, ...events, ...rolls];
  if (!exceedsBytes(parts, entryBytes - ENVELOPE_BYTES)) return undefined;
  return new Problem(
    422,
    'entry-too-large',
    `One command may write ${megabytes(entryBytes)} to the log, and this one would write more. Use fewer characters at a time, or shorter sheets.`,
  );
}
