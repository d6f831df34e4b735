import type { Client } from 'graphql-ws';

export interface Adventurer {
  readonly name: string;
  readonly health: {
    readonly wound: string;
    readonly hitPoints: number | null;
    readonly maxHitPoints: number | null;
    readonly conditions: readonly { readonly name: string }[];
  };
}

export interface PartyView {
  readonly party: readonly Adventurer[];
  /** The last thing that happened, in words that are safe for the whole table. */
  readonly latest: string;
}

interface Page {
  readonly characters: {
    readonly edges: readonly { readonly node: Adventurer }[];
    readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  };
}

const PARTY = `query Party($after: String) {
  characters(kind: "pc", first: 50, after: $after) {
    edges { node { name health { wound hitPoints maxHitPoints conditions { name } } } }
    pageInfo { hasNextPage endCursor }
  }
}`;
const LOG_SIZE = '{ checkpoint { size } }';
const EVENTS = 'subscription Events($after: Int) { events(after: $after) { publicText } }';

/** The player characters that a key may see: once at the start, and again whenever anything happens. */
export async function* watchParty(socket: Client): AsyncGenerator<PartyView> {
  // Subscribing from a known index means that nothing falls between the first reading and the first event.
  const { checkpoint } = await ask<{ checkpoint: { size: number } }>(socket, LOG_SIZE);
  yield { party: await partyOf(socket), latest: '' };

  const variables = { after: checkpoint.size - 1 };
  for await (const result of socket.iterate<{ events: { publicText: string } }>({ query: EVENTS, variables }))
    yield { latest: dataOf(result).events.publicText, party: await partyOf(socket) };
}

async function partyOf(socket: Client, after: string | null = null): Promise<Adventurer[]> {
  const { edges, pageInfo } = (await ask<Page>(socket, PARTY, { after })).characters;
  const rest = pageInfo.hasNextPage ? await partyOf(socket, pageInfo.endCursor) : [];
  return [...edges.map(({ node }) => node), ...rest];
}

async function ask<Data>(socket: Client, query: string, variables?: Record<string, unknown>): Promise<Data> {
  for await (const result of socket.iterate<Data>({ query, variables })) return dataOf(result);
  throw new Error('The service gave no answer.');
}

function dataOf<Data>({
  data,
  errors,
}: {
  data?: Data | null;
  errors?: readonly { message: string }[];
}): Data {
  if (!data || errors) throw new Error(errors?.[0]?.message);
  return data;
}
