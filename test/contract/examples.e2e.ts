import { Api } from '../support/api';
import { contract } from '../support/contract';

// Swagger UI's examples are sent as a game master would: unedited, in a campaign that has followed the tour.

const gameOf = (title: string) => /^([a-z0-9-]+): /.exec(title)?.[1];

async function operationNamed(id: string) {
  return (await contract()).operations.find(({ operationId }) => operationId === id);
}

function examplesOf(operation: {
  requestBody?: { content: Record<string, { examples?: Record<string, { value: object }> }> };
}) {
  return Object.entries(operation.requestBody?.content['application/json']?.examples ?? {}).map(
    ([title, { value }]) => ({ title, value }),
  );
}

/** The examples of an operation for one game, or else those for any. */
async function bodies(id: string, game: string | undefined) {
  const all = examplesOf(await operationNamed(id));
  const own = all.filter(({ title }) => gameOf(title) === game);
  return (own.length > 0 ? own : all).map(({ value }) => value);
}

const fight = (gm: Api, command: string, body?: object) => gm.post(`/v1/encounters/current/${command}`, body);

/** What some operations need to have happened first. */
const PRELUDES: Record<string, (gm: Api, game: string | undefined) => Promise<unknown>> = {
  healCharacter: (gm, game) =>
    gm.post(
      '/v1/characters/Kestrel/damage',
      game === 'd4' ? { damage: { total: 3 } } : { damage: { total: 5 }, resistance: { total: 0 } },
    ),
  advanceCharacter: (gm) =>
    gm
      .post('/v1/characters/Kestrel/awards', { points: { character: 100 }, reason: 'a long campaign' })
      .catch(() => undefined),
  reload: async (gm) => {
    await fight(gm, 'declare', { actions: 2 });
    await fight(gm, 'act', { action: 'switch', weapon: 'bow' });
  },
  undo: (gm) => fight(gm, 'end-turn'),
  trigger: async (gm) => {
    await fight(gm, 'delay', { trigger: 'the door opens' });
    await fight(gm, 'end-turn');
  },
  respond: async (gm) => {
    await fight(gm, 'adjust', { combatant: 'Bandit', prompts: 'ask', reason: 'a player takes over' });
    await fight(gm, 'attack', { target: 'Bandit' });
  },
};

async function follow(operation: Awaited<ReturnType<typeof operationNamed>>, game: string | undefined) {
  const { operationId: id, path } = operation;
  const gm = new Api((await new Api().post('/v1/campaigns', { name: 'Tour', ruleset: game })).gmKey);
  if (id !== 'addMember') await gm.post('/v1/members', (await bodies('addMember', game))[0]);
  if (id !== 'createCharacter')
    for (const body of (await bodies('createCharacter', game)).slice(0, 2))
      await gm.post('/v1/characters', body);
  if (path.startsWith('/v1/encounters/')) {
    await gm.post('/v1/encounters', (await bodies('createEncounter', game))[0]);
    if (!path.endsWith('/start')) await fight(gm, 'start', (await bodies('startEncounter', game))[0]);
  }
  await PRELUDES[id]?.(gm, game);
  return gm;
}

/** A roll's id is the one thing that has to be copied from an earlier answer. This one is private, and has a wild 1. */
async function urlOf(
  { path, parameters }: Awaited<ReturnType<typeof operationNamed>>,
  gm: Api,
  game: string | undefined,
) {
  let url: string = path;
  if (path.startsWith('/v1/rolls/{id}') || path.endsWith('{index}/reveal')) {
    const roll = await gm.post(game === 'd4' ? '/v1/characters/Kestrel/checks' : '/v1/rolls', {
      ...(game === 'd4'
        ? { trait: 'Wits', difficulty: 4 }
        : { dice: '2D', wildDie: 'cancel', faces: [1, 4] }),
      visibility: 'private',
    });
    const { id, proof } = roll.roll ?? roll;
    url = url.replace('{id}', id).replace('{index}', proof.index);
  }
  const query = new URLSearchParams();
  for (const { name, in: place, example, schema } of parameters) {
    const value = example ?? schema?.example;
    if (place === 'path') url = url.replace(`{${name}}`, encodeURIComponent(value));
    else if (place === 'query' && value !== undefined)
      for (const one of [value].flat())
        query.append(name, typeof one === 'object' ? JSON.stringify(one) : one);
  }
  return `${url}?${query.toString()}`;
}

it('has examples that work unedited', async () => {
  const failures = [];
  for (const operation of (await contract()).operations) {
    // These take what only an earlier answer or the operator has.
    if (operation['x-access'] === 'admin' || /\{(token|ticket)\}|\/v1\/events$/.test(operation.path))
      continue;
    const examples = examplesOf(operation);
    for (const { title, value } of examples.length > 0
      ? examples
      : [{ title: 'its parameters', value: undefined }]) {
      const game = gameOf(title);
      const answer = await follow(operation, game)
        .then(async (gm) => gm.send(operation.method, await urlOf(operation, gm, game), value))
        .catch((error: unknown) => ({ ok: false, text: String(error) }));
      if (!answer.ok) failures.push(`${operation.operationId}, ${title}: ${answer.text}`);
    }
  }
  expect(failures).toEqual([]);
}, 600_000);
