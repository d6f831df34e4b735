import type { GraphQLSchema } from 'graphql';
import type { SampleRequest } from '../operations/sample';
import { Api, newTable, type Table } from '../support/api';
import { contract } from '../support/contract';
import { type Service, startService } from '../support/service';
import { isStream, operationNamed, samples, urlOf, writes } from './requests';
import { findTwin, loadSchema, twinRequest } from './twin';

const ADMIN_KEY = 'the-admin-key-of-this-test';
const SENDERS = ['nobody', 'wrong key', 'spectator', 'player', 'gm', 'admin'] as const;

/** The status that each sender gets, in that order, where the admin key is set. 0 is success. */
const EXPECTED: Record<string, number[]> = {
  anyone: [0, 401, 0, 0, 0, 0],
  roller: [0, 401, 403, 0, 0, 0],
  member: [401, 401, 0, 0, 0, 401],
  player: [401, 401, 403, 0, 0, 401],
  gm: [401, 401, 403, 403, 0, 401],
  signup: [401, 401, 403, 403, 403, 0],
  founder: [401, 401, 403, 403, 403, 0],
  app: [401, 401, 403, 403, 403, 0],
  operator: [401, 401, 403, 403, 403, 0],
  admin: [401, 401, 403, 403, 403, 0],
};

let service: Service;
let schema: GraphQLSchema;
let admin: Api;

beforeAll(async () => {
  service = await startService({ ADMIN_KEY });
  admin = new Api(ADMIN_KEY, service.url);
  schema = await loadSchema();
});
afterAll(() => service.stop());

const namesAThing = ({ params = {} }: SampleRequest) =>
  Object.values(params).some((value) => /[0-9a-f]{12}$/.test(String(value)));

it('has a sample request for every operation', async () => {
  const { operations } = await contract();
  expect(Object.keys(samples).sort()).toEqual(operations.map(({ operationId }) => operationId).sort());
});

it('gives every REST operation but files and pictures a GraphQL twin of the same kind', async () => {
  const { operations } = await contract();
  const kinds = operations
    .filter((operation) => !operation['x-file'] && !operation['x-same-as'])
    .map((operation) => [operation.operationId, writes(operation) ? 'mutation' : 'query']);
  expect(kinds.map(([id]) => [id, findTwin(schema, id)?.kind])).toEqual(kinds);
});

it('documents every operation with a summary, its path parameters and an example of its body', async () => {
  const { operations } = await contract();
  const lacking = operations.filter(
    ({ summary, parameters, requestBody }) =>
      !summary ||
      parameters.some(
        (parameter: Record<string, unknown>) => parameter.in === 'path' && !parameter.description,
      ) ||
      (requestBody && !requestBody.content['application/json'].examples),
  );
  expect(lacking.map(({ operationId }) => operationId)).toEqual([]);
});

it('refuses an unknown parameter, a body or a version on the admin’s write', async () => {
  const table = await newTable({}, admin);
  const url = `/v1/campaigns/${table.id}/gm-key`;
  const problems = [
    await admin.refused('post', `${url}?dryRun=true`),
    await admin.refused('post', url, { dryRun: true }),
    await admin.with({ 'if-match': '"1"' }).refused('post', url),
  ];
  expect(problems.map(({ status }) => status)).toEqual([422, 422, 422]);
  await table.gm.get('/v1/me');
});

describe.each(Object.entries(samples))('%s', (id, sample) => {
  const operation = () => operationNamed(id);

  async function overRest(api: Api, request: SampleRequest) {
    const described = await operation();
    const url = urlOf(described, request);
    if (isStream(described)) {
      const stream = await fetch(api.url + url, {
        headers: api.key ? { authorization: `Bearer ${api.key}` } : {},
      });
      await stream.body?.cancel();
      return { status: stream.ok ? 0 : stream.status, text: '' };
    }
    const response = await api.send(described.method, url, request.body);
    return { status: response.ok ? 0 : response.status, text: response.text ?? '' };
  }

  async function overGraphql(api: Api, request: SampleRequest) {
    const { query, variables } = twinRequest(schema, id, request);
    const answer = await api.graphql(query, variables);
    return { status: answer.errors?.[0].extensions.status ?? 0, text: JSON.stringify(answer) };
  }

  const transports = () =>
    ['query', 'mutation'].includes(findTwin(schema, id)?.kind ?? '') ? [overRest, overGraphql] : [overRest];

  function senderAt(table: Table, sender: (typeof SENDERS)[number]) {
    const strangers = {
      nobody: new Api(undefined, service.url),
      'wrong key': new Api(table.gm.key!.replace(/.{8}$/, '00000000'), service.url),
      admin,
    };
    return { ...table, ...strangers }[sender];
  }

  it('admits exactly the callers that it documents, over both APIs', async () => {
    const { 'x-access': access, method } = await operation();
    let table = await newTable({}, admin);
    let request = await sample(table);
    for (const send of transports()) {
      for (const [at, sender] of SENDERS.entries()) {
        // Without a member's key the caller is in the public log, where a campaign's things are not.
        const outsider = ['anyone', 'roller'].includes(access) && ['nobody', 'admin'].includes(sender);
        const ofCampaign = outsider && namesAThing(request);
        const { status, text } = await send(senderAt(table, sender), request);
        const expected = ofCampaign ? 404 : EXPECTED[access]![at] || (request.refusedWith ?? 0);
        expect({ over: send.name, sender, status, text: status === expected ? '' : text }).toEqual({
          over: send.name,
          sender,
          status: expected,
          text: '',
        });
        if (status !== 0 || method === 'get') continue;
        table = await newTable({}, admin);
        request = await sample(table);
      }
    }
  });

  it('shows and changes nothing of a campaign for another campaign’s key', async () => {
    const table = await newTable({}, admin);
    const request = await sample(table);
    const { 'x-access': access } = await operation();
    const logSize = () => table.gm.get('/v1/log/checkpoint').then(({ size }) => size);
    const before = await logSize();
    for (const send of transports()) {
      const stranger = (await newTable({}, admin)).gm;
      const { status, text } = await send(stranger, request);
      if (namesAThing(request)) expect(status).toBe(['admin', 'app'].includes(access) ? 403 : 404);
      else if (status === 0)
        for (const secret of [table.id, table.gm.id, table.player.id]) expect(text).not.toContain(secret);
      else expect([403, 404, 409, 422]).toContain(status);
    }
    expect(await logSize()).toBe(before);
  });
});
