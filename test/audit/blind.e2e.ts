import type { GraphQLSchema } from 'graphql';
import { findTwin, loadSchema, twinRequest } from '../contract/twin';
import { type Api, newTable, type Table } from '../support/api';
import { contract } from '../support/contract';
import { bodiesOf, exportOf, fetchAs, listen } from './support';

let schema: GraphQLSchema;
beforeAll(async () => {
  schema = await loadSchema();
});

/** The player makes a blind roll of every kind, and the game master amends one. Without faces the server rolls. */
async function rollBlind(faces?: number[]) {
  const table = await newTable({ allowRealDice: true });
  const { gm, player } = table;
  const hero = await gm.post('/v1/characters', {
    name: 'Kestrel',
    owner: player.id,
    freeform: true,
    open: true,
    attributes: [{ name: 'Reflexes', rating: '3D' }],
  });
  const [thrown, visibility] = [{ dice: '3D', faces }, 'blind'];
  const requests = {
    rolls: thrown,
    'rolls/batch': { rolls: [thrown, thrown] },
    checks: { ...thrown, difficulty: 10 },
    contests: { first: thrown, second: { dice: '3D', faces: faces && [3, 3, 3] } },
    damage: { damage: thrown, resistance: { total: 8 } },
    [`characters/${hero.id}/checks`]: { trait: 'dodge', difficulty: 10, faces },
  };
  const replies = [];
  for (const [route, body] of Object.entries(requests))
    replies.push(await player.post(`/v1/${route}`, { ...body, visibility }));
  await gm.post(`/v1/rolls/${replies[0].id}/amend`, { characterPoints: 1, faces: faces?.slice(-1) });
  return { table, hero, replies };
}

/** What a member gets from every route that reads, over both APIs, and from their tries to get at a roll. */
async function everythingFor(
  viewer: Api,
  { gm, player }: Table,
  heroId: string,
): Promise<Record<string, string>> {
  const rolls = (await gm.get('/v1/rolls')).items.map(({ id }: { id: string }) => id);
  const { size } = await gm.get('/v1/log/checkpoint');
  const things: Record<string, (string | number)[]> = {
    rolls,
    log: Array.from({ length: size - 5 }, (_, at) => 5 + at),
    characters: [heroId],
    members: [player.id],
  };
  const seen: Record<string, string> = {};

  for (const { operationId, method, path } of (await contract()).operations) {
    const [, , noun = '', ...rest] = path.split('/');
    const name = /\{(\w+)\}/.exec(path)?.[1];
    const aboutARoll = ['rolls', 'log'].includes(noun) && rest.length > 1;
    if ((method !== 'get' && !aboutARoll) || ['events', 'rulesets', ''].includes(noun)) continue;
    for (const [at, value] of (name ? (things[noun] ?? ['current']) : ['']).entries()) {
      const body = operationId === 'amendRoll' ? { wildOne: 'complicate' } : undefined;
      const url = path.replace(/\{\w+\}/, value);
      seen[`${method} ${path} ${at}`] =
        method === 'get'
          ? await (await fetchAs(viewer, url)).text()
          : (await viewer.send(method, url, body)).text;
      if (!findTwin(schema, operationId)) continue;
      const { query, variables } = twinRequest(schema, operationId, {
        params: name ? { [name]: value } : {},
        body,
      });
      seen[`${operationId} ${at}`] = JSON.stringify(await viewer.graphql(query, variables));
    }
  }
  for (const query of [
    'rolls?character=Kestrel',
    'rolls?member=Ash',
    'log/entries?kind=check',
    'log/statistics?member=Ash',
  ])
    seen[query] = JSON.stringify(await viewer.get(`/v1/${query}`));

  const stream = await listen(viewer, '/v1/events?after=-1');
  seen.events = JSON.stringify(await stream.take(size));
  await stream.close();
  return seen;
}

/** Blanks what differs between any two campaigns: ids, hashes, signatures and times. */
const blanked = (text: string) =>
  text
    .replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(\+[0-9a-f]{8})?/g, 'id')
    .replace(/[\w+/-]{43,}=*|[0-9a-f]{16,}/g, 'hash')
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'time');

describe('a blind roll', () => {
  it('looks the same to every player whether it went badly or well', async () => {
    // A wild 1 with a complication and a failure, against two explosions and a success.
    const [bad, good] = [await rollBlind([1, 1, 2, 2]), await rollBlind([6, 6, 5, 5, 5])];
    const views = (who: 'player' | 'otherPlayer') =>
      Promise.all(
        [bad, good].map(async ({ table, hero, replies }) => {
          const seen = await everythingFor(table[who], table, hero.id);
          seen.replies = JSON.stringify(replies);
          return Object.fromEntries(Object.entries(seen).map(([route, text]) => [route, blanked(text)]));
        }),
      );

    for (const who of ['player', 'otherPlayer'] as const) {
      const [afterBad, afterGood] = await views(who);
      expect(afterBad).toEqual(afterGood);
      expect(Object.keys(afterBad!).length).toBeGreaterThan(150);
    }
    const exports = await Promise.all(
      [bad, good].map(async ({ table }) => blanked(await exportOf(table.gm))),
    );
    expect(exports[0]).not.toBe(exports[1]);
  });

  it('shows no player the seed, the salt or a statistic that would give its dice away', async () => {
    const { table, hero, replies } = await rollBlind();
    const hidden = bodiesOf(await exportOf(table.gm)).filter(({ visibility }) => visibility === 'blind');
    const secrets = hidden.flatMap(({ serverSeed, salt }) => [serverSeed, salt]);
    expect(secrets).toEqual(Array(14).fill(expect.any(String)));

    for (const viewer of [table.player, table.spectator, table.gm.with({ 'act-as': 'Ash' })]) {
      const seen = JSON.stringify([replies, await everythingFor(viewer, table, hero.id)]);
      expect(secrets.filter((secret) => seen.includes(secret))).toEqual([]);
      expect((await viewer.get('/v1/log/statistics')).dice).toEqual([]);
    }
  });
});
