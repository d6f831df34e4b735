import { type Json, samples, urlOf, writes } from '../contract/requests';
import { Api, newTable, type Table } from '../support/api';
import { contract } from '../support/contract';

const MINIMAL = { prefer: 'return=minimal' };

const offersMinimal = ({ parameters }: Json) =>
  parameters.some(({ $ref }: Json) => $ref?.endsWith('/Prefer'));

async function fightAt({ gm, player }: Table, foe: object = {}) {
  await gm.post('/v1/characters', { name: 'Kestrel', template: 'knight', owner: player.id });
  await gm.post('/v1/characters', { name: 'Bandit', template: 'bandit' });
  await gm.post('/v1/encounters', {
    combatants: [{ character: 'Kestrel' }, { character: 'Bandit', ...foe }],
  });
  await gm.post('/v1/encounters/current/start', { order: ['Kestrel'] });
}

const BLOW = [
  { purpose: 'attack', faces: [4, 4, 4, 4, 4, 4] },
  { purpose: 'damage', faces: [2, 2, 2, 2, 2] },
  { purpose: 'resistance', faces: [2, 2] },
];

it('gives every operation that declares it the documented short answer, which agrees with the full one', async () => {
  const { operations, ajv } = await contract();
  const offered = operations.filter(offersMinimal);
  expect(offered.length).toBeGreaterThan(70);

  for (const operation of offered) {
    const { operationId: id, method } = operation;
    const table = await newTable();
    const request = await samples[id]!(table);
    if (request.refusedWith) continue;
    const gm = table.gm.with(writes(operation) ? { 'idempotency-key': 'once' } : {});
    const short = await gm.with(MINIMAL).send(method, urlOf(operation, request), request.body);
    const full = await gm.send(method, urlOf(operation, request), request.body);

    const headersOf = ({ ok, headers }: Json) => [id, ok, headers['preference-applied'], headers.vary];
    expect(headersOf(short)).toEqual([id, true, 'return=minimal', 'Prefer']);
    expect(headersOf(full)).toEqual([id, true, undefined, 'Prefer']);
    expect([id, short.status, short.get('etag')]).toEqual([id, full.status, full.get('etag')]);
    expect([id, short.text.length <= full.text.length]).toEqual([id, true]);
    const { properties } = operation.responses[short.status]['x-minimal'] ?? {};
    for (const item of properties ? short.body.items : [short.body])
      expect([id, ajv.validate('api#/components/schemas/MinimalAnswer', item)]).toEqual([id, true]);
    // Each simulation has dice of its own.
    if (id === 'simulate') continue;
    const shared = Object.entries(short.body).filter(
      ([field, value]) => field in full.body && !(value instanceof Object),
    );
    expect({ operation: id, ...full.body }).toMatchObject({ operation: id, ...Object.fromEntries(shared) });
  }
}, 300_000);

it('answers a roll with its lines, its id and its total', async () => {
  const { player } = await newTable({ allowRealDice: true });

  const roll = await player
    .with(MINIMAL)
    .post('/v1/checks', { dice: '3D', difficulty: 10, faces: [2, 4, 5] });

  const { text, id } = await player.get(`/v1/rolls/${roll.id}`);
  expect(roll).toEqual({ text, publicText: text, id, total: 11, success: true, margin: 1, hidden: false });
});

it('plays a fight from minimal answers alone', async () => {
  const table = await newTable({ ruleset: 'fantasy', allowRealDice: true });
  await fightAt(table);
  const player = table.player.with(MINIMAL);

  const before = await player.get('/v1/encounters/current');
  const attack = before.available.find(({ text }: Json) => text === 'Attack Bandit with long sword');
  const struck = await player.post('/v1/encounters/current/do', { move: attack.id, entered: BLOW });
  const stand = struck.available.find(({ text }: Json) => text === 'Let it stand');
  const after = await player.post('/v1/encounters/current/do', { move: stand.id });

  expect(before).toMatchObject({
    round: 1,
    turn: { name: 'Kestrel', member: table.player.id, actionsLeft: 1 },
  });
  expect(Object.keys(attack)).toEqual(['id', 'text']);
  expect(struck).toMatchObject({
    total: 24,
    success: true,
    pending: { kind: 'boost', member: table.player.id },
  });
  expect(await table.player.get(`/v1/rolls/${struck.id}`)).toMatchObject({ purpose: 'attack', total: 24 });
  expect(after).toMatchObject({ id: null, total: null, pending: null, turn: { actionsLeft: 0 } });
  expect(after.encounter).toMatchObject({ id: before.id, version: before.version + 2 });
  expect(after.encounter.text).toContain('Bandit (wounded');
});

