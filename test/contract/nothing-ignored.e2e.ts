import { randomUUID } from 'node:crypto';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { lineUp } from '../encounters/fight';
import type { SampleRequest } from '../operations/sample';
import { Api, newTable, type Table } from '../support/api';
import { contract } from '../support/contract';
import { isOperators, type Json, type Operation, samples, urlOf, writes } from './requests';
import { loadSchema, twinRequest } from './twin';

const logSize = async ({ gm }: Table): Promise<number> => (await gm.get('/v1/log/checkpoint')).size;
const isVersioned = ({ parameters }: Operation) =>
  parameters.some(({ $ref }: Json) => $ref?.endsWith('IfMatch'));
const verdict = ({ status, code, errors }: Json) => [status, code, errors?.[0]?.pointer];

/** The shared service has no admin key, so the admin's operations are tried in operations.e2e.ts. */
async function operations(wanted: (operation: Operation) => boolean): Promise<Operation[]> {
  const found = (await contract()).operations.filter(
    (operation) => operation.method !== 'get' && !isOperators(operation) && wanted(operation),
  );
  expect(found).not.toEqual([]);
  return found;
}

async function mutate(api: Api, { operationId }: Operation, request: SampleRequest, conditions: object) {
  const twin = twinRequest(await loadSchema(), operationId, {
    ...request,
    query: { ...request.query, ...conditions },
  });
  return (await api.graphql(twin.query, twin.variables)).errors?.[0].extensions ?? {};
}

describe('every operation but a GET', () => {
  let table: Table;
  let size: number;
  // These refusals come before anything is looked up, so the path may name anything.
  const anything = { params: { id: 'anything', externalId: 'anything', token: 'anything', index: 1 } };

  beforeAll(async () => {
    table = await newTable();
    size = await logSize(table);
  });
  afterEach(async () => expect(await logSize(table)).toBe(size));

  it('refuses a query parameter that it does not know', async () => {
    for (const operation of await operations(() => true)) {
      const url = urlOf(operation, { ...anything, query: { preview: true } });
      const problem = await table.gm.refused(operation.method, url);
      expect([url, ...verdict(problem)]).toEqual([url, 422, 'invalid-request', '/preview']);
    }
  });

  it('says so where the parameter is a field of the body', async () => {
    const { detail } = await table.gm.refused('post', '/v1/rolls?Visibility=blind', { dice: '3D' });
    expect(detail).toBe('"Visibility" is not a query parameter here. Send "visibility" in the JSON body.');
  });

  it('refuses a body where it takes none', async () => {
    for (const operation of await operations(({ requestBody }) => !requestBody)) {
      const url = urlOf(operation, anything);
      const json = await table.gm.refused(operation.method, url, { dryRun: true });
      const form = await table.gm.refused(operation.method, url, 'dryRun=true');
      expect([url, verdict(json), verdict(form)]).toEqual([
        url,
        [422, 'invalid-request', '/dryRun'],
        [422, 'invalid-request', ''],
      ]);
    }
  });

  it('refuses If-Match where it checks no version, and If-None-Match on a write', async () => {
    for (const operation of await operations(() => true)) {
      const url = urlOf(operation, anything);
      const unchecked = [!isVersioned(operation) && 'if-match', writes(operation) && 'if-none-match'];
      for (const name of unchecked.filter((one) => one !== false)) {
        const problem = await table.gm.with({ [name]: '"1"' }).refused(operation.method, url);
        expect([url, name, ...verdict(problem)]).toEqual([url, name, 422, 'invalid-request', '/ifVersion']);
      }
    }
  });

  it('refuses a mutation that comes with If-Match or a query string', async () => {
    const query = 'mutation { roll(input: { dice: "3D" }) { total } }';
    const tagged = await table.gm.with({ 'if-match': '"1"' }).graphql(query);
    const { body } = await table.gm.send('post', '/graphql?visibility=blind', { query });

    expect(verdict(tagged.errors[0].extensions)).toEqual([422, 'invalid-request', '/ifVersion']);
    expect(verdict(body.errors[0].extensions)).toEqual([422, 'invalid-request', '/visibility']);
  });

  it('refuses an import whose query and body disagree', async () => {
    const body = { text: 'Bandit: Agility 2D', kind: 'npc' };
    const problem = await table.gm.refused('post', '/v1/characters/import?kind=pc', body);
    expect(verdict(problem)).toEqual([422, 'invalid-request', '/kind']);
  });
});

it('takes an empty object as no body, and If-Match: * anywhere', async () => {
  const { gm, player } = await newTable();
  const rotate = (body: object | string) =>
    gm.with({ 'if-match': '*' }).send('post', `/v1/members/${player.id}/key`, body);
  for (const body of [{}, '{}']) expect((await rotate(body)).status).toBe(201);
});

