import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { type Api, newTable } from '../support/api';

/** Runs a built example as its user would. */
function run(example: string, { url, key }: Api) {
  const child = spawn(process.execPath, [`dist/examples/${example}/terminal.js`], {
    env: { WILD_DIE_URL: url, WILD_DIE_KEY: key },
  });
  let complaints = '';
  child.stderr.on('data', (chunk) => (complaints += chunk));
  const ended = new Promise((resolve) => child.on('close', (code) => resolve({ code, complaints })));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const until = async (pattern: RegExp): Promise<string> => {
    const { value, done } = await lines.next();
    if (done) throw new Error(`The example ended: ${complaints}`);
    return pattern.test(value) ? value : until(pattern);
  };
  return { child, ended, until };
}

const block = (name: string) =>
  `${name}: Reflexes 4D, Coordination 2D, Physique 2D, Knowledge 2D, Perception 2D, Presence 2D. Equipment: dagger`;

describe('the party view', () => {
  it('shows a wound and a newcomer as they happen', async () => {
    const { gm, spectator } = await newTable();
    await gm.post('/v1/characters/import', { text: block('Kestrel'), kind: 'pc', open: true });
    const view = run('party-view', spectator);
    try {
      expect(await view.until(/^Kestrel/)).toMatch(/healthy/);
      await gm.post('/v1/characters/Kestrel/damage', { damage: { total: 9 }, resistance: { total: 3 } });
      expect(await view.until(/^Kestrel {2}/)).toMatch(/wounded/);
      await gm.post('/v1/characters/import', { text: block('Rook'), kind: 'pc', open: true });
      expect(await view.until(/^Rook/)).toMatch(/healthy/);
    } finally {
      view.child.kill();
      await view.ended;
    }
  });
});

it('stops the party view at a wrong key, and says so', async () => {
  const { gm, player } = await newTable();
  await gm.delete(`/v1/members/${player.id}`);
  expect(await run('party-view', player).ended).toEqual({
    code: 1,
    complaints: expect.stringMatching(/key/i),
  });
});
