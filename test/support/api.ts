import request from 'supertest';
import { checkAnswer, sharedUrl } from './contract';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
type Headers = Record<string, string>;

/** Calls the service over HTTP as one sender. Every REST answer is checked against the OpenAPI document. */
export class Api {
  constructor(
    readonly key?: string,
    readonly url = sharedUrl(),
    readonly headers: Headers = {},
  ) {}

  with(headers: Headers) {
    return new Api(this.key, this.url, { ...this.headers, ...headers });
  }

  /** The same sender on another instance. */
  at(url: string) {
    return new Api(this.key, url, this.headers);
  }

  /** The whole response, whatever its status. */
  async send(method: Method, path: string, body?: object | string) {
    const call = request(this.url)[method](path).set(this.headers);
    if (this.key !== undefined) call.set('authorization', `Bearer ${this.key}`);
    const response = await (body === undefined ? call : call.send(body));
    await checkAnswer(method, path, response);
    return response;
  }

  // These four give the body of a success, and throw on anything else.
  get = (path: string) => this.succeed('get', path);
  post = (path: string, body?: object) => this.succeed('post', path, body);
  patch = (path: string, body: object) => this.succeed('patch', path, body);
  delete = (path: string) => this.succeed('delete', path);

  /** The problem document of a request that must fail. */
  async refused(method: Method, path: string, body?: object | string) {
    const response = await this.send(method, path, body);
    if (response.ok) throw new Error(`${method} ${path} succeeded: ${response.text}`);
    return response.body;
  }

  /** `{data, errors}`. */
  async graphql(query: string, variables?: object) {
    return (await this.send('post', '/graphql', { query, variables })).body;
  }

  /** The `data` of a GraphQL request that must succeed. */
  async query(query: string, variables?: object) {
    const { data, errors } = await this.graphql(query, variables);
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  private async succeed(method: Method, path: string, body?: object) {
    const response = await this.send(method, path, body);
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${response.text}`);
    return response.body;
  }
}

export class MemberApi extends Api {
  constructor(
    readonly id: string,
    key: string,
    url: string,
  ) {
    super(key, url);
  }
}

export type Table = Awaited<ReturnType<typeof newTable>>;

/** A new campaign with a game master, the players Ash and Birch, and a spectator. Its log starts with four entries. */
export async function newTable(campaign: object = {}, founder = new Api()) {
  const { gmKey, gmId, id, verifierKey } = await founder.post('/v1/campaigns', {
    name: 'Test table',
    ...campaign,
  });
  const gm = new MemberApi(gmId, gmKey, founder.url);
  const join = async (name: string, role: string) => {
    const member = await gm.post('/v1/members', { name, role });
    return new MemberApi(member.id, member.key, founder.url);
  };
  return {
    id: id as string,
    verifierKey: verifierKey as string,
    founder,
    gm,
    player: await join('Ash', 'player'),
    otherPlayer: await join('Birch', 'player'),
    spectator: await join('Onlooker', 'spectator'),
  };
}
