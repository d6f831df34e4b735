import { nodeCrypto } from '../../src/platform/runtime/node-crypto';
import { openCheckpoint, parseVerifierKey, provesConsistency } from '../../src/proof';
import { fromHex } from '../../src/proof/bytes';
import { Api, newTable } from '../support/api';
import { bodiesOf, check, exportOf, fetchAs } from './support';

const indexesOf = ({ items }: { items: { index: number }[] }) => items.map(({ index }) => index);

describe('the entries of the log', () => {
  it('are paged in either order, and found by member and by kind', async () => {
    const { gm, player, spectator } = await newTable();
    const roll = await player.post('/v1/rolls', { dice: '4D+2' });

    const first = await spectator.get('/v1/log/entries?limit=3');
    const rest = await spectator.get(`/v1/log/entries?cursor=${first.nextCursor}`);

    expect([indexesOf(first), indexesOf(rest), rest.nextCursor]).toEqual([[0, 1, 2], [3, 4], null]);
    expect(rest.items[1]).toMatchObject({ kind: 'roll', member: player.id, text: roll.text, rolls: [roll] });
    expect(indexesOf(await gm.get('/v1/log/entries?order=newest&cursor=3'))).toEqual([2, 1, 0]);
    expect(indexesOf(await gm.get('/v1/log/entries?member=ash'))).toEqual([4]);
    expect(indexesOf(await gm.get('/v1/log/entries?kind=Member Add'))).toEqual([1, 2, 3]);
  });

  it('give their exact texts, over both APIs', async () => {
    const { player } = await newTable();

    const { leaf, body } = await player.get('/v1/log/entries/2');

    expect(JSON.parse(leaf)).toMatchObject({ index: 2, bodyHash: nodeCrypto.sha256Hex(body) });
    expect(await player.query('{ logEntry(index: 2) { leaf body } }')).toEqual({ logEntry: { leaf, body } });
  });

  it.each(['4', '-1', '1.5', '1e0', '99999999999999999999', 'constructor'])(
    'have no index %s',
    async (index) => {
      const { gm } = await newTable();

      expect(await gm.refused('get', `/v1/log/entries/${index}`)).toMatchObject({
        status: 404,
        code: 'no-such-entry',
      });
    },
  );
});

describe('a commitment', () => {
  it("is each member's own, is to the seed of their next roll, and then moves on", async () => {
    const { gm, player } = await newTable();
    const { commitment } = await player.get('/v1/log/commitment');
    await gm.post('/v1/rolls', { dice: '2D' });
    expect(await gm.with({ 'act-as': 'Ash' }).get('/v1/log/commitment')).toEqual({ commitment, index: 1 });

    const { proof } = await player.post('/v1/rolls', { dice: '2D', commitment, clientSeed: 'fresh' });

    expect(nodeCrypto.sha256Hex(proof.serverSeed)).toBe(commitment);
    expect(await player.get('/v1/log/commitment')).toEqual({
      commitment: proof.nextCommitment,
      index: proof.index,
    });
  });
});

describe('checkpoints', () => {
  it("are signed by the campaign's key, and each is proved to extend every earlier one", async () => {
    const { gm, verifierKey } = await newTable();
    const key = parseVerifierKey(nodeCrypto, verifierKey)!;
    const heads = [];
    for (let rolls = 0; rolls < 6; rolls++) {
      await gm.post('/v1/rolls', { dice: '1D' });
      heads.push(openCheckpoint(nodeCrypto, (await gm.get('/v1/log/checkpoint')).checkpoint, key)!);
    }

    expect(heads.map(({ size }) => size)).toEqual([5, 6, 7, 8, 9, 10]);
    for (const [at, newer] of heads.entries()) {
      for (const older of heads.slice(0, at + 1)) {
        const { proof, checkpoint } = await gm.get(`/v1/log/consistency?from=${older.size}&to=${newer.size}`);
        expect(provesConsistency(nodeCrypto, older, proof.map(fromHex), newer)).toBe(true);
        expect(openCheckpoint(nodeCrypto, checkpoint, key)).toEqual(newer);
      }
    }
  });

  it.each([
    ['', '/from'],
    ['from=0', '/from'],
    ['from=5', '/from'],
    ['from=3&to=2', '/from'],
    ['from=1&to=5', '/to'],
  ])('have no proof for "%s"', async (query, pointer) => {
    const { gm } = await newTable();

    expect(await gm.refused('get', `/v1/log/consistency?${query}`)).toMatchObject({
      status: 422,
      errors: [{ pointer }],
    });
  });
});

describe('an export', () => {
  it('verifies for each member, and withholds what that member may not see', async () => {
    const { gm, player, otherPlayer, spectator, verifierKey } = await newTable();
    const { checkpoint } = await player.get('/v1/log/checkpoint');
    for (const visibility of ['public', 'private', 'blind'])
      await player.post('/v1/rolls', { dice: '4D', visibility });

    const withheld = [];
    for (const viewer of [gm, player, otherPlayer, spectator, gm.with({ 'act-as': 'Birch' })]) {
      const file = await exportOf(viewer);
      expect(await check(file, { key: verifierKey, since: checkpoint })).toMatchObject({
        failure: null,
        size: 7,
      });
      withheld.push(bodiesOf(file).flatMap((body, index) => (body ? [] : index)));
    }

    expect(withheld).toEqual([[], [6], [5, 6], [5, 6], [5, 6]]);
  });

  it('is plain ASCII whatever people typed, and holds no key', async () => {
    const { gm } = await newTable();
    const label = 'héros 🎲 \u2028 \u007f';
    await gm.post('/v1/rolls', { dice: '4D', label, clientSeed: label });

    const file = await exportOf(gm);

    expect(file).toMatch(/^[\n -~]+$/);
    expect(file).not.toContain(gm.key!.slice(-48));
    expect(bodiesOf(file)[4].clientSeed).toBe(label);
    expect((await check(file)).failure).toBeNull();
  });

  it('spans many reads, and stops at its checkpoint while play goes on', async () => {
    const { gm } = await newTable();
    const roll = (dice: string) => gm.post('/v1/rolls', { dice });
    for (let round = 0; round < 11; round++)
      await Promise.all(Array.from({ length: 50 }, () => roll(round < 1 ? '500D' : '1D')));

    const response = await fetchAs(gm, '/v1/log/export');
    await roll('1D');

    expect(await check(response.body!)).toMatchObject({ failure: null, counts: { entries: 554 } });
  });

  it('is not to be had of the public log', async () => {
    for (const route of ['export', 'entries', 'entries/1', 'entries/1/receipt', 'statistics', 'commitment'])
      expect(await new Api().refused('get', `/v1/log/${route}`)).toMatchObject({ status: 401 });
  });
});

