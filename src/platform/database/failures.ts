import { DatabaseError } from 'pg';
import { QueryFailedError } from 'typeorm';

/** Lost connections, missing resources, shutdowns, a standby that cannot write, and a lock held too long. */
const AWAY_STATES = /^(08|53|57|58|25006|25P03)/;
const NETWORK_CODES = /^(ECONN|EPIPE|ETIMEDOUT|EHOST|ENET|ENOTFOUND|EAI_AGAIN)/;
/** The driver gives these no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded|Query read timeout|Client has encountered|Client was closed|Cannot use a pool|Driver not Connected)/;

/** Whether the database could not be reached, or went away. If it was writing, nobody knows the outcome. */
export function isDatabaseAway(error: unknown): boolean {
  if (error instanceof QueryFailedError) return isDatabaseAway(error.driverError);
  if (error instanceof DatabaseError) return AWAY_STATES.test(error.code ?? '');
  if (!(error instanceof Error)) return false;
  return ('code' in error && NETWORK_CODES.test(String(error.code))) || DRIVER_MESSAGES.test(error.message);
}
