import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Api } from '../support/api';
import { codeBlocks } from '../support/manual';
import { MAIN } from '../support/service';
import { inShell, runShell } from '../support/shell';
import { newStorage, temporaryFolder } from '../support/storage';
import { until } from '../support/wait';

const blocks = (language: string) => codeBlocks('../README.md', language);
const [setUp, firstRoll, ...others] = blocks('sh');

describe('the README', () => {
  it('has no example but those that are run here', () => {
    expect(setUp).toMatch(/^npm start .*\nnpm test\n$/);
    expect(others).toEqual([]);
  });

  inShell('rolls, and shows the answer as it comes', async () => {
    const roll = JSON.parse(await runShell(firstRoll!));
    const shown = await new Api().post('/v1/rolls', { dice: '4D+2', faces: [6, 3, 2, 5, 4] });

    expect(roll).toMatchObject({
      code: '4D+2',
      source: 'committed',
      proof: { serverSeed: expect.any(String) },
    });
    expect(blocks('jsonc')[0]).toContain(`"text": "${shown.text.replace(' (real dice)', '')}"`);
    expect(blocks('jsonc')[0]).toContain(`"total": ${shown.total}`);
  });
});

describe('the manual’s links', () => {
  const brokenIn = async (folder: string) =>
    (await import('../../scripts/broken-links.mjs')).brokenLinks(folder);

  it('lead only to pages, headings and pictures that exist', async () => {
    expect(await brokenIn('.')).toEqual([]);
  });

  it('are reported if they miss a file or a heading', async () => {
    const folder = await temporaryFolder();
    await mkdir(join(folder, 'docs'));
    await writeFile(join(folder, 'docs', 'dice.md'), '# The `wild` die');
    await writeFile(
      join(folder, 'README.md'),
      '[a](docs/dice.md#the-wild-die) [b](docs/dice.md#pips) [c](gone.md)',
    );

    expect(await brokenIn(folder)).toEqual(['README.md: docs/dice.md#pips', 'README.md: gone.md']);
    await rm(folder, { recursive: true });
  });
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
