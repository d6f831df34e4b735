import type { LoggerService } from '@nestjs/common';
import { destination, pino, stdTimeFunctions } from 'pino';

/**
 * Picks the fields that are safe to log. A database error carries its query's parameters and rows, which can hold a
 * waiting seed.
 */
function errorFields(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    type: error.name,
    message: error.message,
    code: 'code' in error ? error.code : undefined,
    stack: error.stack,
  };
}

// Lines are gathered and written in the background, and dropped if 16 MB of them wait for a reader that has stalled.
const output = destination({ sync: false, minLength: 8192, periodicFlush: 50, maxLength: 16 * 1024 * 1024 });

/** The service's log, which writes one JSON object a line. */
export const log = pino(
  {
    base: undefined,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: errorFields },
  },
  output,
);

export const nestLogger: LoggerService = {
  log: (message: unknown) => log.trace(String(message)),
  warn: (message: unknown) => log.warn(String(message)),
  // Every failure is logged where it becomes an answer; Nest would report the GraphQL ones a second time.
  error: (message: unknown) => log.trace(String(message)),
};
