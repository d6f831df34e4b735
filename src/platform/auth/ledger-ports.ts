import type { Problem } from '../problems/problem';
import type { Credentials } from './caller';
import type { Identity } from './identity';

// The ledger imports this folder, so authentication declares what it needs of the ledger and has it injected.

/** Identifies members without a query. Its answer may be out of date. */
export abstract class IdentityCache {
  /** Returns `undefined` if the campaign is not cached. */
  abstract identify(campaignId: string, credentials: Credentials): Identity | Problem | undefined;
}

/** The log that callers without a key write to. */
export abstract class AnonymousLog {
  /** The id as this instance last knew it. It changes when the log is cleared. */
  abstract readonly id: string;
  /** Reads the id that the log has now, and remembers it. */
  abstract currentId(): Promise<string>;
  /** Tells whether the log has this id, or had it before it was last cleared. */
  abstract isNamed(id: string): boolean;
}
