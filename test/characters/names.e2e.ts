import { entered, send, SHEETS } from '../encounters/fight';
import { type Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';

const create = async (member: Api, name: string, more: object = {}): Promise<string> =>
  (await member.post('/v1/characters', { name, template: 'explorer', ...more })).id;

/** The character that a read and a write each take this for. They must agree. */
async function meant(member: Api, typed: string) {
  const { id } = await member.get(`/v1/characters/${typed}`);
  expect((await member.post(`/v1/characters/${typed}/checks`, { trait: 'search' })).character.id).toBe(id);
  return id;
}

it('takes an id before an external id, and that before a name', async () => {
  const { gm, player, otherPlayer } = await newTable();
  const kestrel = await create(otherPlayer, 'Kestrel', { externalId: 'vtt:7' });
  await create(player, 'vtt:7');
  await create(gm, kestrel, { externalId: kestrel });
  const ogre = await create(gm, 'Ogre', { externalId: 'boss' });
  await create(gm, 'Boss');

  const { character } = await gm.post('/v1/characters/vtt:7/awards', { points: { character: 3 } });

  expect([character.id, await meant(gm, kestrel), await meant(gm, 'boss')]).toEqual([kestrel, kestrel, ogre]);
  await verifiedLog(gm, { replay: true });
});

describe('a name that the game master gave', () => {
  it('outlasts any number of namesakes that players make, before it or after', async () => {
    const { gm, player, otherPlayer } = await newTable();
    for (let made = 0; made < 11; made++) await create(player, 'Bandit', { open: true });
    const bandit = await create(gm, 'Bandit', { kind: 'npc' });
    const kestrel = await create(gm, 'Kestrel', { owner: 'Birch' });
    await create(player, 'Magpie', { externalId: 'Bandit' });
    const { text } = await player.patch('/v1/characters/Magpie', { name: 'kestrel', open: true });

    expect([await meant(gm, 'Bandit'), await meant(gm, 'Kestrel')]).toEqual([bandit, kestrel]);
    expect(await meant(otherPlayer, 'Kestrel')).toBe(kestrel);
    expect(text).toBe('Ash edits Magpie: name and who may read the sheet.');
    await verifiedLog(gm, { replay: true });
  });

  it('means the same in a fight, real dice included', async () => {
    const { gm, player } = await newTable();
    const mimic = await create(player, 'Bandit', { ...SHEETS.classic, freeform: false });
    const bandit = await create(gm, 'Bandit', { ...SHEETS.classic, kind: 'npc', externalId: 'vtt:9' });
    const combatants = [{ character: mimic }, { character: 'Bandit' }];
    await gm.post('/v1/encounters', { prompts: 'never', combatants });
    const [faces] = entered({ initiative: [2, 2, 2] });

    const { rolls } = await send(gm, 'start', { entered: [{ ...faces, combatant: 'Bandit' }] });

    expect(rolls).toMatchObject([{ source: 'committed' }, { character: bandit, source: 'entered' }]);
    for (const combatant of ['Bandit', 'vtt:9']) {
      const { events } = await send(gm, 'adjust', { combatant, wound: 'wounded', reason: 'A trap' });
      expect(events[0].combatant).toBe(bandit);
    }
  });
});

it('refuses a player the name of another player’s character as an external id', async () => {
  const { player, otherPlayer } = await newTable();
  await create(otherPlayer, 'Kestrel');
  const magpie = { name: 'Magpie', template: 'explorer', externalId: 'kestrel' };

  expect(await player.refused('post', '/v1/characters', magpie)).toMatchObject({ code: 'external-id-taken' });
});

it('lists the candidates for an ambiguous name, but none that is hidden from the sender', async () => {
  const { gm, player } = await newTable();
  const ids = [await create(gm, 'Guard', { kind: 'npc' }), await create(gm, 'guard', { kind: 'npc' })];
  const listing = {
    code: 'ambiguous-name',
    detail: expect.stringContaining(`${ids[0]} (npc), ${ids[1]} (npc).`),
  };
  await gm.post('/v1/encounters', { combatants: ids.map((character) => ({ character })) });

  expect(await gm.refused('get', '/v1/characters/Guard')).toMatchObject(listing);
  expect(await gm.refused('post', '/v1/characters/Guard/rest', { days: 1 })).toMatchObject(listing);
  expect(await gm.refused('post', '/v1/encounters/current/leave', { combatant: 'Guard' })).toMatchObject(
    listing,
  );
  expect((await player.refused('get', '/v1/characters/Guard')).detail).not.toContain(ids[0]);
});
