#!/usr/bin/env node
import './check-node';
import { program } from './cli/program';
import { OperatorError } from './platform/config/operator-error';

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
});
