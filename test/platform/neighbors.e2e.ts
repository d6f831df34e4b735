import { once } from 'node:events';
import { request } from 'node:http';
import { MAX_RUNNING } from '../../src/platform/fairness/fair-queue';
import { SERVICE_LIMITS } from '../../src/platform/runtime/limits';
import { listen, socketOf } from '../audit/support';
import { Api, newTable, type Table } from '../support/api';
import { verifiedLog } from '../support/log';

const times = (count: number, make) => Array.from({ length: count }, (_, n) => make(n));
const aliases = (count: number, field: string) => times(count, (n) => `a${n}: ${field}`).join(' ');
const codesOf = ({ errors }) => errors.map(({ extensions }) => extensions.code);

let table: Table;
let fight: string;

// The log gets an entry of 700 KB, in which some pairs of surrogates fall across the pieces of an export.
beforeAll(async () => {
  table = await newTable();
  const { gm } = table;
  await gm.post('/v1/characters', {
    name: 'Orc',
    kind: 'npc',
    freeform: true,
    open: true,
    notes: '🎲!'.repeat(800),
  });
  ({ id: fight } = await gm.post('/v1/encounters', { combatants: [{ character: 'Orc', count: 150 }] }));
});

describe('a GraphQL request', () => {
  const repeated = `{ logEntries { nodes { ${aliases(99, 'body')} } } }`;

  it('is refused if it repeats a large variable, in aliases or in one list, and not if it uses it a few times', async () => {
    const input = { houseRules: { description: 'x'.repeat(500_000) } };
    const validating = (count: number) =>
      `query ($input: HouseRulesInput!) { ${aliases(count, 'validateHouseRules(input: $input) { id }')} }`;
    const listing =
      'mutation ($roll: RollInput!) { rollBatch(input: { rolls: [$roll, $roll, $roll] }) { text } }';

    expect(codesOf(await new Api().graphql(validating(30), { input }))).toEqual(['query-too-complex']);
    expect(codesOf(await new Api().graphql(listing, { roll: { dice: 'x'.repeat(500_000) } }))).toEqual([
      'query-too-complex',
    ]);
    expect(codesOf(await new Api().graphql(validating(2), { input }))).toEqual(['invalid-house-rules']);
  });

  it('gets one error in place of an answer with too many bytes', async () => {
    const answer = await table.gm.graphql(repeated);
    expect([answer.data, codesOf(answer)]).toEqual([null, ['answer-too-large']]);
  });

  it('counts the values of lists that are no pages', async () => {
    const { gm } = await newTable();
    await gm.post('/v1/rolls/batch', { rolls: times(4, () => ({ dice: '500D' })) });
    await gm.post('/v1/rolls/batch', { rolls: times(4, () => ({ dice: '500D' })) });
    const faces = (count: number) => gm.graphql(`{ rolls { nodes { dice { ${aliases(count, 'face')} } } } }`);

    expect((await faces(2)).data.rolls.nodes).toHaveLength(8);
    expect((await faces(99)).errors[0].message).toContain(`${SERVICE_LIMITS.graphqlValues} values`);
  });

  it('has the same bound on a socket, which stays open', async () => {
    const socket = socketOf(table.gm);
    const ask = async (query: string) => (await socket.iterate({ query }).next()).value;

    const refused = await ask(repeated);
    expect([refused.data, codesOf(refused)]).toEqual([null, ['answer-too-large']]);
    // Each of these would wait for ever if an operation before it had kept its place.
    for (let n = 0; n <= MAX_RUNNING; n++) await expect(ask('{ nothing }')).rejects.toBeDefined();
    expect((await ask('{ me { role } }')).data.me.role).toBe('gm');
    await socket.dispose();
  });

  it('gets `available` whenever it selects it, through an alias or a fragment too', async () => {
    const { available } = await table.gm.get(`/v1/encounters/${fight}`);
    const { one, page } = await table.gm.query(
      `{ one: encounter(id: "current") { may: available { command } } page: encounters { edges { node { ...may } } } }
       fragment may on Encounter { may: available { command } }`,
    );

    const commands = available.map(({ command }) => ({ command }));
    expect(commands).toContainEqual({ command: 'start' });
    expect([one.may, page.edges[0].node.may]).toEqual([commands, commands]);
  });
});

it('finds a sheet’s visible rolls behind many hidden ones', async () => {
  const { gm, player } = await newTable();
  await gm.post('/v1/characters', { name: 'Orc', kind: 'npc', freeform: true, open: true });
  const check = (visibility: string) =>
    gm.post('/v1/characters/Orc/checks', { trait: 'Perception', difficulty: 5, visibility });
  await check('public');
  await check('public');
  await Promise.all(times(20, () => check('private')));

  const { character } = await player.query(
    '{ character(id: "Orc") { rolls(first: 1) { nodes { id } pageInfo { hasNextPage } } } }',
  );
  const { items } = await player.get('/v1/rolls?character=Orc');
  expect(items).toHaveLength(2);
  expect(character.rolls).toEqual({ nodes: [{ id: items[0].id }], pageInfo: { hasNextPage: true } });
});

it('exports and streams a long entry whole', async () => {
  const last = (await verifiedLog(table.gm)).at(-1)!;
  const stream = await listen(table.gm, '/v1/events?after=3');

  const [, large] = await stream.take(2);
  expect(JSON.parse(large.body)).toEqual(last.body);
  expect(large.body.length).toBeGreaterThan(300_000);
  await stream.close();
});

describe('uploads that never end', () => {
  /** Each keeps a place in the queue that its key puts it in. */
  const stall = (key: string | undefined) =>
    Promise.all(
      times(MAX_RUNNING, async () => {
        const headers = { authorization: `Bearer ${key}`, 'content-length': 100_000, expect: '100-continue' };
        const upload = request(`${table.gm.url}/v1/rolls`, { method: 'POST', headers, agent: false });
        await once(
          upload.on('error', () => undefined),
          'continue',
        );
        return upload;
      }),
    );

  it('hold up their own campaign’s reads, but not its rolls or any other campaign', async () => {
    const { gm, player } = await newTable();
    await Promise.all([gm.get('/v1/me'), player.get('/v1/me')]);
    const uploads = await stall(gm.key);
    let hasRead = false;
    const reading = player.get('/v1/me').then(() => (hasRead = true));

    await player.post('/v1/rolls', { dice: '3D' });
    await player.query('mutation { roll(input: { dice: "3D" }) { total } }');
    await table.player.get('/v1/me');
    expect(hasRead).toBe(false);
    for (const upload of uploads) upload.destroy();
    expect(await reading).toBe(true);
  });
});
