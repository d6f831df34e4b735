import type { Problem } from '../problems/problem';
import type { Credentials } from './caller';
import type { Identity } from './identify';

// The ledger imports this folder, so authentication declares what it needs of the ledger and has it injected.

/** Identifies members without a query. Its answer may be out of date. */
export abstract class IdentityCache {
  /** Returns `undefined` if the campaign is not cached. */
  abstract identify(campaignId: string, credentials: Credentials): Identity | Problem | undefined;
}

/** The log that callers without a key write to. */
export abstract class AnonymousLog {
  abstract readonly id: string;
}
