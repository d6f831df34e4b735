import { randomUUID } from 'node:crypto';
import { LIMITS } from '../src/rules/kernel/limits';
import { MAX_MOUNTED_WEAPONS } from '../src/rules/rulesets/schema/vehicle-stats';
import { command } from './fights';
import { flood, floodSockets, floodStalled, floodUnread, NEARLY_DROPPED_MS } from './flood';
import { type Call, get, inParallel, post, send } from './measure';
import { fillWard } from './time';

export const LONG_LOG = 200_000;
/** The default rate limit allows this many requests in one burst. */
const BURST = 600;

export interface WorstCase {
  readonly work: string;
  /** The case gets the key of a campaign with a long log, and not that of a new one. */
  readonly needsLongLog?: true;
  /** Sets the campaign up, and returns the part that is measured. */
  readonly prepare: (url: string, key: string) => Run | Promise<Run>;
}

type Run = () => Promise<string>;

const times = <Item>(count: number, make: (n: number) => Item): Item[] =>
  Array.from({ length: count }, (_, n) => make(n));
const copies = (count: number, call: Call): Call[] => times(count, () => call);
const aliases = (count: number, field: string): string => times(count, (n) => `a${n}: ${field}`).join(' ');
const graphql = (key: string | undefined, query: string, variables?: object): Call =>
  post('/graphql', key, { query, variables });
const sending = (calls: (key: string) => Call[]) => (url: string, key: string) => () =>
  flood(url, calls(key));

const SKILLS = times(140, (n) => `lore-${n}`);
const template = (n: number) => ({
  name: `Template ${n}`,
  kind: 'npc',
  freeform: true,
  attributes: {},
  skills: Object.fromEntries(SKILLS.map((id) => [id, '4D'])),
});
/** These take 1 MB. */
const HOUSE_RULES = {
  houseRules: {
    skills: Object.fromEntries(SKILLS.map((id) => [id, { name: id, attribute: 'knowledge' }])),
    templates: Object.fromEntries(times(440, (n) => [`template-${n}`, template(n)])),
  },
};
const validating = (count: number): Call =>
  graphql(
    undefined,
    `query ($in: HouseRulesInput!) { ${aliases(count, 'validateHouseRules(input: $in) { id }')} }`,
    { in: HOUSE_RULES },
  );

const ATTRIBUTES = ['Reflexes', 'Coordination', 'Physique', 'Knowledge', 'Perception', 'Presence'];
const sheet = (name: string, more: object = {}) => ({
  name,
  freeform: true,
  attributes: ATTRIBUTES.map((attribute) => ({ name: attribute, rating: '3D' })),
  ...more,
});
/** This sheet takes 56 KB. */
const longSheet = (name: string) =>
  sheet(name, {
    skills: times(300, (n) => ({ name: `lore ${n}`, attribute: 'Knowledge', rating: '4D' })),
    gear: times(8, (n) => ({ name: `blade ${n}`, damage: '3D' })),
    notes: 'A long history. '.repeat(1250),
  });

/** An import of 500 of these makes nearly the largest entry. */
const statBlock = (n: number): string =>
  `Guard ${n}: ${ATTRIBUTES.map((name) => `${name} 3D, ${times(6, (skill) => `${name.slice(0, 4).toLowerCase()} lore ${'abcdefghi'[skill]}x 4D`).join(', ')}`).join(', ')}.\nMove: 10. Equipment: truncheon (damage +1D+1); heavy coat (Armor Value +2); lantern.\n\n`;

async function sendAll(url: string, calls: readonly Call[]): Promise<void> {
  for (const call of calls) await send(url, call);
}

/** Logs 200 entries of 25 KB, with text that an export must escape. */
const logLongEntries = (url: string, key: string): Promise<void> =>
  sendAll(
    url,
    times(200, (n) => post('/v1/characters', key, sheet(`Scribe ${n}`, { notes: '巻'.repeat(4000) }))),
  );

/** Logs entries of nearly the greatest size. */
async function logLargestEntries(url: string, key: string): Promise<void> {
  await send(url, post('/v1/characters', key, sheet('Scribe', { kind: 'npc', notes: '巻'.repeat(20_000) })));
  await send(url, post('/v1/encounters', key, {}));
  const join = post('/v1/encounters/current/join', key, { character: 'Scribe', count: 60 });
  await sendAll(url, times(10, () => [join, post('/v1/encounters/current/undo', key)]).flat());
}

