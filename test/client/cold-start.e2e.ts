import { randomUUID } from 'node:crypto';
import { type ClientOptions, type CommitmentChange, UnreachableError } from '../../src/client';
import { newFight } from '../encounters/fight';
import { Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';
import { between, changingRequest, clientOf, thrown } from './support';

// Every call in this file is made by a new client, as a serverless function makes them.

const ROLLS = /\/v1\/rolls$/;
const keyed = (key?: string) => ({ header: key === undefined ? {} : { 'Idempotency-Key': key } });
const roll = (api: Api, key?: string, options: Partial<ClientOptions> = {}, body: object = {}) =>
  clientOf(api, options).post('/v1/rolls', { params: keyed(key), body: { dice: '4D', ...body } });
const rollsOf = async (api: Api) => (await api.get('/v1/rolls')).items.map(({ id }) => id);
const fairnessOf = async (api: Api, { id }) => (await api.get(`/v1/rolls/${id}/verification`)).fairness;
const times = <Result>(count: number, make: (n: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, n) => make(n)));

/** Has something else happen between a client's first look at its commitment and the arrival of its request. */
function overtakenBy(other: () => Promise<unknown>, path = ROLLS) {
  let first = true;
  return between('POST', path, async (_, pass) => {
    if (first) await other();
    first = false;
    return pass();
  });
}

describe('the same Idempotency-Key', () => {
  it.each([
    ['a roll', {}, {}],
    ['a blind roll', {}, { visibility: 'blind' }],
    ['a roll with a client seed of the caller’s', {}, { clientSeed: 'mine' }],
    ['a roll from a chosen seed', {}, { seed: 'again' }],
    ['a roll under a seed secret', { seedSecret: 'hush' }, {}],
  ])('replays %s, even after later rolls', async (_, options, body) => {
    const { gm, player } = await newTable({ allowSeeds: true });
    const first = await roll(player, 'k', options, body);

    expect(await roll(player, 'k', options, body)).toEqual(first);
    await roll(player);
    expect(await roll(player, 'k', options, body)).toEqual(first);
    expect(await rollsOf(gm)).toHaveLength(2);
  });

  it('replays a roll without a member’s key', async () => {
    const key = randomUUID();
    expect(await roll(new Api(), key)).toEqual(await roll(new Api(), key));
  });

  it.each(['never', 'ask'])('replays an attack, where prompts are "%s"', async (prompts) => {
    const { player } = await newFight({ prompts });
    const attack = () =>
      clientOf(player).post('/v1/encounters/{id}/attack', {
        params: { path: { id: 'current' }, ...keyed('k') },
        body: { target: 'Bandit' },
      });
    const first = await attack();
    await roll(player);

    expect(await attack()).toEqual(first);
  });

  it('finds the roll of another client, whose answer was lost', async () => {
    const { player } = await newTable();
    const fetch = between('POST', ROLLS, (_, pass) => pass().then(() => Promise.reject(new Error('reset'))));
    const error = await thrown(roll(player, undefined, { fetch, retries: 0 }));

    expect(error).toBeInstanceOf(UnreachableError);
    expect([(await roll(player, error.idempotencyKey)).id]).toEqual(await rollsOf(player));
  });

  it('gives one roll to calls that overlap, also among other rolls', async () => {
    const { player } = await newTable();
    const rolls = await times(12, (n) => roll(player, `k${n % 4}`));

    expect(rolls.slice(4)).toEqual([...rolls.slice(0, 4), ...rolls.slice(0, 4)]);
    expect(await rollsOf(player)).toHaveLength(4);
  });

  it('replays a twin that rolled on a later seed', async () => {
    const { player } = await newTable();
    let twin: unknown;
    const fetch = overtakenBy(async () => (twin = await roll(player).then(() => roll(player, 'k'))));

    expect(await roll(player, 'k', { fetch })).toEqual(twin);
  });

  it('leaves a client that lives on with the right commitment', async () => {
    const { player } = await newTable();
    const client = clientOf(player);
    const again = () => client.post('/v1/rolls', { params: keyed('k'), body: { dice: '4D' } });
    const first = await again();
    await client.roll('2D');

    expect(await again()).toEqual(first);
    expect(await fairnessOf(player, await client.roll('2D'))).toBe('provably-fair');
  });

  it('is still refused for another request', async () => {
    const { player } = await newTable();
    await roll(player, 'k');
    expect(await thrown(roll(player, 'k', {}, { dice: '5D' }))).toMatchObject({
      code: 'idempotency-key-reused',
    });
  });

  it('gives a seed that the service can work out only if there is no secret', async () => {
    const { player } = await newTable();
    const seedOf = async (options: Partial<ClientOptions>) => {
      const fetch = between('POST', ROLLS, async (request) =>
        Response.json({ code: 'seen', detail: (await request.json()).clientSeed }, { status: 422 }),
      );
      return (await thrown(roll(player, 'k', { ...options, fetch }))).message;
    };
    const seeds = await Promise.all([{}, {}, { seedSecret: 'a' }, { seedSecret: 'b' }].map(seedOf));

    expect(seeds[1]).toBe(seeds[0]);
    expect(new Set(seeds).size).toBe(3);
  });
});

