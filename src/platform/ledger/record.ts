import { canonical } from '../../proof/canonical';
import { commitmentTo } from '../../proof/dice-stream';
import { type Body, type Leaf, logName } from '../../proof/entry';
import { leafHash } from '../../proof/tree';
import { RETIRE } from '../../rules/commands/campaign/retire';
import { UPGRADE_ENGINE } from '../../rules/commands/campaign/upgrade';
import { type Event, revealedBy } from '../../rules/commands/events';
import { applyChanges, type Changes, evolve } from '../../rules/commands/evolve';
import type { Execution } from '../../rules/commands/execute';
import type { Rule } from '../../rules/commands/rule';
import type { Actor } from '../../rules/kernel/campaign';
import { ENGINE } from '../../rules/kernel/revisions';
import { nodeCrypto } from '../node-crypto';
import { randomHex } from '../random';
import type { Batch } from './batch';
import type { Book } from './book';
import type { StoredEntry } from './log-entry';
import type { HashedRuleset } from './rulesets';
import { Stage } from './stage';
import type { Outcome, WriteRequest } from './write-request';

/** What an entry that the service makes by itself holds. */
const NOTHING_PLAYED: Execution = { events: [], rolls: [], notes: [], visibility: 'public' };

export interface Sender {
  readonly actor: Actor;
  readonly via?: string;
}

/** Makes a command's entry, adds it to the batch, and moves the cached campaign on past it. */
export function record(
  batch: Batch,
  stage: Stage,
  sender: Sender,
  order: WriteRequest,
  played: Execution,
): Outcome {
  const { book } = batch;
  if (book.revision < ENGINE) {
    const command = { from: book.revision, to: ENGINE };
    book.revision = ENGINE;
    recordAutomatic(batch, sender, UPGRADE_ENGINE, command);
  }
  const index = book.frontier.size;
  const changes = evolve(stage.scene(), played.events, index);
  const usesSeed =
    order.rule.kind === RETIRE.kind || played.rolls.some((roll) => roll.source === 'committed');
  const used = usesSeed ? book.streams.get(sender.actor.id) : undefined;
  const stream = usesSeed ? sender.actor.id : openedBy(played.events, sender.actor);
  const next = stream === null ? undefined : waitingSeed(index);

  advance(batch, stage, order, played.events, changes);
  batch.addChanges(index, changes);
  if (stream !== null && next) book.streams.set(stream, next);
  const others = [...stage.named.values()].filter(({ hash }) => hash !== book.rules.hash);

  const body = bodyOf(book, sender, order, played, used?.seed ?? null, others);
  const bodyText = canonical(body);
  const leaf: Leaf = {
    bodyHash: nodeCrypto.sha256Hex(bodyText),
    commitment: used?.commitment ?? null,
    hidden: played.visibility !== 'public',
    index,
    log: logName(book.campaign.id),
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
    ruleset: book.rules.ruleset,
    otherRulesets: others.map(({ ruleset }) => ruleset),
    revealed: false,
    undone: false,
    amendedBy: {},
  };
  book.lastLeaf = leafHash(nodeCrypto, leafText);
  batch.addEntry(entry, book.frontier.append(book.lastLeaf));
  return { viewer: sender.actor, entry, scene: stage.scene(), changes };
}

/** Logs a rule that has no events and no dice, in the name of the member whose command led to it. */
export function recordAutomatic<Command>(
  batch: Batch,
  sender: Sender,
  rule: Rule<Command>,
  command: Command,
): void {
  const order: WriteRequest = { rule, command, present: () => null };
  record(batch, new Stage(batch.book, sender.actor, order), sender, order, NOTHING_PLAYED);
}

function waitingSeed(committedIn: number) {
  const seed = randomHex(32);
  return { seed, commitment: commitmentTo(nodeCrypto, seed), committedIn };
}

/** A member's stream opens as they join, and the public log's as it is founded. */
function openedBy(events: readonly Event[], actor: Actor): string | null {
  const joined = events.find((event) => event.type === 'member-joined');
  return joined?.member ?? (events[0]?.type === 'campaign-founded' ? actor.id : null);
}

function advance(
  batch: Batch,
  stage: Stage,
  order: WriteRequest,
  events: readonly Event[],
  changes: Changes,
): void {
  const { book } = batch;
  book.campaign = changes.campaign ?? book.campaign;
  if (order.adopts?.hash === book.campaign.rulesetHash) book.rules = order.adopts;
  applyChanges(book.members, changes.members);
  applyChanges(book.characters, changes.characters);
  applyChanges(book.encounters, changes.encounters);

  for (const encounter of changes.encounters.values()) {
    if (encounter?.status !== 'ended') continue;
    book.encounters.delete(encounter.id);
    stage.keepEnded(encounter);
  }
  for (const event of events) {
    if (event.type === 'member-left') book.streams.delete(event.member);
    if (event.type !== 'member-joined' && event.type !== 'key-replaced' && event.type !== 'member-left')
      continue;
    book.setKey(event.member, order.keyHash);
    batch.touchMember(event.member);
  }
}

function bodyOf(
  book: Book,
  { actor, via }: Sender,
  order: WriteRequest,
  played: Execution,
  serverSeed: string | null,
  others: readonly HashedRuleset[],
): Body {
  const { clientSeed = '', seed = null, commitment, label, entered } = order.rolling ?? {};
  const unlogged = [book.rules, ...others].filter(({ hash }) => !book.loggedRulesets.has(hash));
  for (const { hash } of unlogged) book.loggedRulesets.add(hash);
  return {
    actor: actor.id,
    actorName: actor.name ?? undefined,
    at: new Date().toISOString(),
    clientSeed,
    command: order.command,
    documents:
      unlogged.length > 0
        ? Object.fromEntries(unlogged.map(({ hash, ruleset }) => [hash, ruleset]))
        : undefined,
    engine: ENGINE,
    entered,
    events: played.events,
    kind: order.rule.kind,
    label,
    notes: played.notes.length > 0 ? played.notes : undefined,
    otherRulesets: others.length > 0 ? others.map(({ hash }) => hash) : undefined,
    pinned: commitment !== undefined,
    reveals: revealedBy(played.events),
    rolls: played.rolls,
    ruleset: book.rules.hash,
    salt: randomHex(16),
    seed,
    serverSeed,
    tag: randomHex(8),
    via,
    visibility: played.visibility,
  };
}