/** The names are random, because several cases add players to the campaign with the long log. */
async function addPlayers(url: string, key: string, count: number): Promise<string[]> {
  const add = () =>
    send<{ key: string }>(
      url,
      post('/v1/members', key, { name: `Player ${randomUUID().slice(0, 8)}`, role: 'player' }),
    );
  return (await Promise.all(times(count, add))).map((member) => member.key);
}

async function lineUp(url: string, key: string, character: (name: string) => object, count: number) {
  const names = times(200, (n) => `Soldier ${n}`);
  await sendAll(
    url,
    names.map((name) => post('/v1/characters', key, character(name))),
  );
  const combatants = names.map((name, n) => ({ character: name, side: n % 2 ? 'left' : 'right' }));
  await sendAll(url, copies(count, post('/v1/encounters', key, { combatants, prompts: 'never' })));
}

const MODIFIERS = times(LIMITS.modifiersPerEffect, (n) => ({
  on: ['attack', 'defense', 'damage', 'armor'][n % 4],
  add: ['+1D', '-1D', '+1', '-1', '+2'][n % 5],
}));
/** With the game's own, these are nearly the 500 that a list may hold. Each has the most modifiers that it may. */
const LONG_LISTS = {
  houseRules: {
    options: Object.fromEntries(
      times(400, (n) => [
        `knack-${n}`,
        { name: `Knack ${n}`, kind: 'advantage', price: 1, modifiers: MODIFIERS },
      ]),
    ),
    powers: Object.fromEntries(
      times(400, (n) => [
        `charm-${n}`,
        {
          name: `Charm ${n}`,
          skill: 'presence',
          difficulty: n === 0 ? 0 : 5,
          targets: 200,
          effect: { modifiers: MODIFIERS, rounds: 5 },
        },
      ]),
    ),
  },
};

/**
 * Lines up 200 who each have 100 options and bear this many effects, which last two rounds. The first two know 200
 * powers. The others are out of the fight, so that a round ends with every second turn.
 */
async function lineUpLaden(url: string, key: string, effects: number): Promise<void> {
  await send(url, { ...post('/v1/campaign', key, LONG_LISTS), method: 'PATCH' });
  const laden = (name: string) =>
    sheet(name, {
      options: times(100, (n) => `Knack ${n}`),
      effects: times(effects, (n) => ({ name: `Omen ${n}`, modifiers: MODIFIERS, rounds: 2 })),
      ...(CASTERS.includes(name)
        ? { powers: times(200, (n) => `Charm ${n}`) }
        : { health: { wound: 'incapacitated' } }),
    });
  await lineUp(url, key, laden, 1);
}
const CASTERS = ['Soldier 0', 'Soldier 1'];

const ABOARD = LIMITS.combatants - 1;

/** One of those aboard a bus has a gun that wrecks it, so that all of them resist the damage. */
async function fillBus(url: string, key: string): Promise<void> {
  const houseRules = { injury: { kind: 'body-points' } };
  await send(url, { ...post('/v1/campaign', key, { houseRules }), method: 'PATCH' });
  const names = times(ABOARD, (n) => `Rider ${n}`);
  const rider = {
    gear: [{ name: 'gun', damage: '20D' }, { name: 'hard leather' }],
    stats: { hitPoints: 1_000_000 },
  };
  await sendAll(
    url,
    names.map((name) => post('/v1/characters', key, sheet(name, rider))),
  );
  await send(url, post('/v1/vehicles', key, { name: 'Bus', toughness: '1D', move: 50 }));
  const crew = names.map((character) => ({ character }));
  await send(url, post('/v1/encounters', key, { prompts: 'never', combatants: [{ vehicle: 'Bus', crew }] }));
  await send(url, command(key, 'start', { order: ['Rider 0'] }));
}

/** Sends each group of requests once the one before it has been answered. */
async function floodInTurn(url: string, groups: readonly Call[][]): Promise<string> {
  const outcomes = [];
  for (const calls of groups) outcomes.push(await flood(url, calls));
  return outcomes.join('; ');
}

/** Asks for a campaign's 1,000 streams, 20 for each key. Each starts at another entry, so that they share no reads. */
const streamsOf = (keys: readonly string[]): Call[][] =>
  keys.map((key, n) => times(20, (m) => get(`/v1/events?after=${20 * n + m}`, key)));

/** Logs batches of single dice. Their events are nearly five times as long as their bodies, which take 300 bytes a roll. */
const logBatches = (url: string, key: string, count: number, rolls: number): Promise<void> =>
  sendAll(url, copies(count, post('/v1/rolls/batch', key, { rolls: times(rolls, () => ({ dice: '1D' })) })));