it('repeats a write in the form that the repeat asks for, and does it once', async () => {
  const { gm } = await newTable();
  const once = gm.with({ 'idempotency-key': 'full first' });

  const full = await once.post('/v1/rolls', { dice: '9D' });
  const short = await once.with(MINIMAL).post('/v1/rolls', { dice: '9D' });

  const { text, id, total } = full;
  expect(short).toEqual({ text, publicText: text, id, total, success: null, hidden: false });
  expect(await once.with(MINIMAL).post('/v1/rolls', { dice: '9D' })).toEqual(short);
  expect((await gm.get('/v1/rolls')).items).toHaveLength(1);
});

it('sends whole every answer that has a key', async () => {
  const founded = await new Api().with(MINIMAL).send('post', '/v1/campaigns', { name: 'Keys' });
  const gm = new Api(founded.body.gmKey).with(MINIMAL);
  const added = await gm.send('post', '/v1/members', { name: 'Ash' });
  const replaced = await gm.send('post', '/v1/members/Ash/key');

  expect([founded, added, replaced].map((answer) => answer.get('preference-applied'))).toEqual(
    Array(3).fill(undefined),
  );
  expect(added.body.key).toEqual(expect.any(String));
  expect(await new Api(replaced.body.key).get('/v1/me')).toMatchObject({ name: 'Ash' });
});

it('keeps an import’s warnings, and the notes on what was guessed or not used', async () => {
  const { gm } = await newTable({ ruleset: 'fantasy', allowRealDice: true });
  const text = 'Hag\nAgility 3D, fighting 2D, Physique 3D. Smells of eels.';
  const { warnings } = await gm.post('/v1/characters/import', { text, dryRun: true });
  const short = gm.with(MINIMAL);

  const made = await short.post('/v1/characters/import', { text });
  const check = await short.post('/v1/characters/Hag/checks', { trait: 'climbing' });
  const created = await short.post('/v1/characters', { name: 'Bandit', template: 'bandit' });

  expect(warnings.length).toBeGreaterThan(1);
  expect(made).toMatchObject({ warnings, dryRun: false, items: [{ name: 'Hag', id: check.character.id }] });
  expect(check.notes).toEqual(['Hag has no dice in climbing, and rolls Agility.']);
  expect(created.notes.join()).toContain('is not spent');
});

it('pages a list of minimal items', async () => {
  const gm = (await newTable()).gm.with(MINIMAL);

  const first = await gm.get('/v1/log/entries?limit=3');
  const second = await gm.get(`/v1/log/entries?limit=3&cursor=${first.nextCursor}`);

  expect([...first.items, ...second.items].map(({ index }) => index)).toEqual([0, 1, 2, 3]);
  expect(second.nextCursor).toBeNull();
  expect(second.items[0]).not.toHaveProperty('leaf');
});

it('leaves a refusal and GraphQL as they are', async () => {
  const gm = (await newTable()).gm.with(MINIMAL);

  const refused = await gm.send('post', '/v1/rolls', {});
  const { roll } = await gm.query('mutation { roll(input: {dice: "3D"}) { code } }');

  expect([refused.status, refused.get('preference-applied')]).toEqual([422, undefined]);
  expect(roll).toEqual({ code: '3D' });
});

it('shows a player no more of a blind roll, a secret foe or an unseen one than the full answer does', async () => {
  const table = await newTable({ ruleset: 'fantasy' });
  await fightAt(table, { secret: true });
  const [gm, player] = [table.gm.with(MINIMAL), table.player.with(MINIMAL)];
  const lurker = await gm.post('/v1/characters', { name: 'Lurker', template: 'wolf' });
  await gm.post('/v1/encounters/current/join', { character: 'Lurker', unseen: true });
  const turn = await gm.post('/v1/encounters/current/adjust', {
    combatant: 'Lurker',
    active: true,
    reason: 'Now',
  });

  const blind = await player.post('/v1/rolls', { dice: '3D', visibility: 'blind' });
  const seen = await Promise.all(
    ['/v1/encounters/current', '/v1/log/entries', '/v1/characters'].map(player.get),
  );
  await gm.post('/v1/encounters/current/adjust', { combatant: 'Bandit', active: true, reason: 'Now' });
  await gm.post('/v1/encounters/current/attack', { target: 'Kestrel' });
  const struck = await player.post('/v1/encounters/current/respond', { choice: 'none' });

  expect(blind).toMatchObject({ hidden: true, total: null });
  expect(turn.turn.name).toBe('Lurker');
  expect(seen[0].turn).toBeNull();
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`Lurker|${lurker.id}`));
  expect(struck).toMatchObject({ hidden: true, id: null, total: null, success: expect.any(Boolean) });
});
