import { SERVICE_LIMITS } from '../../src/platform/runtime/limits';
import { type Api, newTable } from '../support/api';
import { logSize, verifiedLog } from '../support/log';

const lines = (count: number, letter = 'x') => Array.from({ length: count }, () => letter.repeat(2000));
const sheet = (name: string, more: object = {}) => ({ name, template: 'thug', ...more });

/** Checks that a request is refused with this code, and leaves the log and the waiting seed as they were. */
async function expectRefusal(sender: Api, code: string, ...request: Parameters<Api['refused']>) {
  const state = async () => [await logSize(sender), await sender.get('/v1/log/commitment')];
  const before = await state();
  expect(await sender.refused(...request)).toMatchObject({ code });
  expect(await state()).toEqual(before);
}

describe('an entry', () => {
  it('is bounded in bytes, not in characters, before any initiative is rolled', async () => {
    const { gm } = await newTable();
    await gm.post('/v1/characters', sheet('Wordy', { advantages: lines(5, '漢') }));
    await gm.post('/v1/encounters', { combatants: [{ character: 'Wordy' }] });
    await gm.post('/v1/encounters/current/start', {});

    const join = '/v1/encounters/current/join';
    await expectRefusal(gm, 'entry-too-large', 'post', join, { character: 'Wordy', count: 150 });

    expect((await gm.post(join, { character: 'Wordy', count: 2 })).rolls).toHaveLength(2);
  });

  it('is bounded where its rolls make it large', async () => {
    const { gm } = await newTable();
    const bonuses = Array.from({ length: 20 }, (_, n) => ({
      trait: 'Perception',
      bonus: n % 2 ? '+1' : '-1',
    }));
    const gear = Array.from({ length: 50 }, (_, n) => ({ name: `${'漢'.repeat(95)}${n}`, bonuses }));
    await gm.post('/v1/characters', sheet('Laden', { gear }));
    await gm.post('/v1/encounters', { combatants: [{ character: 'Laden', count: 15 }] });

    await expectRefusal(gm, 'entry-too-large', 'post', '/v1/encounters/current/start', {});
  });

  it('stays in bounds for the largest batch of rolls, which is not rehearsed', async () => {
    const { gm } = await newTable();
    const modifiers = Array.from({ length: 20 }, () => ({ value: '+1', reason: '漢'.repeat(100) }));
    const rolls = Array.from({ length: 100 }, () => ({ dice: '20D', modifiers }));
    await gm.post('/v1/rolls/batch', { rolls, label: '漢'.repeat(200) });

    const { body } = (await verifiedLog(gm)).at(-1)!;
    expect(Buffer.byteLength(JSON.stringify(body))).toBeLessThan(SERVICE_LIMITS.entryBytes);
  });
});

describe('a player’s share', () => {
  const pc = (name: string, more: object = {}) => ({ name, template: 'soldier', ...more });

  it('bounds the bytes of their sheets, and leaves room for the others', async () => {
    const { gm, player, otherPlayer } = await newTable();
    const wordy = { advantages: lines(100), disadvantages: lines(100) };
    for (const name of ['One', 'Two']) await player.post('/v1/characters', pc(name, wordy));

    await expectRefusal(player, 'player-share-full', 'post', '/v1/characters', pc('Three', wordy));
    const talkative = { personality: lines(100) };
    await expectRefusal(player, 'player-share-full', 'patch', '/v1/characters/One', talkative);

    await otherPlayer.post('/v1/characters', pc('Theirs', wordy));
    await gm.post('/v1/characters', pc('Gift', { ...wordy, owner: player.id }));
    await player.patch('/v1/characters/One', { name: 'Uno' });
    for (const name of ['Two', 'Gift']) await player.delete(`/v1/characters/${name}`);
    await player.post('/v1/characters', pc('Three', wordy));
  });

  it('bounds the number of their characters', async () => {
    const { gm, player, otherPlayer } = await newTable();
    await gm.post('/v1/characters', sheet('Minion', { kind: 'npc', owner: player.id }));
    for (const count of [200, SERVICE_LIMITS.charactersPerPlayer - 202])
      await gm.post('/v1/encounters', { combatants: [{ character: 'Minion', count }] });
    await player.post('/v1/characters', pc('Last'));

    await expectRefusal(player, 'player-share-full', 'post', '/v1/characters', pc('Another'));

    await player.patch('/v1/characters/Last', { notes: 'An edit is still welcome.' });
    await otherPlayer.post('/v1/characters', pc('Another'));
  });
});
