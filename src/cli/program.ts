import { Command } from 'commander';
import { VERSION } from '../platform/runtime/version';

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
  .action(async () => {
    await (await import('./serve.js')).serve();
  });

program
  .command('demo')
  .description('run the service with a sample campaign, and play and verify a short fight')
  .action(async () => (await import('./demo.js')).demo());

program
  .command('verify')
  .description(
    'check a receipt or an export offline; exits 0 if valid, 1 if invalid or cut short, 2 if not a file of ours',
  )
  .argument('<file>', 'the receipt or export, or - for standard input')
  .option('--key <key>', 'the verifier key to trust, or a file that holds it')
  .option(
    '--since <checkpoint>',
    'an older checkpoint, or a file that holds one: check that the log has only grown since',
  )
  .option('--replay', 'also run the rules again on every command of a game master’s export')
  .option('--json', 'print the report as JSON')
  .action(
    async (file: string, options: { key?: string; since?: string; replay?: boolean; json?: boolean }) => {
      process.exitCode = await (await import('./verify.js')).runVerify(file, options);
    },
  );

const operatorCommands = () => import('./operator-commands.js');

program
  .command('migrate')
  .description('bring the database up to date, as every start does')
  .action(async () => (await operatorCommands()).migrate());

program
  .command('backup')
  .description('save the whole database, or one campaign, to one file')
  .argument('<file>', 'a new file, such as wild-die.backup.gz')
  .option('--campaign <id>', 'save only this campaign, in a file that can be restored beside others')
  .action(async (file: string, options: { campaign?: string }) =>
    (await operatorCommands()).backup(file, options),
  );

program
  .command('restore')
  .description(
    'load a whole backup into a new database, or one campaign into any, and retire its waiting seeds',
  )
  .argument('<file>', 'a file that "backup" made, or that a game master downloaded')
  .option('--key <key>', 'the verifier key that the backup of one campaign must be signed with')
  .action(async (file: string, options: { key?: string }) =>
    (await operatorCommands()).restoreFrom(file, options),
  );

program
  .command('clear-public-log')
  .description('delete the rolls made without a key, and begin a new public log')
  .action(async () => (await operatorCommands()).clearPublic());

program
  .command('clear-answers')
  .description('drop the answers kept for repeated requests; a repeat is then refused, and never run again')
  .action(async () => (await operatorCommands()).clearAnswers());

program
  .command('resume-webhooks')
  .description('enable the webhooks that a restore disabled, once no other service sends them')
  .action(async () => (await operatorCommands()).resumeWebhooks());

program
  .command('retire-seeds')
  .description(
    'replace every waiting seed; run it, with the instances stopped, after a database has lost commits',
  )
  .option('--campaign <id>', 'only this campaign’s, for which instances on Postgres may keep running')
  .action(async (options: { campaign?: string }) => (await operatorCommands()).retireAll(options));
