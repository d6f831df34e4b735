import type { SampleRequest } from '../operations/sample';
import { Api } from '../support/api';
import { describing, isOperators, type Json, type Operation, operationNamed } from './requests';

export const gameOf = (title: string) => /^([a-z0-9-]+): /.exec(title)?.[1];

export function examplesOf(operation: {
  requestBody?: { content: Record<string, { examples?: Record<string, { value: object }> }> };
}) {
  return Object.entries(operation.requestBody?.content['application/json']?.examples ?? {}).map(
    ([title, { value }]) => ({ title, value }),
  );
}

/** The examples of an operation for one game, or else those for any. */
export async function bodies(id: string, game: string | undefined) {
  const all = examplesOf(await operationNamed(id));
  const own = all.filter(({ title }) => gameOf(title) === game);
  return (own.length > 0 ? own : all).map(({ value }) => value);
}

const fight = (gm: Api, command: string, body?: object) => gm.post(`/v1/encounters/current/${command}`, body);

/** Sends the example of an edit that the examples of powers and options tell the reader to send first. */
async function teachMagic(gm: Api) {
  const examples = examplesOf(await operationNamed('updateCharacter'));
  await gm.patch(
    '/v1/characters/Kestrel',
    examples.find(({ title }) => title.startsWith('Teach it magic'))!.value,
  );
}

const enrich = (gm: Api) =>
  gm
    .post('/v1/characters/Kestrel/awards', { points: { character: 100 }, reason: 'a long campaign' })
    .catch(() => undefined);

const takeTheWheel = (gm: Api) =>
  fight(gm, 'join', { vehicle: 'Runabout', crew: [{ character: 'Kestrel', station: 'pilot' }] });

/** What some operations need to have happened first. */
const PRELUDES: Record<string, (gm: Api, game: string | undefined) => Promise<unknown>> = {
  healCharacter: (gm, game) =>
    gm.post(
      '/v1/characters/Kestrel/damage',
      game === 'd4' ? { damage: { total: 3 } } : { damage: { total: 5 }, resistance: { total: 0 } },
    ),
  advanceCharacter: enrich,
  buyOption: enrich,
  learnPower: (gm) => teachMagic(gm).then(() => enrich(gm)),
  useOption: teachMagic,
  castPower: (gm, game) =>
    game === 'space'
      ? gm.patch('/v1/characters/Kestrel', { attributes: [{ name: 'Metaphysics', rating: '3D' }] })
      : teachMagic(gm),
  endEffect: async (gm, game) =>
    gm.post('/v1/characters/Kestrel/effects', (await bodies('addEffect', game))[0]),
  reload: async (gm) => {
    await fight(gm, 'declare', { actions: 2 });
    await fight(gm, 'act', { action: 'switch', weapon: 'bow' });
  },
  revealEncounter: (gm) => fight(gm, 'join', { character: 'Bandit', count: 2, secret: true }),
  simulate: async (gm, game) => gm.post('/v1/encounters', (await bodies('createEncounter', game))[0]),
  attack: (gm, game) =>
    game === 'classic'
      ? gm.patch('/v1/characters/Kestrel', { addGear: [{ name: 'fragmentation grenade' }] })
      : Promise.resolve(),
  combineAttacks: (gm) => fight(gm, 'join', { character: 'Bandit', copy: true }),
  repairVehicle: (gm) => gm.patch('/v1/vehicles/Runabout', { health: { wound: 'light' } }),
  endVehicleEffect: async (gm, game) =>
    gm.post('/v1/vehicles/Runabout/effects', (await bodies('addVehicleEffect', game))[0]),
  drive: takeTheWheel,
  ram: takeTheWheel,
  setShields: takeTheWheel,
  disembark: takeTheWheel,
  board: (gm) => fight(gm, 'join', { vehicle: 'Runabout' }),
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

export const needsVehicle = ({ path }: Operation) =>
  /^\/v1\/vehicles\/|\/(drive|ram|shields|board|disembark)$/.test(path);

/** A game master whose campaign has followed the tour as far as this operation. */
export async function follow(operation: Operation, game: string | undefined) {
  const { operationId: id, path } = operation;
  const gm = new Api((await new Api().post('/v1/campaigns', { name: 'Tour', ruleset: game })).gmKey);
  if (id !== 'addMember') await gm.post('/v1/members', (await bodies('addMember', game))[0]);
  if (id !== 'createCharacter')
    for (const body of (await bodies('createCharacter', game)).slice(0, 2))
      await gm.post('/v1/characters', body);
  if (needsVehicle(operation)) await gm.post('/v1/vehicles', (await bodies('createVehicle', game))[0]);
  // Options cannot be edited once the fight has begun.
  if (id === 'cast') await teachMagic(gm);
  if (path.startsWith('/v1/encounters/')) {
    await gm.post('/v1/encounters', (await bodies('createEncounter', game))[0]);
    if (!path.endsWith('/start') && id !== 'deleteEncounter')
      await fight(gm, 'start', (await bodies('startEncounter', game))[0]);
  }
  await PRELUDES[id]?.(gm, game);
  return gm;
}

/** These take what only an earlier answer, an earlier release, a receiver or the operator has. */
export const isOffTour = (operation: Operation) =>
  isOperators(operation) ||
  /\{(token|ticket)\}|\/invitations\/|\/v1\/events$|\/upgrade$|\/do$|\/webhooks/.test(operation.path);

/** A roll's id is the one thing that has to be copied from an earlier answer. This one is private, and has a wild 1. */
async function aRoll(gm: Api, game: string | undefined) {
  const answer = await gm.post(game === 'd4' ? '/v1/characters/Kestrel/checks' : '/v1/rolls', {
    ...(game === 'd4' ? { trait: 'Wits', difficulty: 4 } : { dice: '2D', wildDie: 'cancel', faces: [1, 4] }),
    visibility: 'private',
  });
  const { id, proof } = answer.roll ?? answer;
  return { id, index: proof.index };
}

/** The path and query as Swagger UI fills them in: from an example, or else a default. */
export async function filledIn(
  { path, parameters }: Operation,
  gm: Api,
  game: string | undefined,
): Promise<SampleRequest> {
  const valuesIn = (place: string) =>
    Object.fromEntries(
      parameters
        .filter((parameter: Json) => parameter.in === place)
        .map((parameter: Json) => {
          const { example, schema } = describing(parameter);
          return [parameter.name, example ?? schema.example ?? schema.default];
        }),
    );
  const needsRoll = path.startsWith('/v1/rolls/{id}') || path.endsWith('{index}/reveal');
  const roll: Json = needsRoll ? await aRoll(gm, game) : {};
  const params = Object.entries(valuesIn('path')).map(([name, value]) => [name, roll[name] ?? value]);
  return { params: Object.fromEntries(params), query: valuesIn('query') };
}
