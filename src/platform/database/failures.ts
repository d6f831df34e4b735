import { QueryFailedError, QueryRunnerAlreadyReleasedError } from 'typeorm';

/** The SQLSTATEs of a lost connection, missing resources, a shutdown or a cancelled query, and a lock held too long. */
const AWAY_STATES = /^(08|53|57|58|25P03|55P03)/;
const NETWORK_CODES =
  /^(ECONN|EPIPE|ETIMEDOUT|EHOST|ENET|ENOTFOUND|EAI_AGAIN|ERR_TLS|ERR_SSL|UNABLE_TO_)|CERT/;
/** The driver gives these failures no code, so they are known by their messages. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded|Client has encountered|Client was closed|Cannot use a pool|Driver not Connected)/;

export const DISK_FULL = '53100';
const READ_ONLY = '25006';
const NO_RIGHT = '42501';

/** The refusals that last until an operator mends their cause. */
const REFUSALS = new Map([
  [DISK_FULL, 'The database’s disk is full'],
  [READ_ONLY, 'The database is read-only'],
  [NO_RIGHT, 'The service lacks a right in the database'],
]);

export class DatabaseSilent extends Error {
  constructor(deadlineMs: number) {
    super(`No answer to a query within ${deadlineMs / 1000} s`);
  }
}

interface ServerError extends Error {
  readonly severity: string;
  readonly code: string;
}

/** The embedded database has an error class of its own, so the server's errors are known by their shape. */
const isServerError = (error: unknown): error is ServerError => error instanceof Error && 'severity' in error;

/** Tells whether an error has ended the server's process. */
export const isFatal = (error: unknown): error is ServerError =>
  isServerError(error) && (error.severity === 'FATAL' || error.severity === 'PANIC');

/** Gives the SQLSTATE of an error that came from the server. */
export function stateOf(error: unknown): string | undefined {
  if (error instanceof QueryFailedError) return stateOf(error.driverError);
  return isServerError(error) ? error.code : undefined;
}

/** Says why the database cannot be used for now, if that is what an error means. A write's outcome is then unknown. */
export function outageOf(error: unknown): string | undefined {
  return REFUSALS.get(stateOf(error) ?? '') ?? (isLost(error) ? 'The database cannot be reached' : undefined);
}

export const isDatabaseAway = (error: unknown): boolean => outageOf(error) !== undefined;

function isLost(error: unknown): boolean {
  if (error instanceof QueryFailedError) return isLost(error.driverError);
  if (isServerError(error)) return AWAY_STATES.test(error.code) || isFatal(error);
  // TypeORM lets go of a connection that breaks between two queries of a transaction.
  if (error instanceof DatabaseSilent || error instanceof QueryRunnerAlreadyReleasedError) return true;
  if (!(error instanceof Error)) return false;
  return ('code' in error && NETWORK_CODES.test(String(error.code))) || DRIVER_MESSAGES.test(error.message);
}
