import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Api, newTable } from '../support/api';
import { logSize } from '../support/log';
import { startService, wildDie } from '../support/service';
import { newStorage, temporaryFolder } from '../support/storage';
import { logged, newBrawl, newParty, refusal, say, suggestions } from './support';

describe('the active character', () => {
  it('must be chosen only among several, and is forgotten when it is lost', async () => {
    const { gm, player } = await newTable();
    expect((await refusal(player, 'dodge')).detail).toContain('"new <name> as <template>"');
    await say(player, 'new Kestrel as explorer');
    await say(player, 'new Rook as medic');
    expect(await refusal(player, 'dodge')).toMatchObject({
      code: 'no-active-character',
      detail: 'You have several characters. Choose one with "play Kestrel" or "play Rook".',
    });

    const size = await logSize(gm);
    await say(player, 'play rook');
    expect(await logSize(gm)).toBe(size);
    expect((await say(gm.with({ 'act-as': 'Ash' }), 'dodge')).text).toMatch(/^Rook rolls/);
    for (const line of ['dodge as kestrel', 'as kestrel dodge', 'Kestrel: /roll dodge'])
      expect((await say(player, line)).text).toMatch(/^Kestrel rolls/);

    await gm.patch('/v1/characters/Rook', { owner: 'Birch' });
    expect((await say(player, 'dodge')).text).toMatch(/^Kestrel rolls/);
  });

  it('is whoever’s turn it is for the game master, and otherwise their choice', async () => {
    const { gm } = await newBrawl({ order: 'bandit' });
    await say(gm, 'play Wren');
    expect((await say(gm, 'search')).text).toMatch(/^Bandit 1 rolls/);
    await say(gm, 'end fight');
    expect((await say(gm, 'search')).text).toMatch(/^Wren rolls/);
    await say(gm, 'play nobody');
    expect((await refusal(gm, 'search')).code).toBe('no-active-character');
  });
});

describe('a macro', () => {
  it('is its member’s own, takes more words, and stays out of the log', async () => {
    const { gm, player, otherPlayer } = await newParty();
    const size = await logSize(gm);
    const saved = await say(player, '/macro Duck = /roll dodge vs 10 # quick');

    expect(await logSize(gm)).toBe(size);
    expect(saved.publicText).not.toMatch(/duck|dodge/i);
    expect(await logged(gm, await say(player, '!DUCK +1D'))).toMatchObject({
      trait: 'dodge',
      difficulty: 10,
      label: 'quick',
      modifiers: [{ value: '+1D' }],
    });
    expect((await suggestions(player, 'du'))[0]).toBe('Duck');
    expect((await refusal(otherPlayer, 'duck')).code).toBe('unreadable-line');

    await say(player, 'macro duck 3D');
    expect((await say(player, 'macros')).text).toBe('“duck” is “3D”.');
    await say(player, 'forget duck');
    expect((await refusal(player, 'duck')).code).toBe('unreadable-line');
  });

  it('cannot hide a command, loop, or grow without bound', async () => {
    const { player } = await newTable();
    for (const line of [
      'attack = 3D',
      'd6 = 3D',
      'two words = 3D',
      'x =',
      'x = macro y = 3D',
      `x = 3D # ${'y'.repeat(200)}`,
    ])
      expect([line, (await refusal(player, `macro ${line}`)).code]).toEqual([line, 'unreadable-line']);
    await say(player, 'macro loop = loop');
    expect((await refusal(player, 'loop')).code).toBe('unreadable-line');

    const saves = await Promise.all(
      Array.from({ length: 52 }, (_, at) => player.send('post', '/v1/chat', { line: `macro m${at} = 3D` })),
    );
    expect(saves.filter(({ ok }) => !ok).map(({ body }) => body.code)).toEqual(
      Array(3).fill('too-many-macros'),
    );
    await say(player, 'macro loop = 2D');
    expect((await say(player, 'macros')).text.split(',')).toHaveLength(50);
  });
});

it('keeps a profile in a backup, and not once its member or its campaign is gone', async () => {
  const [source, target, folder] = await Promise.all([newStorage(), newStorage(), temporaryFolder()]);
  const file = join(folder, 'backup.gz');
  let service = await startService({}, source);
  try {
    const founder = new Api(undefined, service.url);
    const [{ gm, player, otherPlayer }, other] = [await newTable({}, founder), await newTable({}, founder)];
    await say(player, 'macro kept = 3D');
    await say(otherPlayer, 'macro departed = 3D');
    await say(other.player, 'macro deleted = 3D');
    await gm.delete(`/v1/members/${otherPlayer.id}`);
    await other.gm.delete('/v1/campaign');
    await service.stop();

    await wildDie(['backup', file], source.env);
    const rows = gunzipSync(await readFile(file))
      .toString()
      .split('\n');
    expect(rows.filter((row) => row.startsWith('["chat_profiles"'))).toEqual([
      expect.stringContaining('kept'),
    ]);
    await wildDie(['restore', file], target.env);
    service = await startService({}, target);
    expect((await say(player.at(service.url), 'kept')).rolls).toMatchObject([{ code: '3D' }]);
  } finally {
    await service.stop();
    await Promise.all([source.remove(), target.remove(), rm(folder, { recursive: true })]);
  }
});
