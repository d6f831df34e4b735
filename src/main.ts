#!/usr/bin/env node
import './check-node';
import { program } from './cli/program';
import { OperatorError } from './platform/config/operator-error';

program.parseAsync().catch(async (error: unknown) => {
  console.error(await describe(error));
  process.exit(1);
});

/** What an operator can mend is told in a sentence. Anything else keeps its stack. */
async function describe(error: unknown): Promise<unknown> {
  if (error instanceof OperatorError) return error.message;
  // The verifier has no database, so the drivers are loaded only now.
  const { outageOf } = await import('./platform/database/failures.js');
  const outage = outageOf(error);
  return outage ? `${outage}: ${(error as Error).message}` : error;
}
