import { readFileSync } from 'node:fs';
import { newTable } from '../support/api';
import { codeBlocks } from '../support/manual';
import { inShell, runShell } from '../support/shell';

/** It defines the shell functions, and leaves the knight and the bandit in a new encounter. */
const SET_UP = `{\n${codeBlocks('first-fight.md', 'sh')[0]}} >/dev/null\n`;

describe('docs/odds.md', () => {
  const [roll, ...inCampaign] = codeBlocks('odds.md', 'sh');

  inShell('shows the odds of a roll as they come', async () => {
    const shown = JSON.parse(codeBlocks('odds.md', 'jsonc')[0]!.replace(/,\s*\/\/.*/, ''));

    expect(JSON.parse(await runShell(roll!))).toMatchObject(shown);
  });

  inShell('shows an attack’s odds and a simulation as they come', async () => {
    expect(await runShell(SET_UP + inCampaign.join(''))).toBe(codeBlocks('odds.md', 'text').join(''));
  });

  it('lists questions that are answered', async () => {
    const { gm } = await newTable({ ruleset: 'fantasy' });
    await gm.post('/v1/characters', { name: 'Kestrel', template: 'knight' });
    const paths = readFileSync('docs/odds.md', 'utf8').match(/(?<=\| `)odds[^`]+/g) ?? [];

    const answers = await Promise.all(paths.map((path) => gm.send('get', `/v1/${path}`)));

    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  });
});

inShell('fires the shot of docs/vehicles.md as it is shown', async () => {
  const output = await runShell(SET_UP + codeBlocks('vehicles.md', 'sh').join(''));

  for (const part of codeBlocks('vehicles.md', 'text')[0]!.split('…\n')) expect(output).toContain(part);
});
