import { Command } from 'commander';
import { VERSION } from '../platform/runtime/package';

// Each command loads its own code, so that `verify` starts without Nest or a database driver.

const paragraphs = (...texts: string[]): string => texts.join('\n\n');

/** Its help is also docs/reference/commands.md. After a change, run `npm run reference`. */
export const program = new Command('wild-die')
  .description(
    'Rules as a service for the D6 family of role-playing games. Settings come from the environment.',
  )
  .version(VERSION)
  .showHelpAfterError();

program
  .command('serve')
  .summary('run the service')
  .description(
    'Migrates the database, and then serves. On SIGTERM or SIGINT it finishes its commits, ends its streams and exits. If that takes 5 seconds longer than a query’s deadline, it exits with status 1 and the reason.',
  )
  .action(async () => {
    await (await import('./start.js')).startService();
  });

program
  .command('demo')
  .summary('run the service with a sample campaign')
  .description(
    'Runs the service with a sample campaign, plays and verifies a short fight, and prints links to its table.',
  )
  .action(async () => (await import('./demo.js')).demo());

program
  .command('verify')
  .summary('check a receipt or an export offline')
  .description(
    'Checks a receipt or an export offline. It exits with 0 if the file is valid, 1 if it is invalid or cut short, and 2 if it is not a Wild Die file or cannot be judged.',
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
  .summary('bring the database up to date')
  .description(
    'Brings the database up to date, as every start does. Instances that do this together take turns.',
  )
  .action(async () => (await operatorCommands()).migrate());

program
  .command('backup')
  .summary('save the whole database, or one campaign, to one file')
  .description(
    paragraphs(
      'Saves the database as it is at one moment. It only reads, so a standby will do. The file holds hidden rolls, waiting seeds and any signing key that the database holds, so keep it private.',
      'The file is gzipped NDJSON: a header with its format (`wild-die-backup/1`) and migrations, a `[table, row]` line for each row, and a SHA-256 of those lines. A backup or a restore holds one large row at a time, and needs about ten times its size in memory. Only entries from 1.0.0 can be of any size.',
      'The file of one campaign (`wild-die-campaign/1`) is signed, so it needs `SIGNING_KEY` if the service has one. It holds the log and its seeds, the sheets, encounters, metadata and macros, and the members with the hashes of their keys. It holds a day’s idempotency records without their answers. It leaves out the signing key, the link to an app, webhooks, invitations, share links and event tickets.',
    ),
  )
  .argument('<file>', 'a new file, such as wild-die.backup.gz')
  .option('--campaign <id>', 'save only this campaign, in a file that can be restored beside others')
  .action(async (file: string, options: { campaign?: string }) =>
    (await operatorCommands()).backup(file, options),
  );

program
  .command('restore')
  .summary('load a whole backup into a new database, or one campaign into any')
  .description(
    paragraphs(
      'Loads a backup and retires its waiting seeds. It writes nothing if the file is cut short, edited or from a newer release. A whole backup needs a database without campaigns, apps or rolls, which no later release than the backup’s has migrated. Its webhooks stay disabled until `resume-webhooks`.',
      'One campaign can join others. Its signature and its whole log are verified, but the rules are not replayed, and the sheets are not compared with the log. A row of another campaign is refused. If the campaign is already there, first delete it with `DELETE /v1/campaigns/{id}`.',
      'Whoever edits a campaign’s file can sign it with a key of their own, so give `--key`. Without that, the restore trusts the key in the file.',
    ),
  )
  .argument('<file>', 'a file that `backup` made, or that a game master downloaded')
  .option('--key <key>', 'the verifier key that the backup of one campaign must be signed with')
  .action(async (file: string, options: { key?: string }) =>
    (await operatorCommands()).restoreFrom(file, options),
  );

program
  .command('clear-public-log')
  .summary('delete the rolls made without a key')
  .description(
    'Deletes the rolls made without a key, and begins a public log with a new id. Saved receipts still verify, but the old rolls’ ids and share links stop working.',
  )
  .action(async () => (await operatorCommands()).clearPublic());

program
  .command('clear-answers')
  .summary('drop the answers kept for repeated requests')
  .description(
    'Drops the answers kept for repeated requests, of which each campaign otherwise keeps its newest 64 MB. A repeat then gets 409 `answer-not-kept`, and never runs twice.',
  )
  .action(async () => (await operatorCommands()).clearAnswers());

program
  .command('resume-webhooks')
  .summary('enable the webhooks that a restore disabled')
  .description('Enables the webhooks that a restore disabled. Run it once no other service sends them.')
  .action(async () => (await operatorCommands()).resumeWebhooks());

program
  .command('retire-seeds')
  .summary('replace every waiting seed, after a database has lost commits')
  .description(
    'Replaces the seed that waits for each member’s next roll. Run it, with the instances stopped, after a database has lost commits: that brings back seeds which players have seen.',
  )
  .option('--campaign <id>', 'only this campaign’s, for which instances on Postgres may keep running')
  .action(async (options: { campaign?: string }) => (await operatorCommands()).retireWaitingSeeds(options));
