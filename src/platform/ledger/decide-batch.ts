import { withMemberIds } from '../../rules/commands/campaign/external-ids';
import { RETIRE } from '../../rules/commands/campaign/retire';
import type { Need } from '../../rules/kernel/log';
import { ENGINE } from '../../rules/kernel/revisions';
import type { Sql } from '../database/database';
import { Pacer } from '../fairness/pacer';
import { isProblem, type Problem, unavailable } from '../problems/problem';
import { appendAutomaticEntry, appendEntry, type Sender } from './append-entry';
import { Batch } from './batch';
import type { CachedCampaign } from './cached-campaign';
import { decide } from './decide';
import { idempotencyId, IdempotencyRecords } from './idempotency';
import type { StoredEntry } from './log-entry';
import { SceneLoader } from './scene-loader';
import type { RetellingCaller, WriteRequest } from './write-request';

/** Bounds one campaign's part of a commit. The command that goes over it is the last of its batch. */
const MAX_BATCH_BYTES = 512 * 1024;

export interface WriteResult<Answer = unknown> {
  readonly answer: Answer;
  readonly repeated: boolean;
}

interface Write {
  readonly caller: RetellingCaller;
  readonly request: WriteRequest;
  /**
   * The error, once deciding this write has thrown. `drew` tells whether a die had been drawn from the waiting seed.
   */
  failure?: { readonly error: unknown; readonly drew: boolean };
}

export interface QueuedWrite extends Write {
  readonly resolve: (result: WriteResult) => void;
  readonly reject: (error: unknown) => void;
}

/** An answer that stays in the process until its batch has committed. */
export type HeldAnswer = WriteResult | { readonly error: unknown };

export interface DecidedBatch {
  readonly batch: Batch;
  /** The answers to the first writes, in order. Any other writes wait for the next batch. */
  readonly answers: readonly HeldAnswer[];
}

/**
 * Decides a campaign's waiting commands in order. Returns `undefined` if one of them threw, because the cached
 * campaign may then be half changed.
 */
export async function decideBatch(
  sql: Sql,
  cached: CachedCampaign,
  writes: readonly Write[],
): Promise<DecidedBatch | undefined> {
  const batch = new Batch(cached);
  const answers: HeldAnswer[] = [];
  const ids = writes.map(
    ({ caller }) => caller.idempotency && idempotencyId(caller.actor.id, caller.idempotency),
  );
  const records = await IdempotencyRecords.load(
    sql,
    cached.campaign.id,
    ids.filter((id) => id !== undefined),
  );

  const pacer = new Pacer();
  for (const [at, write] of writes.entries()) {
    if (at > 0 && (pacer.isDue || batch.bytes > MAX_BATCH_BYTES)) break;
    const { caller, request } = write;
    const id = ids[at];
    const sender = caller.credentials ? cached.roster.identify(caller.credentials) : caller;
    const first = id && caller.idempotency ? await records.find(id, caller.idempotency) : undefined;
    if (isProblem(sender)) answers.push({ error: sender });
    else if (first) answers.push(isProblem(first) ? { error: first } : repeat(batch, first.answer));
    else if (cached.revision > ENGINE) answers.push({ error: logIsAhead(cached) });
    else if (write.failure) answers.push(retireSeedAfter(batch, sender, write.failure));
    else {
      const loader = new SceneLoader(cached, sender.actor, request);
      for (let missing = needsOf(loader, write); missing.length > 0; missing = needsOf(loader, write)) {
        // The database does not have this batch's entries yet, so a command that reads it starts the next batch.
        if (batch.entryCount > 0) return { batch, answers };
        await loader.load(sql, missing);
      }
      const held = await decideWrite(batch, loader, sender, write, (entry, answer) => {
        if (id && caller.idempotency) records.add(batch, id, caller.idempotency, entry, answer);
      });
      if (!held) return undefined;
      answers.push(held);
    }
  }
  // The commit may hold the event loop as long again, so others get a turn before it.
  if (pacer.isDue) await pacer.giveWay();
  return { batch, answers };
}

/** A repeated answer is held until the commit like any other, so it counts toward the batch's size. */
function repeat(batch: Batch, answer: string): WriteResult {
  batch.bytes += answer.length;
  return { answer: JSON.parse(answer), repeated: true };
}

/** Refuses a write to a log that has a later revision. An entry of the older one would make it invalid for good. */
const logIsAhead = ({ revision }: CachedCampaign): Problem =>
  unavailable(
    'log-is-ahead',
    `A newer release has moved this campaign to revision ${revision} of the rules, and this instance has ${ENGINE}. The operator must update it.`,
  );

function needsOf(loader: SceneLoader, write: Write): Need[] {
  try {
    return loader.missing();
  } catch (error) {
    write.failure = { error, drew: false };
    return [];
  }
}

type Remember = (entry: StoredEntry, answer: unknown) => void;

async function decideWrite(
  batch: Batch,
  loader: SceneLoader,
  sender: Sender,
  write: Write,
  remember: Remember,
): Promise<HeldAnswer | undefined> {
  if (write.failure) return write.failure;
  const pacer = new Pacer();
  let drew = false;
  try {
    const command = withMemberIds(batch.cached.members, write.request.command);
    const request = command === write.request.command ? write.request : { ...write.request, command };
    const play = decide(loader, request, () => (drew = true));
    if (isProblem(play)) return { error: play };
    if (pacer.isDue) await pacer.giveWay();
    const played = play();
    if (pacer.isDue) await pacer.giveWay();
    const outcome = appendEntry(batch, loader, sender, request, played, write.caller.credentials?.keyHash);
    if (pacer.isDue) await pacer.giveWay();
    const own = request.present(outcome);
    const answer = write.caller.retell ? write.caller.retell(own, outcome) : own;
    remember(outcome.entry, answer);
    return { answer, repeated: false };
  } catch (error) {
    write.failure = { error, drew };
    return undefined;
  }
}

/**
 * Retires the seed that a failed write drew from. The failure may depend on the dice, so they are never rolled again.
 */
function retireSeedAfter(batch: Batch, sender: Sender, failure: NonNullable<Write['failure']>): HeldAnswer {
  if (failure.drew) appendAutomaticEntry(batch, sender, RETIRE, { reason: 'failure' });
  return failure;
}
