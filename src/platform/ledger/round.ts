import { RETIRE } from '../../rules/commands/campaign/retire';
import type { Need } from '../../rules/kernel/log';
import { ENGINE } from '../../rules/kernel/revisions';
import type { Caller } from '../auth/caller';
import type { Sql } from '../database/database';
import { isProblem, type Problem, unavailable } from '../problems/problem';
import { Batch } from './batch';
import type { Book } from './book';
import { decide } from './decide';
import { FirstAnswers, idempotencyId } from './idempotency';
import type { StoredEntry } from './log-entry';
import { record, recordAutomatic, type Sender } from './record';
import { Stage } from './stage';
import type { WriteRequest } from './write-request';

/** Bounds the time that one campaign holds the event loop, and the size of its part of a commit. */
const MAX_BATCH_BYTES = 512 * 1024;

export interface Answered<Answer = unknown> {
  readonly answer: Answer;
  readonly repeated: boolean;
}

export interface Job {
  readonly caller: Caller;
  readonly order: WriteRequest;
  readonly resolve: (answered: Answered) => void;
  readonly reject: (error: unknown) => void;
  /** Set once the code has thrown on it. `drew` says whether that was after it had seen the waiting seed. */
  failure?: { readonly error: unknown; readonly drew: boolean };
}

/** An answer that stays in the process until its batch has committed. */
export type Verdict = Answered | { readonly error: unknown };

export interface Decided {
  readonly batch: Batch;
  /** For the first jobs, in order. The others wait for the next round. */
  readonly verdicts: readonly Verdict[];
}

/** Decides a campaign's waiting commands in order. Gives nothing if one of them failed and left the book unusable. */
export async function decideRound(sql: Sql, book: Book, jobs: readonly Job[]): Promise<Decided | undefined> {
  const batch = new Batch(book);
  const verdicts: Verdict[] = [];
  const ids = jobs.map(
    ({ caller }) => caller.idempotency && idempotencyId(caller.actor.id, caller.idempotency),
  );
  const firstAnswers = await FirstAnswers.load(
    sql,
    book.campaign.id,
    ids.filter((id) => id !== undefined),
  );

  for (const [at, job] of jobs.entries()) {
    if (batch.bytes > MAX_BATCH_BYTES) break;
    const { caller, order } = job;
    const id = ids[at];
    const sender = caller.credentials ? book.identify(caller.credentials) : caller;
    const first = id && caller.idempotency ? firstAnswers.find(id, caller.idempotency) : undefined;
    if (isProblem(sender)) verdicts.push({ error: sender });
    else if (first) verdicts.push(isProblem(first) ? { error: first } : { ...first, repeated: true });
    else if (book.revision > ENGINE) verdicts.push({ error: logIsAhead(book) });
    else if (job.failure) verdicts.push(retire(batch, sender, job.failure));
    else {
      const stage = new Stage(book, sender.actor, order);
      for (let missing = needsOf(stage, job); missing.length > 0; missing = needsOf(stage, job)) {
        // The database does not have this batch's entries yet, so a command that reads it goes first in the next.
        if (batch.entryCount > 0) return { batch, verdicts };
        await stage.load(sql, missing);
      }
      const verdict = attempt(batch, stage, sender, job, (entry, answer) => {
        if (id && caller.idempotency) firstAnswers.add(batch, id, caller.idempotency, entry, answer);
      });
      if (!verdict) return undefined;
      verdicts.push(verdict);
    }
  }
  return { batch, verdicts };
}

/** An entry of this revision would make the log invalid for good. */
const logIsAhead = ({ revision }: Book): Problem =>
  unavailable(
    'log-is-ahead',
    `A newer release has moved this campaign to revision ${revision} of the rules, and this instance has ${ENGINE}. The operator must update it.`,
  );

function needsOf(stage: Stage, job: Job): Need[] {
  try {
    return stage.missing();
  } catch (error) {
    job.failure = { error, drew: false };
    return [];
  }
}

type Remember = (entry: StoredEntry, answer: unknown) => void;

function attempt(
  batch: Batch,
  stage: Stage,
  sender: Sender,
  job: Job,
  remember: Remember,
): Verdict | undefined {
  if (job.failure) return job.failure;
  let drew = false;
  try {
    const played = decide(
      stage.scene(),
      job.order,
      batch.book.streams.get(sender.actor.id),
      () => (drew = true),
    );
    if (isProblem(played)) return { error: played };
    const outcome = record(batch, stage, sender, job.order, played);
    const answer = job.order.present(outcome);
    remember(outcome.entry, answer);
    return { answer, repeated: false };
  } catch (error) {
    job.failure = { error, drew };
    return undefined;
  }
}

/** A failure may depend on the dice that were drawn, so their seed is made public and never rolled again. */
function retire(batch: Batch, sender: Sender, failure: NonNullable<Job['failure']>): Verdict {
  if (failure.drew) recordAutomatic(batch, sender, RETIRE, { reason: 'failure' });
  return failure;
}
