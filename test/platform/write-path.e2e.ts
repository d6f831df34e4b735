import { randomUUID } from 'node:crypto';
import { Api, newTable } from '../support/api';
import { logSize, verifiedLog } from '../support/log';

const times = <Result>(count: number, make: (n: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, n) => make(n)));

describe('the log', () => {
  it('takes 200 simultaneous rolls with no gap and an unbroken chain', async () => {
    const { gm, player } = await newTable();

    const rolls = await times(200, (n) =>
      player.post('/v1/rolls', { dice: '4D+2', clientSeed: `roll ${n}` }),
    );

    const proofs = rolls.map(({ proof }) => proof).sort((a, b) => a.index - b.index);
    expect(proofs.map(({ index }) => index)).toEqual(Array.from({ length: 200 }, (_, n) => n + 4));
    expect(proofs.slice(1).map(({ commitment }) => commitment)).toEqual(
      proofs.slice(0, -1).map(({ nextCommitment }) => nextCommitment),
    );
    expect(await verifiedLog(gm, { replay: true })).toHaveLength(204);
  });

  it('keeps campaigns apart when their commands commit together', async () => {
    const tables = await times(8, () => newTable());

    await times(80, (n) => tables[n % 8]!.player.post('/v1/rolls', { dice: '2D' }));

    for (const { gm } of tables) expect(await verifiedLog(gm)).toHaveLength(14);
  });

  it('gives a pinned seed to exactly one of two simultaneous rolls', async () => {
    const { player } = await newTable();
    const { commitment } = await player.get('/v1/log/commitment');

    const answers = await times(2, () => player.send('post', '/v1/rolls', { dice: '2D', commitment }));

    expect(answers.map(({ status, body }) => (status === 201 ? status : body.code)).sort()).toEqual([
      201,
      'stale-commitment',
    ]);
  });

  it('refuses more than 12 MB of sheets whole, and plays on', async () => {
    const { gm } = await newTable();
    const advantages = Array.from({ length: 50 }, () => 'x'.repeat(2000));
    await gm.post('/v1/characters', { name: 'Wordy', template: 'thug', advantages });
    const horde = (count: number) => ({ combatants: [{ character: 'Wordy', count }] });

    expect(await gm.refused('post', '/v1/encounters', horde(200))).toMatchObject({
      status: 409,
      code: 'campaign-full',
    });

    expect(await logSize(gm)).toBe(5);
    expect((await gm.post('/v1/encounters', horde(2))).combatants).toHaveLength(2);
  });

  it('holds a ruleset’s document once, in the first entry that names it', async () => {
    const { gm } = await newTable();
    await times(2, () => gm.post('/v1/rolls', { dice: 'd8', ruleset: 'd4' }));

    const [first, second] = (await verifiedLog(gm, { replay: true })).slice(-2).map(({ body }) => body);

    expect(Object.keys(first.documents)).toEqual(first.otherRulesets);
    expect(second.otherRulesets).toEqual(first.otherRulesets);
    expect(second.documents).toBeUndefined();
  });
});

describe('an Idempotency-Key', () => {
  it('gives the first result again, however the JSON is ordered', async () => {
    const { player } = await newTable();
    const once = player.with({ 'Idempotency-Key': 'attack 1' });

    const first = await once.post('/v1/rolls', { dice: '4D', label: 'shot' });
    await player.post('/v1/rolls', { dice: '4D' });

    expect(await once.post('/v1/rolls', { label: 'shot', dice: '4D' })).toEqual(first);
    expect(await logSize(player)).toBe(6);
  });

  it('makes one entry of twenty simultaneous copies', async () => {
    const { player } = await newTable();

    const rolls = await times(20, () =>
      player.with({ 'Idempotency-Key': 'k' }).post('/v1/rolls', { dice: '4D' }),
    );

    expect(new Set(rolls.map(({ id }) => id)).size).toBe(1);
    expect(await logSize(player)).toBe(5);
  });

  it('repeats a pinned roll whose commitment has since been used', async () => {
    const { player } = await newTable();
    const request = {
      dice: '4D',
      ...(await player.get('/v1/log/commitment').then(({ commitment }) => ({ commitment }))),
    };
    const once = player.with({ 'Idempotency-Key': 'k' });

    const first = await once.post('/v1/rolls', request);

    expect(await once.post('/v1/rolls', request)).toEqual(first);
  });

  it('refuses a different request, and is scoped to its member', async () => {
    const { player, otherPlayer } = await newTable();
    const headers = { 'Idempotency-Key': 'k' };
    await player.with(headers).post('/v1/rolls', { dice: '4D' });

    expect(await player.with(headers).refused('post', '/v1/rolls', { dice: '5D' })).toMatchObject({
      status: 422,
      code: 'idempotency-key-reused',
    });
    expect((await otherPlayer.with(headers).post('/v1/rolls', { dice: '5D' })).member).toBe(otherPlayer.id);
  });

  it('is not used up by a refusal', async () => {
    const once = (await newTable()).player.with({ 'Idempotency-Key': 'k' });
    await once.refused('post', '/v1/rolls', { dice: '4D2' });
    expect((await once.post('/v1/rolls', { dice: '4D+2' })).code).toBe('4D+2');
  });

  it('must be a UUID without a member’s key', async () => {
    const once = new Api().with({ 'Idempotency-Key': randomUUID() });

    expect(await once.post('/v1/rolls', { dice: '4D' })).toEqual(
      await once.post('/v1/rolls', { dice: '4D' }),
    );
    expect(
      await new Api().with({ 'Idempotency-Key': '1' }).refused('post', '/v1/rolls', { dice: '4D' }),
    ).toMatchObject({ code: 'bad-idempotency-key' });
  });

  it('never shows a key a second time', async () => {
    const founder = new Api().with({ 'Idempotency-Key': randomUUID() });
    const campaign = await founder.post('/v1/campaigns', { name: 'Once' });
    const gm = new Api(campaign.gmKey).with({ 'Idempotency-Key': 'k' });
    const member = await gm.post('/v1/members', { name: 'Ash' });

    expect(await founder.post('/v1/campaigns', { name: 'Once' })).toEqual({ ...campaign, gmKey: null });
    expect(await gm.post('/v1/members', { name: 'Ash' })).toEqual({ ...member, key: null });
    expect((await new Api(member.key).get('/v1/me')).name).toBe('Ash');
  });

  it('is an argument of each GraphQL mutation', async () => {
    const { player } = await newTable();
    const roll = (key: string) => `roll(input: {dice: "4D"}, idempotencyKey: "${key}") { id }`;

    const { a, b, c } = await player.query(
      `mutation { a: ${roll('one')} b: ${roll('two')} c: ${roll('one')} }`,
    );

    expect(c).toEqual(a);
    expect(b).not.toEqual(a);
  });
});
