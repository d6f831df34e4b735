import { randomUUID } from 'node:crypto';
import { OPEN_PUBLIC_LOG } from '../../rules/commands/campaign/founding';
import { ANONYMOUS } from '../../rules/kernel/campaign';
import { builtInRuleset, DEFAULT_RULESET } from '../../rules/rulesets';
import type { AnonymousLog } from '../auth/ledger-ports';
import type { Database } from '../database/database';
import { isProblem } from '../problems/problem';
import type { Ledger } from './ledger';
import { hashRuleset } from './rulesets';

/** The log that requests without a key write to. It is stored as a campaign that has no members. */
export class PublicLog implements AnonymousLog {
  private constructor(readonly id: string) {}

  /** Founds the public log on the first start. A later start moves it to this release's default rules. */
  static async open(database: Database, ledger: Ledger): Promise<PublicLog> {
    const id = await database.storeOnce('public-log', randomUUID());
    const ruleset = builtInRuleset(DEFAULT_RULESET);
    if (!ruleset) throw new Error('The default ruleset is missing.');
    const adopts = hashRuleset(ruleset);
    const command = { ruleset: ruleset.id, rulesetHash: adopts.hash };
    await ledger
      .execute(
        { campaignId: id, actor: ANONYMOUS },
        { rule: OPEN_PUBLIC_LOG, command, adopts, founds: true, present: () => null },
      )
      .catch((error: unknown) => {
        if (!(isProblem(error) && ['already-founded', 'log-is-ahead'].includes(error.code))) throw error;
      });
    return new PublicLog(id);
  }
}
