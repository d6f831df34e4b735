import { DatabaseError } from 'pg';
import { QueryFailedError } from 'typeorm';

/** The SQLSTATEs of a lost connection, missing resources, a shutdown, a read-only standby and a lock held too long. */
const AWAY_STATES = /^(08|53|57|58|25006|25P03)/;
const NETWORK_CODES = /^(ECONN|EPIPE|ETIMEDOUT|EHOST|ENET|ENOTFOUND|EAI_AGAIN)/;
/** The driver gives these failures no code, so they are known by their messages. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded|Query read timeout|Client has encountered|Client was closed|Cannot use a pool|Driver not Connected)/;

/** Tells whether the database could not be reached, or went away. The outcome of a write is then unknown. */
export function isDatabaseAway(error: unknown): boolean {
  if (error instanceof QueryFailedError) return isDatabaseAway(error.driverError);
  if (error instanceof DatabaseError) return AWAY_STATES.test(error.code ?? '');
  if (!(error instanceof Error)) return false;
  return ('code' in error && NETWORK_CODES.test(String(error.code))) || DRIVER_MESSAGES.test(error.message);
}
