import { type ErrorCode, type Schemas, typedEvents, type WildDie } from '../../src/client';

// Nothing runs this file. The type check fails if a program that compiled against release 1.0.0 no longer would.

export async function asReleased(client: WildDie, problem: Schemas['Problem']): Promise<unknown[]> {
  const params = { path: { id: 'current' } };
  const { events } = await client.post('/v1/encounters/{id}/attack', { params, body: { target: 'Bandit' } });
  const { items } = await client.get('/v1/log/entries');
  const { combat, dice } = await client.get('/v1/campaign/ruleset');
  const file: string = await client.get('/v1/characters/{id}/export', { params });
  const query = { dice: '3D', modifiers: [{ value: '+1D' }] };
  const { probability } = await client.get('/v1/odds', { params: { query } });
  events.push({ type: 'a-later-type' });
  return [
    events.filter(({ type }) => type === 'a-later-type').map(({ total }) => total as number),
    items.flatMap((entry) => entry.events.map((event) => event.anything)),
    [combat.options as Record<string, boolean>, dice.anything],
    problem.code === 'a-later-code',
    [file, probability],
  ];
}

export async function withExactTypes(client: WildDie, entry: Schemas['LogEntry']): Promise<unknown[]> {
  const ruleset = (await client.get('/v1/campaign/ruleset')) as Schemas['TypedRuleset'];
  return [
    ruleset.dice.sides satisfies number,
    typedEvents(entry).map((event) => event.type === 'attack-hit' && (event.total satisfies number | null)),
    // @ts-expect-error Not every event has a total.
    typedEvents(entry).map(({ total }): unknown => total),
    'not-your-turn' satisfies ErrorCode,
    // @ts-expect-error No such code is registered.
    'no-such-code' satisfies ErrorCode,
  ];
}
