import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ProblemError, UnreachableError, VerificationError, type WildDie } from '../../src/client';
import { ROLLING_PATHS } from '../../src/client/schema';
import { newFight } from '../encounters/fight';
import type { Samples } from '../operations/sample';
import { Api, newTable } from '../support/api';
import { contract } from '../support/contract';
import { between, changingAnswer, changingRequest, clientOf, thrown } from './support';

const folder = join(__dirname, '../operations');
const samples: Samples = Object.assign(
  {},
  ...readdirSync(folder).map((file) => jest.requireActual(join(folder, file)).samples),
);

const ROLLS = /\/v1\/rolls$/;
const fairnessOf = async (api: Api, { id }) => (await api.get(`/v1/rolls/${id}/verification`)).fairness;

describe('the client', () => {
  it('makes rolls that are provably fair, also many at once', async () => {
    const { player } = await newTable();
    const client = clientOf(player);

    const rolls = await Promise.all(['1D', '2D', '3D', '4D+2', '5D'].map((dice) => client.roll(dice)));

    expect(await Promise.all(rolls.map((roll) => fairnessOf(player, roll)))).toEqual(
      Array(5).fill('provably-fair'),
    );
    expect(new Set(rolls.map(({ proof }) => proof.clientSeed)).size).toBe(5);
    expect(rolls.slice(1).map(({ proof }) => proof.commitment)).toEqual(
      rolls.slice(0, -1).map(({ proof }) => proof.nextCommitment),
    );
  });

  it('verifies every kind of free-standing roll', async () => {
    const { gm, player } = await newTable();
    const client = clientOf(gm);

    const first = await client.roll({
      dice: ' 4d+2 ',
      modifiers: [{ value: '-1D', reason: 'rain' }],
      wildDie: 'ignore',
    });
    const amended = await client.post('/v1/rolls/{id}/amend', {
      params: { path: { id: first.id } },
      body: { characterPoints: 1 },
    });
    const entered = await client.roll({ dice: '2D', faces: [3, 4] });
    const seeded = await client.roll({ dice: '9D', seed: 'again' });
    await client.post('/v1/rolls/batch', { body: { rolls: [{ dice: '2D' }, { dice: 'd20' }] } });
    await client.post('/v1/checks', { body: { dice: '3D', difficulty: 'Very Easy', visibility: 'private' } });
    await client.post('/v1/contests', {
      body: { first: { dice: '2D', faces: [2, 2] }, second: { dice: '3D' } },
    });
    await client.post('/v1/damage', { body: { damage: { total: 9 }, resistance: { total: 3 } } });
    const blind = await clientOf(player).roll({ dice: '3D', visibility: 'blind' });

    expect(await fairnessOf(gm, amended)).toBe('provably-fair');
    expect(entered.total).toBe(7);
    expect(seeded.dice).toEqual((await gm.post('/v1/rolls', { dice: '9D', seed: 'again' })).dice);
    expect([blind.hidden, await fairnessOf(gm, blind)]).toEqual([true, 'provably-fair']);
  });

  it('follows its commitment through a fight, even past dice that it is not shown', async () => {
    const { gm, player } = await newTable({ ruleset: 'quick' });
    const text = (name: string) => `${name}: DEX 9D, STR 9D, PER 2D, KNOW 2D. Equipment: handgun`;
    await gm.post('/v1/characters/import', { text: text('Hero'), owner: player.id, kind: 'pc' });
    await gm.post('/v1/characters/import', { text: text('Shade') });
    await gm.post('/v1/encounters', {
      name: 'Alley',
      prompts: 'never',
      combatants: [{ character: 'Hero' }, { character: 'Shade', secret: true }],
    });
    const params = { path: { id: 'current' } };
    await clientOf(gm).post('/v1/encounters/{id}/start', { params, body: { order: ['Hero', 'Shade'] } });
    const client = clientOf(player);

    await client.post('/v1/encounters/{id}/attack', { params, body: { target: 'shade', range: 'short' } });

    expect(await fairnessOf(player, await client.roll('2D'))).toBe('provably-fair');
  });

  it('acts as each member with one key, each on their own seeds', async () => {
    const { gm, player } = await newTable();
    const zoe = await gm.post('/v1/members', { name: 'Zoë 狼' });
    const table = clientOf(gm);

    const rolls = await Promise.all([
      table.as('Ash').roll('2D'),
      table.as('Zoë 狼').roll('2D'),
      table.as('Ash').roll('2D'),
      table.roll('2D'),
    ]);

    expect(rolls.map(({ member }) => member)).toEqual([player.id, zoe.id, player.id, gm.id]);
    expect(table.trust?.checkpoint).toBe((await gm.get('/v1/log/checkpoint')).checkpoint);
  });

  it('rolls without a key', async () => {
    const anyone = new Api();
    expect(await fairnessOf(anyone, await clientOf(anyone).roll('3D'))).toBe('tamper-evident');
  });

  it('throws a refusal with its code and fields, and rolls on afterwards', async () => {
    const client = clientOf((await newTable()).player);
    const error = await thrown(client.roll('4D2'));
    expect(error).toBeInstanceOf(ProblemError);
    expect(error).toMatchObject({ status: 422, code: 'invalid-notation', errors: [{ pointer: '/dice' }] });
    expect((await client.roll('4D+2')).code).toBe('4D+2');
  });

  it.each(ROLLING_PATHS)('finds nothing wrong with an honest POST %s', async (path) => {
    const { operationId } = (await contract()).document.paths[path].post;
    const table = await newTable();
    const { params, body } = await samples[operationId]!(table);
    const client = clientOf(table.gm);

    await client.post(path as '/v1/rolls', { params: { path: params }, body } as never);

    expect(await fairnessOf(table.gm, await client.roll('2D'))).toBe('provably-fair');
  });

  it('finds nothing wrong with a request that the service tidies', async () => {
    const { gm } = await newFight({ order: null, prompts: 'never' });
    const client = clientOf(gm);
    const command = (name: string, body: object) =>
      client.post(
        `/v1/encounters/{id}/${name}` as '/v1/rolls',
        { params: { path: { id: 'Current' } }, body } as never,
      );

    await command('start', { surprised: true, order: [' kestrel '], label: ' ' });
    await command('adjust', {
      combatant: 'Kestrel',
      wound: 'Wounded',
      reason: 'A fall',
      active: true,
      side: null,
    });
    await command('declare', { actions: 2 });
    await command('act', { action: 'Healing', difficulty: ' +05', label: ' first aid ' });
    await command('join', { character: 'Bandit', count: 2, prompts: 'NEVER' });
    await command('leave', { combatant: 'Bandit' });
    await command('join', { character: 'Bandit', count: 1 });
    await gm.post('/v1/characters', { name: 'Zoë / 7', template: 'explorer' });
    const zoe = { params: { path: { id: 'Zoë / 7' } }, body: { trait: 'dodge', seed: 7 } };
    await client.post('/v1/characters/{id}/checks', zoe as never);
    const text = 'Wren: Reflexes 3D, Physique 3D.';
    await gm.post('/v1/encounters/current/end');
    await gm.patch('/v1/characters/Kestrel', { health: { wound: 'healthy' } });
    await gm.patch('/v1/campaign', { houseRules: { injury: { kind: 'body-points' } } });

    expect((await client.post('/v1/characters/import', { body: { text, open: true } })).rolls).toHaveLength(
      1,
    );
    const made = await client.post('/v1/characters', {
      body: { name: 'Lark', template: 'explorer', externalId: 7 } as never,
    });
    expect(made.roll).toMatchObject({ purpose: 'body-points' });
  });

  it('knows every route that takes a client seed', async () => {
    const { document, operations } = await contract();
    const bodyOf = ({ requestBody }) =>
      document.components.schemas[requestBody?.content['application/json'].schema.$ref?.split('/').at(-1)];
    const rolling = operations.filter((operation) => bodyOf(operation)?.properties?.clientSeed);
    expect(ROLLING_PATHS.toSorted()).toEqual(rolling.map(({ path }) => path).sort());
  });
});

