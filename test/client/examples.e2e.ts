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
  const say = (line: string) => (child.stdin.write(`${line}\n`), until(/./));
  return { child, ended, until, say };
}

const block = (name: string) =>
  `${name}: Reflexes 4D, Coordination 2D, Physique 2D, Knowledge 2D, Perception 2D, Presence 2D. Equipment: dagger`;

describe('the chat bot', () => {
  it('rolls, gives odds and attacks, as each player', async () => {
    const { gm } = await newTable();
    const bot = run('chat-bot', gm);
    try {
      bot.child.stdin.write('wren: hello all\n');
      const rolled = await bot.say('wren: /roll 4D+2 @everyone');
      const [roll] = (await gm.get('/v1/rolls')).items;
      const [wren] = (await gm.get('/v1/members?externalId=terminal:wren')).items;
      expect([rolled, roll.member]).toEqual([roll.publicText, wren.id]);
      expect(rolled).not.toContain('@everyone');
      expect((await gm.get(`/v1/rolls/${roll.id}/verification`)).fairness).toBe('provably-fair');

      expect(await bot.say('wren: /roll 3D vs moderate')).toMatch(/success|succeeds|fail/i);
      expect(await bot.say('/odds d6 vs 4')).toMatch(/50(\.0+)?%/);
      expect(await bot.say('wren: /roll 4D2')).toMatch(/^\(only to wren\) .*4D\+2/);
      expect(await bot.say('wren: /dance')).toContain('Try /roll');

      await gm.post('/v1/characters/import', { text: block('Kestrel'), owner: wren.id, kind: 'pc' });
      await gm.post('/v1/characters/import', { text: block('Old Bandit') });
      await gm.post('/v1/encounters', {
        name: 'Ford',
        prompts: 'never',
        combatants: [{ character: 'Kestrel' }, { character: 'Old Bandit' }],
      });
      await gm.post('/v1/encounters/current/start', { order: ['Kestrel', 'Old Bandit'] });
      expect(await bot.say('moss: /attack Old Bandit')).toMatch(/^\(only to moss\)/);
      expect(await bot.say('wren: /attack old bandit with dagger')).toMatch(/Kestrel.*Old Bandit.*dagger/);
    } finally {
      bot.child.stdin.end();
    }
    expect(await bot.ended).toEqual({ code: 0, complaints: '' });
  });
});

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

it.each(['chat-bot', 'party-view'])('%s stops at a wrong key, and says so', async (example) => {
  const { gm, player } = await newTable();
  await gm.delete(`/v1/members/${player.id}`);
  expect(await run(example, player).ended).toEqual({ code: 1, complaints: expect.stringMatching(/key/i) });
});
