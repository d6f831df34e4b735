import { pipeline } from 'node:stream';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { wrongKey } from '../../platform/auth/identity';
import { Database } from '../../platform/database/database';
import { FairQueue } from '../../platform/fairness/fair-queue';
import { Ledger } from '../../platform/ledger/ledger';
import { compressor } from '../../platform/operations/backup-file';
import { campaignBackup } from '../../platform/operations/campaign-backup';
import { isProblem } from '../../platform/problems/problem';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { SigningKey } from '../../platform/signing-key';
import { RETIRE } from '../../rules/commands/campaign/retire';
import { StreamLimiter } from '../audit/streaming';

const DOWNLOADS_IN_ALL = 16;
/** This leaves the campaign's own commands most of its queue. */
const RETIRED_AT_A_TIME = 64;

@Injectable()
export class BackupsService {
  private readonly steps = new FairQueue();
  private readonly downloads = new StreamLimiter('backups', {
    campaign: SERVICE_LIMITS.exportsPerCampaign,
    instance: DOWNLOADS_IN_ALL,
  });

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly key: SigningKey,
  ) {}

  /** Gives the gzipped backup of the caller's campaign, no faster than it is read. */
  download(caller: Caller, until: AbortSignal): AsyncIterable<Buffer> {
    this.downloads.hold(caller, until);
    const lines = campaignBackup(this.database, this.key, caller.campaignId, {
      step: (work) => this.steps.run(caller.campaignId, work),
      beforeSeeds: (seeds) => this.retire(caller, seeds),
    });
    const gzip = compressor();
    until.addEventListener('abort', () => gzip.destroy(), { once: true });
    // An error reaches the reader through the last stream.
    return pipeline(lines, gzip, () => undefined);
  }

  /**
   * A log can go on only from the seeds that it commits to, so a backup must hold them. They are used up here first,
   * or the game master could foresee everyone's next roll.
   */
  private async retire(caller: Caller, seeds: readonly string[]): Promise<void> {
    for (;;) {
      const waiting = await this.database.query<{ stream: string }>(
        `SELECT stream FROM streams s JOIN members m ON m.campaign_id = s.campaign_id AND m.id = stream
         WHERE s.campaign_id = $1 AND seed = ANY($2) ORDER BY stream LIMIT ${RETIRED_AT_A_TIME}`,
        [caller.campaignId, seeds],
      );
      if (waiting.length === 0) return;
      await Promise.all(waiting.map(({ stream }) => this.retireFor(caller, stream)));
    }
  }

  /** The game master acts as the member, so the log shows who it was, and the ledger checks the key once more. */
  private async retireFor(caller: Caller, member: string): Promise<void> {
    if (!caller.credentials) throw wrongKey();
    const acting = { ...caller, credentials: { ...caller.credentials, actAs: member } };
    await this.ledger
      .execute(acting, { rule: RETIRE, command: { reason: 'backup' }, present: () => null })
      .catch((error: unknown) => {
        // A member who has just left took their seed with them.
        if (!(isProblem(error) && error.code === 'no-such-member')) throw error;
      });
  }
}