describe('a retry', () => {
  it.each([
    ['an answer that is lost', () => Promise.reject(new TypeError('fetch failed'))],
    ['a 503', () => Promise.resolve(new Response('busy', { status: 503 }))],
  ])('after %s gives the first result, and rolls nothing twice', async (_, trouble) => {
    const { player } = await newTable();
    let attempts = 0;
    const fetch = between('POST', ROLLS, async (_, pass) => {
      const response = await pass();
      return ++attempts < 3 ? trouble() : response;
    });

    const roll = await clientOf(player, { fetch }).roll('4D');

    expect(attempts).toBe(3);
    expect((await player.get('/v1/rolls')).items.map(({ id }) => id)).toEqual([roll.id]);
  });

  it('that runs out gives the key with which to ask again', async () => {
    const { player } = await newTable();
    let down = true;
    const fetch = between('POST', ROLLS, async (_, pass) => {
      const response = await pass();
      return down ? Promise.reject(new Error('reset')) : response;
    });
    const client = clientOf(player, { fetch, retries: 1 });
    const error = await thrown(client.roll('4D'));
    down = false;

    const header = { 'Idempotency-Key': error.idempotencyKey };
    const roll = await client.post('/v1/rolls', { params: { header }, body: { dice: '4D' } });

    expect(error).toBeInstanceOf(UnreachableError);
    expect((await player.get('/v1/rolls')).items.map(({ id }) => id)).toEqual([roll.id]);
  });
});

