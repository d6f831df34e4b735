import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { say } from '../chat/support';
import { newTable } from '../support/api';
import { sharedUrl } from '../support/contract';
import { codeBlocks } from '../support/manual';
import { channelOf, newApp } from './support';

const hasShell =
  process.platform !== 'win32' &&
  (Boolean(process.env.CI) || spawnSync('bash', ['-c', 'curl --version']).status === 0);

/** The dice differ from run to run, so a line is compared up to them. */
const beforeDice = (line: string) => line.slice(0, line.indexOf(' wild '));

describe('the manual for app authors', () => {
  (hasShell ? it : it.skip)('gets a bot rolling in four requests', async () => {
    const script = codeBlocks('apps.md', 'sh')[0].replace('localhost:3000', new URL(sharedUrl()).host);

    const { stdout } = await promisify(execFile)('bash', ['-eo', 'pipefail', '-c', script], {
      env: { PATH: process.env.PATH },
    });

    const { publicText } = JSON.parse(stdout.slice(stdout.indexOf('{"text"')));
    expect(beforeDice(publicText)).toBe(beforeDice(codeBlocks('apps.md', 'text')[0]));
    expect(publicText).toContain('against Moderate (15)');
  });

  it('sends a chat line through the typed client', async () => {
    const app = await newApp();
    await (await channelOf(app, 'channel-7')).post('/v1/members', { name: 'Ash', externalId: 'user-1' });
    const given = { url: sharedUrl(), key: app.key, seedSecret: 'secret', messageId: randomUUID() };
    const entry = pathToFileURL(resolve('dist/src/client/index.js')).href;
    const input = `const { url, key, seedSecret, messageId } = ${JSON.stringify(given)};
      ${codeBlocks('client.md', 'js')[0].replace('wild-die/client', entry)}
      console.log(publicText);`;

    const output = execFileSync(process.execPath, ['--input-type=module'], { input });

    expect(output.toString()).toMatch(/^Ash rolls 4D\+2.*against Moderate/);
  });

  it('starts a game in chat, and reads its character in GraphQL', async () => {
    const { gm, player } = await newTable({ ruleset: 'fantasy' });
    const [answer, game] = codeBlocks('chat.md', 'text');

    const told = new Map<string, string>();
    for (const [, who, line] of game.matchAll(/^(.+?): +(.+)$/gm))
      told.set(line, (await say(who === 'Player' ? player : gm, line)).publicText);

    const { line } = JSON.parse(codeBlocks('chat.md', 'json')[0]);
    expect(beforeDice(told.get(line)!)).toBe(beforeDice(answer));
    expect([...told.values()].at(-1)).toMatch(/^Kestrel attacks Bandit 1 with dagger/);
    const response = await fetch(`${gm.url}/graphql`, {
      method: 'POST',
      headers: { authorization: `Bearer ${gm.key}`, 'content-type': 'application/json' },
      body: JSON.stringify({ query: codeBlocks('graphql.md', 'graphql')[0] }),
    });
    expect(await response.json()).toEqual(JSON.parse(codeBlocks('graphql.md', 'json')[0]));
  });
});
