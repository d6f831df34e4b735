import { Command } from 'commander';
import { VERSION } from '../platform/version';

// Each command loads its own code, so that `verify` starts without Nest or a database driver.

export const program = new Command('wild-die')
  .description(
    'Rules as a service for the D6 family of role-playing games. Settings come from the environment.',
  )
  .version(VERSION)
  .showHelpAfterError();

program
  .command('serve')
  .description('run the service')
  .action(async () => void (await (await import('./serve.js')).serve()));

program
  .command('verify')
  .description(
    'check a receipt or an export offline; exits 0 if valid, 1 if invalid or cut short, 2 if not a file of ours',
  )
  .argument('<file>', 'the receipt or export')
  .option('--key <key>', 'the verifier key to trust, in place of the one in the file')
  .option('--since <checkpoint>', 'an older checkpoint: check that the log has only grown since')
  .option('--replay', 'also run the rules again on every command of a game master’s export')
  .option('--json', 'print the report as JSON')
  .action(
    async (file: string, options: { key?: string; since?: string; replay?: boolean; json?: boolean }) => {
      process.exitCode = await (await import('./verify.js')).runVerify(file, options);
    },
  );