async function stallStreams(url: string, key: string): Promise<Run> {
  const streams = streamsOf(await addPlayers(url, key, 50));
  return () => floodStalled(url, streams, get('/v1/events', key));
}

const REPEATED_BODIES = `{ logEntries(first: 200) { nodes { ${aliases(99, 'body')} } } }`;
const PAGE_OF_BODIES = '{ logEntries(first: 200) { nodes { a: body b: body c: body } } }';

export const WORST_CASES: readonly WorstCase[] = [
  {
    work: 'Without a key, 30 and 4 aliases of `validateHouseRules` on 1 MB, 8 times each',
    prepare: sending(() => [...copies(8, validating(30)), ...copies(8, validating(4))]),
  },
  {
    work: 'Without a key, 20 campaigns with those house rules',
    prepare: sending(() => copies(20, post('/v1/campaigns', undefined, { name: 'Large', ...HOUSE_RULES }))),
  },
  {
    work: 'Five years for 5,000 characters who cannot heal',
    async prepare(url, key) {
      const houseRules = { healing: { wildOneWorsens: false, rest: { wounded: { difficulty: 1000 } } } };
      await send(url, { ...post('/v1/campaign', key, { houseRules }), method: 'PATCH' });
      for (let ward = 0; ward < 10; ward++) await fillWard(url, key, ['wounded']);
      return () => flood(url, copies(5, post('/v1/campaign/time', key, { days: 365 })));
    },
  },
  {
    work: '200 bodies of 1 MB',
    prepare: sending((key) =>
      copies(200, post('/v1/rolls/batch', key, { rolls: times(340_000, () => ({})) })),
    ),
  },
  {
    work: '600 batches of 2,000 dice',
    prepare: sending((key) =>
      copies(BURST, post('/v1/rolls/batch', key, { rolls: times(100, () => ({ dice: '20D' })) })),
    ),
  },
  {
    work: '50 queries that repeat one field 600 times',
    prepare: sending((key) => times(50, (n) => graphql(key, `query Q${n} { me { ${'id '.repeat(600)} } }`))),
  },
  {
    work: '6 queries of 100 odds for 200 dice',
    prepare: sending((key) =>
      copies(
        6,
        graphql(
          key,
          `{ ${times(100, (n) => `a${n}: odds(dice: "${200 - n}D", difficulty: 600) { probability }`).join(' ')} }`,
        ),
      ),
    ),
  },
  {
    work: '3 imports of 500 characters with 20,000 skills and items',
    prepare: sending((key) =>
      copies(3, post('/v1/characters/import', key, { text: times(500, statBlock).join('') })),
    ),
  },
  {
    work: '20 rosters of 500 characters',
    async prepare(url, key) {
      await send(url, post('/v1/characters/import', key, { text: times(500, statBlock).join('') }));
      return () => flood(url, copies(20, get('/v1/roster', key)));
    },
  },
  {
    work: '3 imports of 500 vehicles with 10,000 weapons',
    prepare: sending((key) => {
      const guns = times(20, (n) => `gun ${n} (4D; range 1/2/3; fore arc)`).join(', ');
      const text = times(500, (n) => `Van ${n}: Scale 6, Move 50, Hull 4D, Weapons: ${guns}`).join('\n');
      return copies(3, post('/v1/vehicles/import', key, { text }));
    }),
  },
  {
    work: '99 aliases of `body` on a full page, 20 times',
    async prepare(url, key) {
      await logLongEntries(url, key);
      return () => flood(url, copies(20, graphql(key, REPEATED_BODIES)));
    },
  },
  {
    work: '600 full pages that nobody reads, and 200 more on sockets',
    async prepare(url, key) {
      await logLongEntries(url, key);
      const pages = copies(BURST, get('/v1/log/entries?limit=200', key));
      return async () =>
        `${await floodUnread(url, pages)}; ${await floodSockets(
          url,
          times(200, () => key),
          [PAGE_OF_BODIES],
        )}`;
    },
  },
  {
    work: '90 line-ups of 200, listed over REST and GraphQL 10 times each',
    async prepare(url, key) {
      await lineUp(url, key, sheet, 90);
      const query = `{ encounters(first: 200) { nodes { ${aliases(50, 'combatants { id name health { wound } }')} } } }`;
      return () =>
        flood(url, [...copies(10, get('/v1/encounters?limit=200', key)), ...copies(10, graphql(key, query))]);
    },
  },
  {
    work: 'A query whose links go round a line-up of 200 in circles, 10 times',
    async prepare(url, key) {
      await lineUp(url, key, sheet, 1);
      const round = (inner: string) => `combatants { characterNode { logIndexNode { ${inner} } } }`;
      const query = `{ currentEncounter { ${round(`encounter { ${round('index')} }`)} } }`;
      return () => flood(url, copies(10, graphql(key, query)));
    },
  },
  {
    work: 'A fight of 200 sheets of 56 KB, started, then read and played 20 times',
    async prepare(url, key) {
      await lineUp(url, key, longSheet, 1);
      const turn = [get('/v1/encounters/current', key), post('/v1/encounters/current/end-turn', key)];
      return async () =>
        `${await flood(url, [post('/v1/encounters/current/start', key)])}; ${await flood(url, times(20, () => turn).flat())}`;
    },
  },
  {
    work: 'House rules with 400 more options and powers, for 20 campaigns, and their lists 40 times',
    async prepare(url, key) {
      await send(url, { ...post('/v1/campaign', key, LONG_LISTS), method: 'PATCH' });
      const found = (n: number) =>
        post('/v1/campaigns', undefined, {
          name: 'Long',
          houseRules: { ...LONG_LISTS.houseRules, name: `Rules ${n}` },
        });
      const lists = ['options', 'powers'].flatMap((list) => copies(20, get(`/v1/${list}?limit=200`, key)));
      return () => flood(url, [...times(20, found), ...lists]);
    },
  },
  {
    work: 'A fight of 200 with 30 effects and 100 options each, read and played until all the effects end at once',
    async prepare(url, key) {
      await lineUpLaden(url, key, LIMITS.effectsPerCharacter);
      const turn = [get('/v1/encounters/current', key), command(key, 'end-turn')];
      return () =>
        floodInTurn(url, [[command(key, 'start', { order: CASTERS })], times(6, () => turn).flat()]);
    },
  },
  {
    work: 'A caster of 200 powers among 200 with 28 effects each, read 10 times, then casting on all of them 5 times',
    async prepare(url, key) {
      await lineUpLaden(url, key, LIMITS.effectsPerCharacter - 2);
      await send(url, command(key, 'start', { order: CASTERS }));
      const cast = command(key, 'cast', { power: 'Charm 0', targets: times(200, (n) => `Soldier ${n}`) });
      return () =>
        floodInTurn(url, [
          copies(10, get('/v1/encounters/current', key)),
          [command(key, 'declare', { actions: 5 })],
          copies(5, cast),
        ]);
    },
  },
  {
    work: 'A fight of 200 with 28 effects each, in which all are set on fire 2 times and burn for 2 more rounds',
    async prepare(url, key) {
      await lineUpLaden(url, key, LIMITS.effectsPerCharacter - 2);
      await send(url, command(key, 'start', { order: CASTERS }));
      const targets = times(200, (n) => ({ combatant: `Soldier ${n}` }));
      const fire = command(key, 'harm', { targets, hazard: 'fire', rounds: 3 });
      return () => floodInTurn(url, [copies(2, fire), copies(4, command(key, 'end-turn'))]);
    },
  },
  {
    work: `A hit on a vehicle with ${ABOARD} aboard, undone and made again 5 times`,
    async prepare(url, key) {
      await fillBus(url, key);
      const shot = command(key, 'attack', { target: 'Bus', modifiers: [{ value: '+20' }] });
      const { events } = await send<{ events: { type: string }[] }>(url, shot);
      if (events.filter(({ type }) => type === 'damage-taken').length <= ABOARD)
        throw new Error('The hit did not reach all aboard.');
      const again = [[command(key, 'undo')], [shot]];
      return () => floodInTurn(url, [...times(5, () => again).flat()]);
    },
  },
  {
    work: 'A line-up of 200 with crews, started, read and played 20 times, simulated, and made 9 times more',
    async prepare(url, key) {
      await send(url, post('/v1/characters', key, sheet('Hand', { kind: 'npc' })));
      const weapons = times(MAX_MOUNTED_WEAPONS, (n) => ({ name: `gun ${n}`, damage: '4D' }));
      await send(url, post('/v1/vehicles', key, { name: 'Tank', toughness: '4D', move: 50, weapons }));
      const crew = ['pilot', 'gunner', 'passenger'].map((station) => ({ character: 'Hand', station }));
      const combatants = ['left', 'right'].map((side) => ({ vehicle: 'Tank', crew, side, count: 25 }));
      const lineUp = post('/v1/encounters', key, { combatants });
      const turn = [get('/v1/encounters/current', key), command(key, 'end-turn')];
      const simulation = post('/v1/simulations', key, { combatants, maxRounds: 2, timeLimit: 2 });
      return () =>
        floodInTurn(url, [
          [lineUp],
          [command(key, 'start')],
          times(20, () => turn).flat(),
          [simulation],
          copies(9, lineUp),
        ]);
    },
  },
  {
    work: '200 sheets with 50 private rolls each, all asked for by the game master and a player 10 times',
    async prepare(url, key) {
      await lineUp(url, key, (name) => sheet(name, { open: true }), 0);
      const check = { trait: 'Reflexes', difficulty: 10, visibility: 'private' };
      await inParallel(10_000, (n) => send(url, post(`/v1/characters/Soldier${n % 200}/checks`, key, check)));
      const query = '{ characters(first: 200) { nodes { rolls(first: 200) { nodes { total } } } } }';
      const keys = [key, ...(await addPlayers(url, key, 1))];
      return () =>
        flood(
          url,
          keys.flatMap((one) => copies(10, graphql(one, query))),
        );
    },
  },
  {
    work: 'The largest entries, logged, listed and exported',
    prepare: (url, key) => async () => {
      await logLargestEntries(url, key);
      return flood(url, [
        ...copies(4, get('/v1/log/export', key)),
        ...copies(20, get('/v1/log/entries?cursor=2', key)),
      ]);
    },
  },
  {
    work: '4 backups of the largest entries',
    async prepare(url, key) {
      await logLargestEntries(url, key);
      return () => flood(url, copies(4, post('/v1/campaign/backup', key)));
    },
  },
  {
    work: '32 exports and 160 event streams of the largest entries that nobody reads',
    async prepare(url, key) {
      await logLargestEntries(url, key);
      await send(url, post('/v1/log/reveal', key));
      const keys = await addPlayers(url, key, 8);
      const streams = (one: string) => [
        ...copies(4, get('/v1/log/export', one)),
        ...copies(20, get('/v1/events?after=0', one)),
      ];
      return () => floodUnread(url, keys.flatMap(streams));
    },
  },
  {
    work: '1,000 event streams of entries of 12 KB, all stalled',
    async prepare(url, key) {
      await logBatches(url, key, 1100, 38);
      return stallStreams(url, key);
    },
  },
  {
    work: '1,000 subscriptions to entries of 30 KB that nobody reads',
    async prepare(url, key) {
      await logBatches(url, key, 200, 100);
      const keys = await addPlayers(url, key, 50);
      const queries = times(20, (n) => `subscription { events(after: ${n}) { body events } }`);
      return () => floodSockets(url, keys, queries, { unreadMs: NEARLY_DROPPED_MS });
    },
  },
  {
    work: '200 subscriptions to 99 aliases of `body` that nobody reads',
    async prepare(url, key) {
      await logBatches(url, key, 50, 100);
      const keys = (await addPlayers(url, key, 10)).flatMap((one) => times(20, () => one));
      const query = `subscription { events(after: 0) { ${aliases(99, 'body')} } }`;
      return () => floodSockets(url, keys, [query], { unreadMs: NEARLY_DROPPED_MS });
    },
  },
  {
    work: '60 aliases of log filters that match nothing, over 200,000 entries',
    needsLongLog: true,
    prepare: sending((key) =>
      [
        'kind: "nothing"',
        'from: "2999-01-01T00:00:00Z"',
        'to: "2001-01-01T00:00:00Z", order: "newest"',
        'kind: "reveal", member: "Game master"',
      ].map((filter) => graphql(key, `{ ${aliases(60, `logEntries(${filter}) { nodes { index } }`)} }`)),
    ),
  },
  {
    work: '4 exports, the statistics and a reveal of those entries',
    needsLongLog: true,
    prepare: sending((key) => [
      ...copies(4, get('/v1/log/export', key)),
      get('/v1/log/statistics', key),
      post('/v1/log/reveal', key),
    ]),
  },
  {
    work: '4 backups of those entries',
    needsLongLog: true,
    prepare: sending((key) => copies(4, post('/v1/campaign/backup', key))),
  },
  {
    work: '1,000 event streams from their start that nobody reads',
    needsLongLog: true,
    async prepare(url, key) {
      const streams = streamsOf(await addPlayers(url, key, 50)).flat();
      return () => floodUnread(url, streams, { untilAnswered: true });
    },
  },
  {
    work: '1,000 event streams from their start, all stalled',
    needsLongLog: true,
    prepare: stallStreams,
  },
  {
    work: 'Deleting that campaign',
    needsLongLog: true,
    prepare: sending((key) => [{ ...get('/v1/campaign', key), method: 'DELETE' }]),
  },
];
