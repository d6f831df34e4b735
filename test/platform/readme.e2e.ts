import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Api } from '../support/api';
import { sharedUrl } from '../support/contract';
import { MAIN } from '../support/service';
import { newStorage } from '../support/storage';
import { until } from '../support/wait';

const readme = readFileSync('README.md', 'utf8');
const blocks = (language: string) =>
  [...readme.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(([, code]) => code!);
const [setUp, firstRoll, fight, ...others] = blocks('sh');

/** The examples are for bash and curl. `npm test` passes on a machine with only Node, but CI may not skip them. */
const hasShell =
  process.platform !== 'win32' &&
  (Boolean(process.env.CI) || spawnSync('bash', ['-c', 'curl --version']).status === 0);
if (!hasShell) process.stderr.write('Skipping the README’s shell examples: they need bash and curl.\n');
const inShell = hasShell ? it : it.skip;

async function run(script: string) {
  const aimed = script.replaceAll('localhost:3000', new URL(sharedUrl()).host);
  return (
    await promisify(execFile)('bash', ['-eo', 'pipefail', '-c', aimed], { env: { PATH: process.env.PATH } })
  ).stdout;
}

describe('the README', () => {
  it('has no example but those that are run here', () => {
    expect(setUp).toMatch(/^npm start .*\nnpm test\n$/);
    expect(others).toEqual([]);
  });

  inShell('rolls, and shows the answer as it comes', async () => {
    const roll = JSON.parse(await run(firstRoll!));
    const shown = await new Api().post('/v1/rolls', { dice: '4D+2', faces: [6, 3, 2, 5, 4] });

    expect(roll).toMatchObject({
      code: '4D+2',
      source: 'committed',
      proof: { serverSeed: expect.any(String) },
    });
    expect(blocks('jsonc')[0]).toContain(`"text": "${shown.text.replace(' (real dice)', '')}"`);
    expect(blocks('jsonc')[0]).toContain(`"total": ${shown.total}`);
  });

  inShell('fights and verifies', async () => {
    const output = await run(fight!);

    expect(output).toContain('Kestrel attacks Bandit');
    expect(output).toMatch(/^Valid\./m);
  });
});

it('links only to pages and pictures that exist', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.md'))
      .map((file) => join('docs', file)),
  ];
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")(?!https?:|#)([^)"#]+)/g)]
      .map(([, path]) => join(dirname(page), path!))
      .filter((path) => !existsSync(path)),
  );
  expect(broken).toEqual([]);
});

it('plays and verifies a fight in the demo, and leaves a campaign to play on in', async () => {
  const storage = await newStorage();
  const demo = spawn(process.execPath, [MAIN, 'demo'], { env: { ...storage.env, PORT: '0' } });
  const exited = once(demo, 'exit');
  let output = '';
  for (const stream of [demo.stdout, demo.stderr]) stream.on('data', (chunk) => (output += chunk));
  try {
    await until(() => output.includes('/docs') || demo.exitCode !== null);

    expect(output).toMatch(/ attacks .*The fight is over\..*^Valid\./ms);
    const [key, url] = [/wd_\w+/.exec(output)![0], /(http\S+)\/docs/.exec(output)![1]];
    expect((await new Api(key, url).get('/v1/encounters')).items).toMatchObject([{ status: 'ended' }]);
    const token = /^Run the table: http\S+\/table#invitation=(\S+)$/m.exec(output)![1];
    const joined = await new Api(undefined, url).post(`/v1/invitations/${token}/accept`, { name: 'Guest' });
    expect(joined.role).toBe('gm');
  } finally {
    demo.kill();
    await exited;
    await storage.remove();
  }
});