it('checks or refuses the version of every write, over both APIs', async () => {
  for (const operation of await operations(writes)) {
    const { operationId: id, method } = operation;
    const table = await newTable();
    const request = await samples[id]!(table);
    const size = await logSize(table);
    const expected = isVersioned(operation)
      ? [412, 'stale-version', undefined]
      : [422, 'invalid-request', '/ifVersion'];

    expect([id, ...verdict(await mutate(table.gm, operation, request, { ifVersion: 99 }))]).toEqual([
      id,
      ...expected,
    ]);
    if (!isVersioned(operation)) continue;

    const url = urlOf(operation, request);
    const { version } = await table.gm.get(/^\/v1\/\w+\/[^/?]+/.exec(url)![0]);
    for (const tag of ['"99"', `"${version}.1"`]) {
      const problem = await table.gm.with({ 'if-match': tag }).refused(method, url, request.body);
      expect([id, tag, ...verdict(problem)]).toEqual([id, tag, ...expected]);
    }
    expect(await logSize(table)).toBe(size);
    const { ok } = await table.gm.with({ 'if-match': `"${version}"` }).send(method, url, request.body);
    expect([id, ok]).toEqual([id, true]);
  }
});

it('holds each mutation of a request to its Idempotency-Key header', async () => {
  const table = await newTable();
  const size = await logSize(table);
  const once = table.gm.with({ 'idempotency-key': randomUUID() });
  const query = 'mutation { a: roll(input: { dice: "3D" }) { id } b: roll(input: { dice: "3D" }) { id } }';
  const first = await once.query(query);

  expect(await once.query(query)).toEqual(first);
  expect(await logSize(table)).toBe(size + 2);
});

it('does not hold a socket’s mutations to the request that opened it', async () => {
  const { gm } = await newTable();
  const headers = { authorization: `Bearer ${gm.key}`, 'idempotency-key': randomUUID() };
  const client = createClient({
    url: `${gm.url.replace('http', 'ws')}/graphql?app=bot`,
    webSocketImpl: class extends WebSocket {
      constructor(url: string, protocol: string) {
        super(url, protocol, { headers });
      }
    },
  });
  const roll = async () =>
    (await client.iterate({ query: 'mutation { roll(input: { dice: "3D" }) { id } }' }).next()).value;
  try {
    expect((await roll()).data.roll.id).not.toBe((await roll()).data.roll.id);
  } finally {
    await client.dispose();
  }
});

describe('an ETag', () => {
  const tagOf = async (api: Api, path: string) => (await api.send('get', path)).headers.etag!;

  it('of one fight does not match the next fight under `current`', async () => {
    const table = await newTable();
    const { gm } = table;
    await lineUp(table, { order: null });
    const read = await tagOf(gm, '/v1/encounters/current');
    await gm.post('/v1/encounters/current/end');
    const body = { combatants: [{ character: 'Kestrel' }, { character: 'Bandit' }] };
    const created = (await gm.send('post', '/v1/encounters', body)).headers.etag!;
    await gm.with({ 'if-match': created }).post('/v1/encounters/current/end');
    const { version } = await gm.post('/v1/encounters', body);

    for (const tag of [read, created]) {
      expect(Number(JSON.parse(tag))).toBe(version);
      const problem = await gm.with({ 'if-match': tag }).refused('post', '/v1/encounters/current/start');
      expect(problem.code).toBe('stale-version');
    }
    await gm.with({ 'if-match': String(version) }).post('/v1/encounters/current/start');
  });

  it('of one character does not match the next of its name', async () => {
    const { gm } = await newTable();
    const bandit = { name: 'Bandit', template: 'explorer' };
    await gm.post('/v1/characters', bandit);
    const tagged = gm.with({ 'if-match': await tagOf(gm, '/v1/characters/Bandit') });
    await tagged.delete('/v1/characters/Bandit');
    await gm.post('/v1/characters', bandit);

    expect((await tagged.refused('delete', '/v1/characters/Bandit')).code).toBe('stale-version');
  });

  it('is the bare version under an id, where a name’s tag works too, and only the version is logged', async () => {
    const { gm } = await newTable();
    const { id } = await gm.post('/v1/characters', { name: 'Kestrel', template: 'explorer' });
    expect(await tagOf(gm, `/v1/characters/${id}`)).toBe('"1"');

    const weakened = `W/${await tagOf(gm, '/v1/characters/Kestrel')}`;
    await gm.with({ 'if-match': weakened }).patch(`/v1/characters/${id}`, { open: true });
    const { items } = await gm.get('/v1/log/entries?order=newest&limit=1');
    expect(JSON.parse(items[0].body).command).toEqual({
      character: id,
      changes: { open: true },
      ifVersion: 1,
    });
  });
});
