import { type Json, type Operation, urlOf } from '../contract/requests';
import { findTwin, loadSchema, twinRequest } from '../contract/twin';
import type { SampleRequest } from '../operations/sample';
import { Api } from '../support/api';
import { contract } from '../support/contract';
import { fetchAs, listen, socketOf } from './support';

/** What there is to ask about in a campaign. */
export interface Subjects {
  readonly size: number;
  /** Ids by the word before them in a path. */
  readonly ids: Record<
    'characters' | 'vehicles' | 'encounters' | 'members' | 'rolls' | 'entries',
    readonly (string | number)[]
  >;
  /** Of the encounter that is asked about. */
  readonly combatants: readonly string[];
  /** The ids of effects that those characters bear. */
  readonly effects: readonly string[];
}

/** Operations that tell nothing of a campaign, or that would end the member's part in it. */
const BESIDE_THE_POINT = [
  ...[
    'createCampaign',
    'createApp',
    'acceptInvitation',
    'replaceKey',
    'metrics',
    'rulesets',
    'ruleset',
    'rulesetSchema',
    'validateHouseRules',
    'designPower',
  ],
  ...['parseDice', 'damageOdds', 'oddsChart', 'validateCharacter', 'createCharacter'],
  // Random play sends these, and its answers are searched too.
  ...['roll', 'rollBatch', 'check', 'contest', 'damage', 'groupCheck'],
];

/** These are followed from the answers that lead to them. */
const FOLLOWED = ['events', 'eventsByTicket', 'sharedReceipt'];

/** The requests that take more than a path. A write is tried too, for what its refusal says. */
function requestsFor({ combatants }: Subjects): Record<string, SampleRequest[]> {
  const bodies = {
    updateCharacter: { notes: 'Mine now.' },
    checkCharacter: { trait: 'dodge' },
    damageCharacter: { damage: { total: 1 } },
    spendPoints: { points: { character: 1 } },
    equipGear: { gear: 'nothing' },
    buyGear: { gear: 'nothing' },
    giveGift: { gear: 'nothing' },
    advanceCharacter: { trait: 'nothing' },
    useOption: { option: 'nothing' },
    buyOption: { name: 'nothing' },
    learnPower: { name: 'nothing' },
    castPower: { power: 'nothing' },
    cast: { power: 'nothing', target: combatants.at(-1) },
    amendRoll: { wildOne: 'ignore' },
    declare: { actions: 2 },
    attack: { target: combatants.at(-1), weapon: 'nothing' },
    defend: { defense: 'nothing' },
    combineAttacks: {
      target: combatants.at(-1),
      attackers: combatants.map((combatant) => ({ combatant, weapon: 'nothing' })),
    },
    spendInFight: { combatant: combatants.at(-1), points: { other: { nothing: 1 } } },
    doMove: { move: 'nothing' },
    delay: { trigger: 'nothing' },
    respond: { choice: 'nothing' },
    ram: { target: combatants.at(-1), angle: 'nothing' },
    chase: { target: 'nothing' },
    drive: { speed: 'nothing' },
    setShields: { arcs: { fore: '99D' } },
    board: { vehicle: 'nothing' },
    disembark: { combatant: combatants.at(-1) },
    updateVehicle: { notes: 'Mine now.' },
    damageVehicle: { damage: { total: 1 } },
    repairVehicle: { character: combatants[0] },
    jumpVehicle: { character: combatants[0], distance: 'nothing' },
  };
  const attacks = combatants.flatMap((attacker) => combatants.map((target) => ({ attacker, target })));
  const queries = {
    exportCharacter: ['json', 'text', 'markdown'].map((format) => ({ format })),
    exportRoster: ['csv', 'markdown'].map((format) => ({ format })),
    attackOdds: attacks.filter(({ attacker, target }) => attacker !== target),
    odds: combatants.map((character) => ({ character, trait: 'dodge' })),
    contestOdds: combatants.map((character) => ({
      first: '3D',
      second: JSON.stringify({ character, trait: 'dodge' }),
    })),
    consistency: [{ from: 1 }],
    logEntries: [{ limit: 200 }],
    rolls: [{ limit: 200 }],
    traits: [{}, { search: 'zz' }],
    chatSuggestions: ['', 'attack ', 'status ', 'attack x with ', 'cast '].map((line) => ({ line })),
    options: [{ search: 'zz' }],
    powers: [{ search: 'zz' }],
  };
  return {
    ...Object.fromEntries(Object.entries(bodies).map(([id, body]) => [id, [{ body }]])),
    chat: ['status', 'moves', 'party', 'attack', 'play', 'nothing'].map((line) => ({ body: { line } })),
    ...Object.fromEntries(Object.entries(queries).map(([id, all]) => [id, all.map((query) => ({ query }))])),
  };
}

