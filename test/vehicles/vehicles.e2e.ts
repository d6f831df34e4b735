import { FIGHT, lineUp, send } from '../encounters/fight';
import { newTable } from '../support/api';
import { verifiedLog } from '../support/log';

const PATH = '/v1/vehicles/Runabout';
const CAR = { name: 'Runabout', template: 'sports car' };
const names = ({ items }) => items.map(({ name }) => name);

describe('a vehicle', () => {
  it('is no character to a program that knows only characters', async () => {
    const { gm } = await lineUp(await newTable(), { order: null });
    const { id } = await gm.post('/v1/vehicles', CAR);

    expect(names(await gm.get('/v1/characters'))).toEqual(['Kestrel', 'Bandit']);
    expect((await gm.refused('get', `/v1/characters/${id}`)).status).toBe(404);
    expect((await gm.refused('post', '/v1/characters/Runabout/checks', { trait: 'dodge' })).status).toBe(404);
    expect((await gm.refused('post', `${FIGHT}/join`, { character: id })).status).toBe(404);
    expect(names(await gm.get('/v1/vehicles'))).toEqual(['Runabout']);
    expect((await gm.refused('get', '/v1/vehicles/Kestrel')).status).toBe(404);
  });

  it('is read by its owner, and by others once it is open', async () => {
    const { gm, player, otherPlayer } = await newTable();
    await gm.post('/v1/vehicles', { ...CAR, owner: player.id, open: false });

    expect(names(await player.get('/v1/vehicles'))).toEqual(['Runabout']);
    expect(names(await otherPlayer.get('/v1/vehicles'))).toEqual([]);
    expect((await otherPlayer.send('get', PATH)).ok).toBe(false);

    await player.patch(PATH, { open: true });
    expect((await otherPlayer.get(PATH)).owner).toBe(player.id);
    expect((await otherPlayer.refused('patch', PATH, { notes: 'Mine now.' })).status).toBe(403);
    expect((await player.refused('patch', PATH, { toughness: '9D' })).status).toBe(403);
  });

  it('honors If-Match', async () => {
    const { gm } = await newTable();
    const created = await gm.send('post', '/v1/vehicles', CAR);
    const asCreated = gm.with({ 'if-match': created.headers.etag });

    expect((await asCreated.patch(PATH, { seats: 3 })).version).toBe(2);
    expect((await asCreated.refused('delete', PATH)).status).toBe(412);
  });

  it('may take a character’s name and external id', async () => {
    const { gm } = await newTable();
    await gm.post('/v1/characters', { name: 'Runabout', template: 'explorer', externalId: 'token-7' });
    const { id } = await gm.post('/v1/vehicles', { ...CAR, externalId: 'token-7' });

    expect((await gm.get('/v1/vehicles/token-7')).id).toBe(id);
    expect((await gm.get('/v1/characters/token-7')).id).not.toBe(id);
  });

  it('is refused in a game that has none', async () => {
    const { gm } = await newTable({ ruleset: 'quick' });

    expect((await gm.refused('post', '/v1/vehicles', CAR)).detail).toMatch(/vehicles/);
  });

  it.each(['Kestrel', 'Runabout'])('leaves an ended fight readable once %s is deleted', async (name) => {
    const { gm, spectator, encounter } = await lineUp(await newTable(), { prompts: 'never' });
    await gm.post('/v1/vehicles', CAR);
    await send(gm, 'join', { vehicle: 'Runabout', crew: [{ character: 'Kestrel', station: 'pilot' }] });
    await send(gm, 'chase', { target: 'Bandit', range: 'long' });
    await send(gm, 'end');
    await gm.delete(name === 'Kestrel' ? '/v1/characters/Kestrel' : PATH);

    for (const member of [gm, spectator]) {
      const { combatants } = await member.get(`/v1/encounters/${encounter}`);
      expect(combatants.map((one) => one.name)).toEqual(['Kestrel', 'Bandit', 'Runabout']);
    }
    await verifiedLog(gm, { replay: true });
  });
});
