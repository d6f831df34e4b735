import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { diceStream, nobleCrypto } from '../../src/proof';
import { newTable } from '../support/api';
import { codeBlocks } from '../support/manual';

const hasTools =
  process.platform !== 'win32' &&
  spawnSync('bash', ['-c', 'hash curl jq openssl sha256sum && openssl version | grep "^OpenSSL [3-9]"'])
    .status === 0;
if (!hasTools)
  process.stderr.write('Skipping the audit’s shell examples: they need bash, curl, jq and OpenSSL 3.\n');
const inShell = hasTools ? it : it.skip;

async function run(script: string, env = {}) {
  const options = { env: { PATH: process.env.PATH, ...env } };
  return (await promisify(execFile)('bash', ['-ec', script], options)).stdout;
}

describe('the manual’s pages on proofs', () => {
  const [seeds = ''] = codeBlocks('audit-format.md', 'sh');

  it('gives the faces that the seeds give', () => {
    const [, serverSeed = '', clientSeed = ''] = /serverSeed=(\w+)\s+clientSeed=(\w+)/.exec(seeds) ?? [];
    const draw = diceStream(nobleCrypto, serverSeed, clientSeed);

    expect(Array.from({ length: 5 }, () => draw(6, 'plain'))).toEqual([6, 1, 2, 1, 5]);
  });

  inShell('works a roll out by hand', async () => {
    const [session = ''] = codeBlocks('audit-format.md', 'console');
    const commands = session.match(/(?<=^\$ ).*/gm) ?? [];

    expect(await run(seeds + commands.join('\n'))).toBe(session.replace(/^\$ .*\n/gm, ''));
  });

  inShell('checks a signature by hand', async () => {
    expect(await run('bash examples/check-signature.sh test/fixtures/receipt-v1.json')).toMatch(/Verified/);
  });

  inShell('makes a provably fair roll', async () => {
    const { player } = await newTable();
    const script = codeBlocks('verifying.md', 'sh')[0]!.replaceAll('localhost:3000', player.url);

    const { id } = JSON.parse(await run(script, { KEY: player.key }));

    expect(await player.get(`/v1/rolls/${id}/verification`)).toMatchObject({ fairness: 'provably-fair' });
  });
});
