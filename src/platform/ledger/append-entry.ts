import { canonical } from '../../proof/canonical';
import { commitmentTo } from '../../proof/dice-stream';
import { type EntryBody, type Leaf, logName } from '../../proof/entry';
import { leafHash } from '../../proof/tree';
import { RETIRE } from '../../rules/commands/campaign/retire';
import { UPGRADE_ENGINE } from '../../rules/commands/campaign/upgrade';
import { type Event, revealedBy } from '../../rules/commands/events';
import { applyChanges, type Changes, evolve } from '../../rules/commands/evolve';
import type { Execution } from '../../rules/commands/execute';
import type { Rule } from '../../rules/commands/rule';
import type { Actor } from '../../rules/kernel/campaign';
import { ENGINE } from '../../rules/kernel/revisions';
import { nodeCrypto } from '../runtime/node-crypto';
import { randomHex } from '../runtime/random';
import type { Batch } from './batch';
import type { StoredEntry } from './log-entry';
import type { HashedRuleset } from './rulesets';
import { SceneLoader } from './scene-loader';
import { storeUnlogged } from './unlogged';
import type { WriteOutcome, WriteRequest } from './write-request';

/** The execution of an entry that the service makes by itself. */
const NOTHING_PLAYED: Execution = { events: [], rolls: [], notes: [], visibility: 'public' };

export interface Sender {
  readonly actor: Actor;
  readonly via?: string;
}

/**
 * Makes a command's entry, adds it to the batch, and applies it to the cached campaign.
 * @param keyHash the hash of the key that sent the command
 */
export function appendEntry(
  batch: Batch,
  loader: SceneLoader,
  sender: Sender,
  request: WriteRequest,
  played: Execution,
  keyHash?: string,
): WriteOutcome {
  const { cached } = batch;
  if (cached.revision < ENGINE) {
    const command = { from: cached.revision, to: ENGINE };
    cached.revision = ENGINE;
    appendAutomaticEntry(batch, sender, UPGRADE_ENGINE, command);
  }
  const index = cached.frontier.size;
  const before = loader.scene();
  const changes = evolve(before, played.events, index);
  const replaced = [...changes.characters.keys()].flatMap((id) => before.characters.get(id) ?? []);
  const usesSeed =
    request.rule.kind === RETIRE.kind || played.rolls.some((roll) => roll.source === 'committed');
  const used = usesSeed ? cached.streams.get(sender.actor.id) : undefined;
  const stream = usesSeed ? sender.actor.id : streamOpenedBy(played.events, sender.actor);
  const next = stream === null ? undefined : newWaitingSeed(index);

  updateCache(batch, loader, request, played.events, changes);
  batch.addChanges(index, changes);
  if (request.unlogged) storeUnlogged(batch, request.unlogged, { events: played.events, changes }, keyHash);
  if (stream !== null && next) cached.streams.set(stream, next);
  const others = [...loader.namedRulesets.values()].filter(({ hash }) => hash !== cached.hashedRuleset.hash);

  const body = bodyOf(loader, sender, request, played, used?.seed ?? null, others);
  const bodyText = canonical(body);
  const leaf: Leaf = {
    bodyHash: nodeCrypto.sha256Hex(bodyText),
    commitment: used?.commitment ?? null,
    hidden: played.visibility !== 'public',
    index,
    log: logName(cached.campaign.id),
    nextCommitment: next?.commitment ?? null,
    stream,
    v: 1,
  };
  const leafText = canonical(leaf);
  const entry: StoredEntry = {
    index,
    leaf,
    body,
    leafText,
    bodyText,
    committedIn: used?.committedIn ?? null,
    ruleset: cached.hashedRuleset.ruleset,
    otherRulesets: others.map(({ ruleset }) => ruleset),
    revealed: false,
    undone: false,
    amendedBy: {},
  };
  cached.lastLeaf = leafHash(nodeCrypto, leafText);
  batch.addEntry(entry, cached.frontier.append(cached.lastLeaf));
  return { viewer: sender.actor, entry, scene: loader.scene(), changes, replaced };
}

/** Logs a rule that has no events and no dice, in the name of the member whose command led to it. */
export function appendAutomaticEntry<Command>(
  batch: Batch,
  sender: Sender,
  rule: Rule<Command>,
  command: Command,
): void {
  const request: WriteRequest = { rule, command, present: () => null };
  appendEntry(batch, new SceneLoader(batch.cached, sender.actor, request), sender, request, NOTHING_PLAYED);
}

function newWaitingSeed(committedIn: number) {
  const seed = randomHex(32);
  return { seed, commitment: commitmentTo(nodeCrypto, seed), committedIn };
}

/** Finds the stream that an entry opens: a member's when they join, and the public log's when it is founded. */
function streamOpenedBy(events: readonly Event[], actor: Actor): string | null {
  const joined = events.find((event) => event.type === 'member-joined');
  return joined?.member ?? (events[0]?.type === 'campaign-founded' ? actor.id : null);
}

function updateCache(
  batch: Batch,
  loader: SceneLoader,
  request: WriteRequest,
  events: readonly Event[],
  changes: Changes,
): void {
  const { cached } = batch;
  cached.campaign = changes.campaign ?? cached.campaign;
  if (request.adopts?.hash === cached.campaign.rulesetHash) cached.hashedRuleset = request.adopts;
  applyChanges(cached.members, changes.members);
  applyChanges(cached.characters, changes.characters);
  applyChanges(cached.encounters, changes.encounters);

  for (const encounter of changes.encounters.values()) {
    if (encounter?.status !== 'ended') continue;
    cached.encounters.delete(encounter.id);
    loader.keepEnded(encounter);
  }
  for (const event of events) {
    if (event.type !== 'member-left') continue;
    cached.streams.delete(event.member);
    cached.roster.setKeys(event.member, undefined);
  }
}

function bodyOf(
  loader: SceneLoader,
  { actor, via }: Sender,
  request: WriteRequest,
  played: Execution,
  serverSeed: string | null,
  others: readonly HashedRuleset[],
): EntryBody {
  const { clientSeed = '', seed = null, commitment, label, entered } = request.rolling ?? {};
  const { cached } = loader;
  const unlogged = loader.unloggedRulesets();
  for (const { hash } of unlogged) cached.loggedRulesets.add(hash);
  return {
    actor: actor.id,
    actorName: actor.name ?? undefined,
    at: new Date().toISOString(),
    clientSeed,
    command: request.command,
    documents:
      unlogged.length > 0
        ? Object.fromEntries(unlogged.map(({ hash, ruleset }) => [hash, ruleset]))
        : undefined,
    engine: ENGINE,
    entered,
    events: played.events,
    kind: request.rule.kind,
    label,
    notes: played.notes.length > 0 ? played.notes : undefined,
    otherRulesets: others.length > 0 ? others.map(({ hash }) => hash) : undefined,
    pinned: commitment !== undefined,
    reveals: revealedBy(played.events),
    rolls: played.rolls,
    ruleset: cached.hashedRuleset.hash,
    salt: randomHex(16),
    seed,
    serverSeed,
    tag: randomHex(8),
    via,
    visibility: played.visibility,
  };
}
