import type { Table } from '../support/api';

export interface SampleRequest {
  /** Path parameters. They name things by id, so that another campaign's key finds nothing. */
  readonly params?: Record<string, string | number>;
  readonly query?: Record<string, string | number | boolean>;
  readonly body?: object;
  /** The status that even an admitted caller gets, where no new table can be brought to let the request succeed. */
  readonly refusedWith?: number;
}

/**
 * Sets up a new table for one operation, and gives a request that succeeds there: for the game master, and for
 * every other caller that the operation's `access` admits, where the player is `table.player`.
 */
export type Sample = (table: Table) => SampleRequest | Promise<SampleRequest>;

/** By operation id. Each file in this folder exports one such map as `samples`. */
export type Samples = Record<string, Sample>;