describe('revealing', () => {
  it('opens a roll to everyone, once, and is on the record', async () => {
    const { gm, player, otherPlayer } = await newTable();
    const { id } = await player.post('/v1/rolls', { dice: '4D', visibility: 'blind' });

    const revealed = await gm.post(`/v1/rolls/${id}/reveal`);

    expect(revealed).toMatchObject({
      index: 5,
      reveals: [4],
      text: expect.stringContaining('reveals entry 4'),
    });
    expect(await otherPlayer.get('/v1/log/entries/4')).toMatchObject({
      hidden: false,
      revealed: true,
      kind: 'roll',
    });
    expect(await check(await exportOf(otherPlayer))).toMatchObject({ valid: true, counts: { hidden: 0 } });
    expect(await gm.refused('post', `/v1/rolls/${id}/reveal`)).toMatchObject({
      status: 409,
      code: 'nothing-hidden',
    });
    expect(await gm.refused('post', '/v1/log/entries/1/reveal')).toMatchObject({ code: 'nothing-hidden' });
  });

  it('opens the earlier forms of an amendment with it, and no later one', async () => {
    const { gm, player, otherPlayer } = await newTable();
    const first = await player.post('/v1/rolls', { dice: '4D', visibility: 'private' });
    const second = await player.post(`/v1/rolls/${first.id}/amend`, { characterPoints: 1 });
    await player.post(`/v1/rolls/${second.id}/amend`, { characterPoints: 1 });

    expect((await gm.post(`/v1/rolls/${second.id}/reveal`)).reveals).toEqual([4, 5]);
    expect(await check(await exportOf(otherPlayer))).toMatchObject({ valid: true, counts: { hidden: 1 } });
  });

  it('gives the first answer again for a repeated request', async () => {
    const { gm } = await newTable();
    await gm.post('/v1/rolls', { dice: '4D', visibility: 'blind' });
    const reveal = () => gm.with({ 'idempotency-key': 'once' }).post('/v1/log/entries/4/reveal');

    expect(await reveal()).toEqual(await reveal());
  });
});

describe('statistics', () => {
  type Rolled = { dice: { face: number; carried?: boolean }[] };
  const facesOf = (...rolls: Rolled[]) =>
    [1, 2, 3, 4, 5, 6].map(
      (face) => rolls.flatMap(({ dice }) => dice).filter((die) => die.face === face && !die.carried).length,
    );
  const counted = async (api: Api, query = '') =>
    (await api.get(`/v1/log/statistics${query}`)).dice[0]?.faces;

  it('count each committed die once, by size and by member', async () => {
    const { gm, player } = await newTable();
    expect(await gm.get('/v1/log/statistics')).toMatchObject({
      dice: [],
      text: expect.stringContaining('no dice'),
    });
    const first = await player.post('/v1/rolls', { dice: '40D' });
    const amended = await player.post(`/v1/rolls/${first.id}/amend`, { characterPoints: 1 });
    const other = await gm.post('/v1/rolls', { dice: '3D' });
    await gm.post('/v1/rolls', { dice: '3D', seed: 'chosen' });
    await gm.post('/v1/rolls', { dice: '2D', faces: [2, 3] });
    await gm.post('/v1/rolls', { dice: '2d20' });

    const { dice, text } = await player.get('/v1/log/statistics');

    expect(dice).toMatchObject([
      { sides: 6, faces: facesOf(first, amended, other), degreesOfFreedom: 5, pValue: expect.any(Number) },
      { sides: 20, count: 2, pValue: null },
    ]);
    expect(text).toContain('2 throws of a d20: too few to judge');
    expect(await counted(gm, '?member=Ash')).toEqual(facesOf(first, amended));
  });

  it('count a hidden roll only for those who may see it, until it is revealed', async () => {
    const { gm, player, otherPlayer } = await newTable();
    const mine = await player.post('/v1/rolls', { dice: '5D', visibility: 'private' });
    const { id } = await player.post('/v1/rolls', { dice: '7D', visibility: 'blind' });
    const blind = await gm.get(`/v1/rolls/${id}`);
    const seen = () => Promise.all([gm, player, otherPlayer].map((viewer) => counted(viewer)));

    expect(await seen()).toEqual([facesOf(mine, blind), facesOf(mine), undefined]);
    expect((await gm.get('/v1/log/statistics')).publicText).toContain('no dice');
    await gm.post(`/v1/rolls/${id}/reveal`);
    expect(await seen()).toEqual([facesOf(mine, blind), facesOf(mine, blind), facesOf(blind)]);
  });
});