describe('rolls by one member at once', () => {
  it('all succeed, and are provably fair', async () => {
    const { gm, player } = await newTable();
    const rolls = await times(12, (n) =>
      n % 2 ? roll(player, `k${n}`) : clientOf(gm).as('Ash').roll({ dice: '3D', visibility: 'blind' }),
    );

    expect(await Promise.all(rolls.map((one) => fairnessOf(gm, one)))).toEqual(
      Array(12).fill('provably-fair'),
    );
    expect(await verifiedLog(gm)).toHaveLength(4 + 12);
  });

  it('are reported, and never send a later commitment a seed that the service has seen', async () => {
    const { player } = await newTable();
    const changes: CommitmentChange[] = [];
    const seeds: string[] = [];
    const fetch = between('POST', ROLLS, async (request, pass) => {
      if (seeds.push((await request.clone().json()).clientSeed) < 3) await roll(player);
      return pass();
    });

    await roll(player, 'k', { fetch, onCommitmentChange: (change) => changes.push(change) });

    expect(changes.map(({ index }) => index)).toEqual([4, 5]);
    expect(new Set(seeds).size).toBe(3);
  });

  it('succeed after a 429', async () => {
    const { player } = await newTable();
    let attempts = 0;
    const fetch = between('POST', ROLLS, (_, pass) =>
      attempts++ > 0 ? pass() : roll(player).then(() => new Response('', { status: 429 })),
    );
    expect(await fairnessOf(player, await roll(player, undefined, { fetch }))).toBe('provably-fair');
  });

  it('do not disturb a request that turns out to need no dice', async () => {
    const { gm } = await newTable();
    const fetch = between('POST', /characters$/, (_, pass) => pass().finally(() => roll(gm)));
    const body = { name: 'Lark', template: 'explorer' };
    expect(await clientOf(gm, { fetch }).post('/v1/characters', { body })).toMatchObject({ name: 'Lark' });
  });
});

describe('a cold start catches a service that', () => {
  it('passes off an older roll as the replay', async () => {
    const { player } = await newTable();
    const old = await roll(player, 'old');
    const fetch = between('POST', ROLLS, () => Promise.resolve(Response.json(old, { status: 201 })));

    expect(await thrown(roll(player, 'new', { fetch }))).toMatchObject({ suspicion: 'roll' });
  });

  it('puts in a client seed of its own', async () => {
    const { player } = await newTable();
    const fetch = between(
      'POST',
      ROLLS,
      changingRequest((body) => ({ ...body, clientSeed: 'mine' })),
    );
    expect(await thrown(roll(player, 'k', { fetch }))).toMatchObject({ suspicion: 'roll' });
  });

  it('makes up a first attempt, with a seed of its choice, once it has seen the key', async () => {
    const { player } = await newTable();
    // A client that has rolled before draws its seed at random, so it does what such a service would.
    const forger = clientOf(player);
    await forger.roll('1D');
    const fetch = overtakenBy(() => forger.post('/v1/rolls', { params: keyed('k'), body: { dice: '4D' } }));

    expect(await thrown(roll(player, 'k', { fetch }))).toMatchObject({
      suspicion: 'unchecked',
      answer: { code: '4D' },
    });
  });

  it('replays with another total', async () => {
    const { player } = await newTable();
    const first = await roll(player, 'k');
    const fetch = between('POST', ROLLS, () => Promise.resolve(Response.json({ ...first, total: 99 })));

    expect(await thrown(roll(player, 'k', { fetch }))).toMatchObject({
      message: expect.stringContaining('not as the log has it'),
    });
  });

  it('calls the commitment stale, although nobody rolled', async () => {
    const { player } = await newTable();
    const fetch = between('POST', ROLLS, () =>
      Promise.resolve(Response.json({ code: 'stale-commitment', detail: '' }, { status: 409 })),
    );
    expect(await thrown(roll(player, 'k', { fetch }))).toMatchObject({ suspicion: 'commitment' });
  });

  it.each([
    ['refuses', () => Promise.resolve()],
    ['rolls on the next', (player: Api) => roll(player, 'k')],
  ])('retires the seed when it sees the request, and %s', async (_, then) => {
    const { gm, player } = await newTable();
    const fetch = overtakenBy(() => gm.post('/v1/campaign/backup').then(() => then(player)));

    expect(await thrown(roll(player, 'k', { fetch }))).toMatchObject({ suspicion: 'commitment' });
  });

  it('lets another roll in first every time', async () => {
    const { player } = await newTable();
    const fetch = between('POST', ROLLS, (_, pass) =>
      player.post('/v1/rolls', { dice: '1D' }).then(() => pass()),
    );
    expect(await thrown(roll(player, 'k', { fetch }))).toMatchObject({ code: 'stale-commitment' });
  });
});