function paramsFor({ path }: Operation, { ids, effects }: Subjects): SampleRequest['params'][] {
  const [, noun, name] = /(\w+)\/\{(\w+)\}/.exec(path) ?? [];
  if (!name) return [{}];
  const known = ids[noun as keyof typeof ids];
  if (!known) throw new Error(`Nothing is known to ask ${path} about.`);
  const more = path.includes('{effect}') ? effects.map((effect) => ({ effect })) : [{}];
  return known.flatMap((id) => more.map((params) => ({ [name]: id, ...params })));
}

/** All that a member can get, by request: from every operation open to them over both APIs, and from the streams. */
export async function snoop(member: Api, subjects: Subjects): Promise<Map<string, string>> {
  const [{ operations }, schema] = [await contract(), await loadSchema()];
  const requests = requestsFor(subjects);
  const seen = new Map<string, string>();

  for (const operation of operations) {
    const { operationId: id, method, 'x-same-as': same } = operation;
    if (same) requests[id] = requests[same]?.map(({ query }) => ({ body: query })) ?? [];
    if (
      ['gm', 'app', 'admin'].includes(operation['x-access']) ||
      [...BESIDE_THE_POINT, ...FOLLOWED].includes(id)
    )
      continue;
    const all = paramsFor(operation, subjects).flatMap((params) =>
      (requests[id] ?? [{}]).map((request) => ({ ...request, params })),
    );
    for (const request of all) {
      const url = urlOf(operation, request);
      const text = await (method === 'get'
        ? (await fetchAs(member, url)).text()
        : (await member.send(method, url, request.body)).text);
      if (text.includes('"invalid-request"'))
        throw new Error(`${id} needs a request that is well formed: ${text}`);
      seen.set(`${method} ${url}`, text);
      if (text.includes('"receiptUrl"'))
        seen.set(`link ${url}`, await sharedReceipt(member, JSON.parse(text)));
      if (!findTwin(schema, id)) continue;
      const { query, variables } = twinRequest(schema, id, request);
      seen.set(`GraphQL ${id} ${url}`, JSON.stringify(await member.graphql(query, variables)));
    }
  }

  const { ticket } = await member.post('/v1/events/tickets');
  for (const path of ['/v1/events', `/v1/events/${ticket}`]) {
    const stream = await listen(member, `${path}?after=-1`);
    seen.set(`stream ${path}`, JSON.stringify(await stream.take(subjects.size)));
    await stream.close();
  }
  seen.set('subscription', await subscribed(member, subjects.size));
  return seen;
}

/** What anyone gets who has the link. */
export async function sharedReceipt({ url }: Api, { token }: Json): Promise<string> {
  return JSON.stringify(await new Api(undefined, url).get(`/v1/shares/${token}`));
}

async function subscribed(member: Api, size: number): Promise<string> {
  const socket = socketOf(member);
  const results = [];
  for await (const result of socket.iterate(
    twinRequest(await loadSchema(), 'events', { query: { after: -1 } }),
  )) {
    if (results.push(result) === size) break;
  }
  await socket.dispose();
  return JSON.stringify(results);
}
