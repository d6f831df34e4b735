import type { StoredEntry } from '../../platform/ledger/log-entry';
import type { LogReader } from '../../platform/ledger/log-reader';
import { log } from '../../platform/runtime/log';
import { metrics } from '../../platform/runtime/metrics';
import type { Actor } from '../../rules/kernel/campaign';
import { mayCommand } from '../../rules/sheets/ownership';
import { Backlog } from '../audit/backlog';
import { type EntryView, viewEntry } from '../audit/entry.dto';
import { viewMember } from '../campaigns/member.dto';
import { canRead } from '../dice/show-rolls';
import { discordBody } from './discord';
import { type Cue, cueOf, messageId, messageType } from './message';
import { type Claim, LEASE_MS, type Outbox, type TurnResult } from './outbox';
import { afterFailure } from './retries';
import { ATTEMPT_MS, type AttemptFailure, type WebhookSender } from './sender';
import { signedHeaders } from './signature';
import { PUBLIC_VIEWER, viewerOf } from './webhook';

/** A turn that has sent something starts nothing more after this, so that a change to its webhook is soon seen. */
const TURN_MS = 1000;
/** An attempt that starts by now ends with time left to save its result, so no lease has to be renewed. */
const LATEST_START_MS = LEASE_MS - ATTEMPT_MS - 5000;

/** Sends the entries of a claim, one at a time and in order. */
export class Courier {
  private readonly backlog = new Backlog();

  constructor(
    private readonly outbox: Outbox,
    private readonly reader: LogReader,
    private readonly sender: WebhookSender,
  ) {}

  /** Takes one turn, which ends at the first failure. It never rejects. */
  async deliver(claim: Claim, isStopped: () => boolean): Promise<TurnResult> {
    const result: TurnResult = { claim, cursor: claim.cursor, failures: claim.failures, delivered: false };
    try {
      if (claim.rows.length === 0) await this.sendLarge(result, isStopped);
      for (const row of claim.rows) {
        const [entry] = await this.reader.parse(claim.campaignId, [row]);
        if (!entry || !(await this.send(result, entry, isStopped))) break;
      }
    } catch (err) {
      // The fault is the service's, so it does not count against the receiver.
      log.warn({ err, webhook: claim.id }, 'A webhook’s message could not be made, and will be tried again');
      Object.assign(result, { error: 'The service could not make the message.', waitSeconds: 5 });
    }
    return result;
  }

  /** Reads and sends one large entry, once the campaign's other receivers leave room for it. */
  private async sendLarge(result: TurnResult, isStopped: () => boolean): Promise<void> {
    const { campaignId, cursor } = result.claim;
    const { indexes, bytes } = await this.reader.find(campaignId, { after: cursor, limit: 1 });
    const release = await this.backlog
      .enter(campaignId, bytes, AbortSignal.timeout(TURN_MS))
      .catch(() => undefined);
    if (!release) return;
    try {
      const [entry] = await this.reader.entries(campaignId, indexes);
      if (entry) await this.send(result, entry, isStopped);
    } finally {
      release();
    }
  }

  /** Sends an entry or passes over it, and tells whether the turn goes on. */
  private async send(result: TurnResult, entry: StoredEntry, isStopped: () => boolean): Promise<boolean> {
    const { claim } = result;
    const viewer = await this.viewerNow(result, entry);
    if (!viewer) return false;
    const view = viewEntry(viewer, entry);
    const type = messageType(claim, view);
    if (type !== undefined) {
      const body = Buffer.from(JSON.stringify(await this.bodyOf(claim, type, view)));
      const age = performance.now() - claim.since;
      if (isStopped() || age > (result.delivered ? TURN_MS : LATEST_START_MS)) return false;

      const headers = signedHeaders(claim.secret, messageId(claim, entry), body);
      const failure = await this.sender.post(new URL(claim.url), headers, body);
      metrics.webhookAttempts.inc({ result: failure ? 'failed' : 'delivered' });
      // An attempt that a shutdown has cut off is not the receiver's failure.
      if (failure && !isStopped()) noteFailure(result, failure);
      if (failure) return false;
      result.delivered = true;
      result.failures = 0;
    }
    result.cursor = entry.index;
    return true;
  }

  /** Judges whose view is sent. Before a secret it asks the database again, since the receiver may have taken its time. */
  private async viewerNow(result: TurnResult, entry: StoredEntry): Promise<Actor | undefined> {
    const { claim } = result;
    let viewer = viewerOf(claim, claim.members);
    if (typeof viewer !== 'string' && canRead(viewer, entry) && !canRead(PUBLIC_VIEWER, entry)) {
      const members = await this.outbox.membersNow(claim);
      if (!members) return undefined;
      viewer = viewerOf(claim, members);
    }
    if (typeof viewer !== 'string') return viewer;
    result.disabled = viewer;
    return undefined;
  }

  private async bodyOf(claim: Claim, type: string, view: EntryView): Promise<object> {
    if (claim.format === 'discord') return discordBody(view.publicText);
    const cue = cueOf(view);
    return {
      type,
      timestamp: view.at,
      webhook: claim.id,
      campaign: { id: claim.campaignId, externalId: claim.externalId },
      waitingFor: cue ? await this.waitingFor(claim, cue) : null,
      data: view,
    };
  }

  private async waitingFor({ campaignId }: Claim, cue: Cue): Promise<object> {
    const prompt = cue.type === 'choice-asked' ? cue.kind : null;
    // The game master rules on a wild 1, whoever rolled it.
    const owner = prompt === 'wild-one' ? undefined : await this.outbox.ownerOf(campaignId, cue.combatant);
    const plays = owner && mayCommand(owner, { owner: owner.id, open: false });
    return { combatant: cue.combatant, name: cue.name, prompt, member: plays ? viewMember(owner) : null };
  }
}

function noteFailure(result: TurnResult, failure: AttemptFailure): void {
  result.failures++;
  Object.assign(result, { error: failure.error }, afterFailure(failure, result.failures));
}
