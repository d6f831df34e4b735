// Runs the long sweeps and statistics. Any arguments but its own two options go to jest.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError } from 'commander';

function whole(text) {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

const program = new Command('npm run test:deep --')
  .option('--seed <number>', 'repeats an earlier run; random by default', whole)
  .option('--times <number>', 'how many times the least size of each sweep to run', whole, 10)
  .allowUnknownOption()
  .allowExcessArguments()
  .parse();
const { seed = randomInt(1, 1e9), times } = program.opts();

const env = { ...process.env, SWEEP_SEED: String(seed), SWEEP_TIMES: String(times) };
const jest = ['run', '--silent', 'jest', '--', '--selectProjects=deep', '--ci', ...program.args];
const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...jest], {
  env,
  stdio: 'inherit',
});
console.log(`To repeat this run: npm run test:deep -- --seed ${seed} --times ${times}`);
process.exit(status ?? 1);