describe('the client catches a service that', () => {
  it.each([
    [
      'shows another total',
      changingAnswer((roll) => ({ ...roll, total: roll.total + 1 })),
      /not as the log has it/,
    ],
    ['drops the client seed', changingRequest((body) => ({ ...body, clientSeed: 'mine' })), /client seed/],
    ['rolls other dice', changingRequest((body) => ({ ...body, dice: '2D-2' })), /"\/dice"/],
    [
      'chooses the seed',
      changingRequest(({ commitment, ...body }) => ({ ...body, seed: 'kind' })),
      /did not choose/,
    ],
    ['enters the faces', changingRequest((body) => ({ ...body, faces: [2, 2] })), /did not enter/],
    ['hides the roll', changingRequest((body) => ({ ...body, visibility: 'blind' })), /hidden/],
    [
      'adds a modifier',
      changingRequest((body) => ({ ...body, modifiers: [{ value: '-9', reason: 'spite' }] })),
      /modifiers/,
    ],
  ])('%s', async (_, handler, reason) => {
    const { player } = await newTable({ allowSeeds: true, allowRealDice: true });
    const error = await thrown(clientOf(player, { fetch: between('POST', ROLLS, handler) }).roll('2D+2'));
    expect(error).toBeInstanceOf(VerificationError);
    expect(error).toMatchObject({
      suspicion: 'roll',
      message: expect.stringMatching(reason),
      answer: { purpose: 'roll' },
    });
  });

  const ATTACKS = /\/attack$/;
  const attack = (client: WildDie, body: object) =>
    client.post('/v1/encounters/{id}/attack', {
      params: { path: { id: 'current' } },
      body: { target: 'Bandit', ...body },
    });

  it.each([
    ['allOut', { weapon: 'unarmed' }, { allOut: true }],
    ['options/0', { options: ['sweep'] }, { options: ['surprise'] }],
    ['calledShot', { calledShot: 'head' }, { calledShot: 'leg' }],
    ['calledShot', { calledShot: 'head' }, { calledShot: undefined }],
    ['label', {}, { label: 'a foul blow' }],
    [
      'modifiers/0/reason',
      { modifiers: [{ value: '+1', reason: 'luck' }] },
      { modifiers: [{ value: '+1', reason: 'fraud' }] },
    ],
  ])(
    'changes %s in an attack, whether or not it pauses before its first die',
    async (field, sent, changed) => {
      for (const prompts of ['never', 'ask']) {
        const { player } = await newFight({ prompts });
        const fetch = between(
          'POST',
          ATTACKS,
          changingRequest((body) => ({ ...body, ...changed })),
        );

        expect(await thrown(attack(clientOf(player, { fetch }), sent))).toMatchObject({
          suspicion: 'roll',
          message: expect.stringContaining(`"/${field}"`),
        });
      }
    },
  );

  it('rolls for another character than the path names', async () => {
    const { gm } = await newFight({ order: null });
    const fetch = between('POST', /\/checks$/, async (request, pass) => {
      const { method, headers, url } = request;
      return pass(
        new Request(url.replace('Kestrel', 'Bandit'), { method, headers, body: await request.text() }),
      );
    });
    const request = { params: { path: { id: 'Kestrel' } }, body: { trait: 'search' } };

    expect(await thrown(clientOf(gm, { fetch }).post('/v1/characters/{id}/checks', request))).toMatchObject({
      message: expect.stringContaining('"/character"'),
    });
  });

  it('answers with an older roll', async () => {
    const { player } = await newTable();
    const old = await player.post('/v1/rolls', { dice: '2D' });
    const fetch = between('POST', ROLLS, () => Promise.resolve(Response.json(old, { status: 201 })));
    expect(await thrown(clientOf(player, { fetch }).roll('2D'))).toMatchObject({ suspicion: 'roll' });
  });

  it('changes a body in a receipt', async () => {
    const { player } = await newTable();
    const fetch = between(
      'GET',
      /receipt/,
      changingAnswer((receipt) => ({ ...receipt, body: receipt.body.replace('"2D"', '"3D"') })),
    );
    expect(await thrown(clientOf(player, { fetch }).roll('2D'))).toMatchObject({ suspicion: 'roll' });
  });

  it('gives no receipt', async () => {
    const { player } = await newTable();
    const fetch = between('GET', /receipt/, () => Promise.resolve(new Response('', { status: 404 })));
    expect(await thrown(clientOf(player, { fetch }).roll('2D'))).toMatchObject({
      suspicion: 'unchecked',
      answer: { code: '2D' },
    });
  });

  it('goes silent on a roll, and then has a new seed', async () => {
    const { player } = await newTable();
    let attempts = 0;
    const fetch = between('POST', ROLLS, async (_, pass) => {
      if (attempts++ > 0) return pass();
      await player.post('/v1/rolls', { dice: '1D' });
      throw new TypeError('fetch failed');
    });
    const client = clientOf(player, { fetch, onCommitmentChange: () => undefined });
    expect(await thrown(client.roll('2D'))).toMatchObject({ suspicion: 'commitment' });
  });
});

describe('a commitment that changed without the client’s doing', () => {
  it('stops the roll, once', async () => {
    const { player } = await newTable();
    const client = clientOf(player);
    await client.roll('2D');
    await player.post('/v1/rolls', { dice: '1D' });

    expect(await thrown(client.roll('2D'))).toMatchObject({ suspicion: 'commitment' });
    expect((await client.roll('3D')).code).toBe('3D');
  });

  it('is reported to an app that expects it, and the roll goes ahead', async () => {
    const { player } = await newTable();
    const changes: unknown[] = [];
    const client = clientOf(player, { onCommitmentChange: (change) => changes.push(change) });
    await client.roll('2D');
    const { proof } = await player.post('/v1/rolls', { dice: '1D' });

    expect(await fairnessOf(player, await client.roll('2D'))).toBe('provably-fair');
    expect(changes).toMatchObject([
      { expected: proof.commitment, found: proof.nextCommitment, index: proof.index },
    ]);
  });
});
