import { once } from 'node:events';
import { connect } from 'node:net';
import { finished } from 'node:stream/promises';
import { getIntrospectionQuery } from 'graphql';
import request from 'supertest';
import { type Api, newTable } from '../support/api';
import { sharedUrl } from '../support/contract';
import { logSize } from '../support/log';

let player: Api;
let untouched: unknown;
const state = async () => [await logSize(player), await player.get('/v1/log/commitment')];

function sendRaw(body: string | Buffer, type = 'application/json') {
  return fetch(`${sharedUrl()}/v1/rolls`, {
    method: 'POST',
    headers: { authorization: `Bearer ${player.key}`, 'content-type': type },
    body: typeof body === 'string' ? body : new Uint8Array(body),
  });
}

/** Sends a POST's headers, and leaves its body to the test. */
function startPost(path: string, headers: string, type = 'text/plain') {
  const socket = connect({ port: Number(new URL(sharedUrl()).port), host: '127.0.0.1', allowHalfOpen: true });
  socket.write(`POST ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: ${type}\r\n${headers}\r\n\r\n`);
  return socket;
}

describe('a refusal', () => {
  beforeAll(async () => {
    ({ player } = await newTable());
    untouched = await state();
  });
  afterEach(async () => expect(await state()).toEqual(untouched));

  it.each([
    [{ dice: '9999999d999999999' }, '/dice'],
    [{ dice: 'd6!>0' }, '/dice'],
    [{ dice: '501D' }, '/dice'],
    [{ dice: '1D'.padEnd(201) }, '/dice'],
    [{}, '/dice'],
    [{ dice: null }, '/dice'],
    [{ dice: ['4D'] }, '/dice'],
    [{ dice: '4D', label: 'a\0b' }, '/label'],
    [{ dice: '4D', clientSeed: '\ud800' }, '/clientSeed'],
    [{ dice: '4D', clientSeed: 'x'.repeat(129) }, '/clientSeed'],
    [{ dice: '4D', commitment: 'abc' }, '/commitment'],
    [{ dice: '4D', actions: 1.5 }, '/actions'],
    [{ dice: '4D', modifiers: [{ value: '+1D', reason: 'aim' }, 7] }, '/modifiers/1'],
    [{ dice: '4D', 'a/b~': 1 }, '/a~1b~0'],
    [{ dice: '4D', constructor: 1 }, '/constructor'],
  ])('of %j points at %s, writes nothing and uses no seed', async (body, pointer) => {
    const response = await player.send('post', '/v1/rolls', body);

    expect(response.type).toBe('application/problem+json');
    expect(response.body).toMatchObject({ status: 422, errors: [{ pointer }] });
  });

  it('lists every bad field, and guesses a misspelled one', async () => {
    const { errors } = await player.refused('post', '/v1/rolls', {
      dice: '4D',
      visibility: 'secret',
      client_seed: 'x',
    });

    expect(errors).toEqual([
      { pointer: '/visibility', detail: '"visibility" must be public, private or blind.' },
      { pointer: '/client_seed', detail: '"client_seed" is not a field here. Did you mean "clientSeed"?' },
    ]);
  });

  it.each([
    ['JSON that is cut short', '{"dice":', 400, 'unreadable-json'],
    ['bytes that are not UTF-8', Buffer.from('{"dice":"4D","label":"é"}', 'latin1'), 400, 'unreadable-json'],
    ['40 KB of nesting', '['.repeat(20_000) + ']'.repeat(20_000), 422, 'too-deep'],
    ['a list', '[]', 422, 'invalid-request'],
    ['a number too large', '{"dice":"4D","actions":1e999}', 422, 'invalid-request'],
    ['a prototype', '{"dice":"4D","__proto__":{"actions":2}}', 422, 'invalid-request'],
  ])('of %s is a problem document', async (_what, body, status, code) => {
    expect(await (await sendRaw(body)).json()).toMatchObject({ status, code });
  });

  it('of a form says which header is missing', async () => {
    const problem = await (await sendRaw('{"dice":"4D"}', 'application/x-www-form-urlencoded')).json();
    expect(problem).toMatchObject({
      status: 415,
      detail: expect.stringContaining('Content-Type: application/json'),
    });
  });

  it('of a 10 MB body comes before the body is sent', async () => {
    const socket = startPost('/v1/rolls', 'Content-Length: 10000000', 'application/json');
    socket.write('{');
    expect((await socket.toArray()).join('')).toMatch(/^HTTP\/1.1 413.*"code":"body-too-large"/s);
  });

  describe('that comes before the body has arrived', () => {
    const BODY = ' '.repeat(20_000_000);
    const sized = `Content-Length: ${BODY.length}`;

    it.each([
      ['body-too-large', '/v1/rolls', sized, BODY],
      [
        'body-too-large',
        '/graphql',
        'Transfer-Encoding: chunked',
        `${BODY.length.toString(16)}\r\n${BODY}\r\n0\r\n\r\n`,
      ],
      ['foreign-origin', '/v1/rolls', `${sized}\r\nConnection: close\r\nOrigin: https://other.example`, BODY],
      ['unreadable-request', '/v1/members/%E0%A4%A', `${sized}\r\nConnection: close`, BODY],
    ])('reaches a caller who sends it all before reading: %s at %s', async (code, path, headers, body) => {
      const socket = startPost(path, headers);

      await finished(socket.end(body), { readable: false });

      expect((await socket.toArray()).join('')).toContain(`"code":"${code}"`);
    });

    it('hangs up on a caller who never finishes', async () => {
      const socket = startPost('/v1/rolls', sized).resume();
      const trickle = setInterval(() => socket.write(' '), 50);

      const [error] = await once(socket, 'error');
      clearInterval(trickle);

      expect(['EPIPE', 'ECONNRESET', 'ECONNABORTED']).toContain(error.code);
    });
  });

  it.each([
    ['/v1/nowhere', 404],
    ['/v1/members/%00', 422],
    ['/v1/members/%E0%A4%A', 400],
    ['/v1/members?limit=201', 422],
    ['/v1/members?limit=1&limit=2', 422],
    ['/v1/members?externalId=%00', 422],
    ['/v1/rolls?from=yesterday', 422],
    ['/v1/rolls?from=2026-02-31', 422],
  ])('of GET %s is a %i', async (path, status) => {
    const response = await request(sharedUrl()).get(path).auth(player.key!, { type: 'bearer' });
    expect([response.type, response.body.status]).toEqual(['application/problem+json', status]);
  });

  const fragments = Array.from(
    { length: 40 },
    (_, n) => `fragment f${n} on Query { ...f${n + 1} ...f${n + 1} }`,
  ).join(' ');
  it.each([
    ['deep', `{ ${'me { '.repeat(13)} id ${'}'.repeat(13)} }`],
    ['very deep', `${'{a'.repeat(6000)}${'}'.repeat(6000)}`],
    ['wide', `{ ${Array.from({ length: 101 }, (_, n) => `a${n}: me { id }`).join(' ')} }`],
    ['repetitive', `{ me { ${'id '.repeat(5000)} } }`],
    ['long', `{ me { ${'id '.repeat(30_000)} } }`],
    ['wordy', `{ me(list: [${'1 '.repeat(30_000)}]) { id } }`],
    ['doubling', `{ ...f0 } ${fragments} fragment f40 on Query { __typename }`],
    ['circular', '{ ...f } fragment f on Query { ...f }'],
    [
      'costly',
      `{ ${Array.from({ length: 90 }, (_, n) => `a${n}: members(first: 200) { nodes { id name role externalId __typename id } }`).join(' ')} }`,
    ],
  ])('of a %s GraphQL query comes before it runs', async (_what, query) => {
    const { data, errors } = await player.graphql(query);
    expect([data, errors[0].extensions.code]).toEqual([undefined, 'query-too-complex']);
  });

  it('has the same code and pointers over GraphQL, and no stack', async () => {
    const {
      code,
      status,
      errors: faults,
      detail,
    } = await player.refused('post', '/v1/rolls', { dice: '4D2' });
    const { errors } = await player.graphql('mutation { roll(input: {dice: "4D2"}) { total } }');

    expect(errors[0]).toMatchObject({ message: detail, path: ['roll'] });
    expect(errors[0].extensions).toEqual({ code, status, errors: faults });
  });

  it('of an unknown GraphQL field has the code of an unknown REST one', async () => {
    const { errors } = await player.graphql(
      'mutation ($input: RollInput!) { roll(input: $input) { total } }',
      { input: { dice: '4D', dye: 1 } },
    );
    expect(errors[0].extensions).toMatchObject({ code: 'invalid-request', status: 422 });
  });
});

describe('ordinary variations', () => {
  beforeAll(async () => ({ player } = await newTable()));
  const json = '{"dice":"4D+2","label":"café"}';

  it.each([
    ['a byte order mark', Buffer.from(`\ufeff${json}`)],
    ['UTF-16', Buffer.from(`\ufeff${json}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${json}`, 'utf16le').swap16()],
    ['null for what is left out', '{"dice":"4D+2","label":"café","seed":null,"visibility":"Public"}'],
  ])('such as %s give the same roll', async (_what, body) => {
    expect(await (await sendRaw(body)).json()).toMatchObject({
      code: '4D+2',
      label: 'café',
      source: 'committed',
    });
  });

  it('include the standard introspection query', async () => {
    expect((await player.query(getIntrospectionQuery())).__schema.types.length).toBeGreaterThan(50);
  });
});
