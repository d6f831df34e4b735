import { readIdempotency } from '../../src/platform/auth/conditions';
import { IdempotencyRecords } from '../../src/platform/ledger/idempotency';
import { nodeCrypto } from '../../src/platform/runtime/node-crypto';
import { canonical } from '../../src/proof/canonical';
import { type Api, newTable } from '../support/api';

const pinned = async (api: Api, clientSeed: string) => ({
  dice: '4D',
  clientSeed,
  commitment: (await api.get('/v1/log/commitment')).commitment,
});

describe('a repeat of a roll that names its commitment', () => {
  it('may have new seeds, over either API', async () => {
    const { player } = await newTable();
    const query = 'mutation ($input: RollInput!) { roll(input: $input, idempotencyKey: "g") { id } }';
    const overRest = async (seed: string) =>
      player.with({ 'Idempotency-Key': 'r' }).post('/v1/rolls', await pinned(player, seed));
    const overGraphql = async (seed: string) => player.query(query, { input: await pinned(player, seed) });

    for (const send of [overRest, overGraphql]) expect(await send('first')).toEqual(await send('second'));
    expect((await player.get('/v1/rolls')).items).toHaveLength(2);
  });

  it('is not the same request as one that names none, whose seed still counts', async () => {
    const { player } = await newTable();
    const once = player.with({ 'Idempotency-Key': 'k' });
    await once.post('/v1/rolls', { dice: '4D', clientSeed: 'a' });

    for (const body of [await pinned(player, 'a'), { dice: '4D', clientSeed: 'b' }])
      expect((await once.refused('post', '/v1/rolls', body)).code).toBe('idempotency-key-reused');
  });

  it('finds the record of an earlier release, which hashed the seeds too', async () => {
    const parts = ['roll', {}, {}, { dice: '4D', clientSeed: 'a', commitment: 'c'.repeat(64) }];
    const record = { id: 'id', request: nodeCrypto.sha256Hex(canonical(parts)), index: 4, answer: '{}' };
    const records = await IdempotencyRecords.load({ query: () => Promise.resolve([record as never]) }, '', [
      'id',
    ]);

    expect(await records.find('id', readIdempotency('k', false, parts))).toEqual({ answer: '{}' });
  });
});
