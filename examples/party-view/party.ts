import { setTimeout as sleep } from 'node:timers/promises';
import type { FormattedExecutionResult, GraphQLFormattedError } from 'graphql';
import type { Client } from 'graphql-ws';

export interface Adventurer {
  readonly id: string;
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
    readonly nodes: readonly Adventurer[];
    readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  };
}

const ADVENTURER = 'id name health { wound hitPoints maxHitPoints conditions { name } }';
const PARTY = `query Party($after: String) {
  characters(kindEnum: PC, after: $after) { nodes { ${ADVENTURER} } pageInfo { hasNextPage endCursor } }
}`;
const LOG_SIZE = '{ checkpoint { size } }';
const EVENTS = `subscription Events($after: Int) {
  events(after: $after) { index publicText characters { ${ADVENTURER} } removed { id } refetch }
}`;

interface Delivery {
  readonly events: {
    readonly index: number;
    readonly publicText: string;
    readonly characters: readonly Adventurer[];
    readonly removed: readonly { readonly id: string }[];
    readonly refetch: boolean;
  };
}

/** The service has refused, and would refuse again. */
class Refused extends Error {}

/** The player characters that a key may see: once at the start, and again for each entry, across restarts too. */
export async function* watchParty(socket: Client): AsyncGenerator<PartyView> {
  // Subscribing from a known index means that nothing falls between the first reading and the first event.
  const { checkpoint } = await ask<{ checkpoint: { size: number } }>(socket, LOG_SIZE);
  let party = await partyOf(socket);
  yield { party, latest: '' };

  for (let after = checkpoint.size - 1; ;) {
    try {
      for await (const result of socket.iterate<Delivery>({ query: EVENTS, variables: { after } })) {
        const { events: entry } = dataOf(result);
        // When graphql-ws reconnects by itself, it sends the old `after` again.
        if (entry.index <= after) continue;
        party = entry.refetch ? await partyOf(socket) : changed(party, entry);
        yield { party, latest: entry.publicText };
        after = entry.index;
      }
    } catch (failure) {
      // graphql-ws throws the errors of an operation that cannot start as a list.
      const error = Array.isArray(failure) ? errorOf(failure as GraphQLFormattedError[]) : failure;
      if (error instanceof Refused) throw error;
    }
    await sleep(1000);
  }
}

const changed = (party: readonly Adventurer[], { characters, removed }: Delivery['events']): Adventurer[] =>
  party
    .filter((one) => !removed.some(({ id }) => id === one.id))
    .map((one) => characters.find(({ id }) => id === one.id) ?? one);

async function partyOf(socket: Client, after: string | null = null): Promise<Adventurer[]> {
  const { nodes, pageInfo } = (await ask<Page>(socket, PARTY, { after })).characters;
  return [...nodes, ...(pageInfo.hasNextPage ? await partyOf(socket, pageInfo.endCursor) : [])];
}

async function ask<Data>(socket: Client, query: string, variables?: Record<string, unknown>): Promise<Data> {
  for await (const result of socket.iterate<Data>({ query, variables })) return dataOf(result);
  throw new Error('The service gave no answer.');
}

function dataOf<Data>({ data, errors }: FormattedExecutionResult<Data, unknown>): Data {
  if (!data || errors) throw errorOf(errors);
  return data;
}

function errorOf([first]: readonly GraphQLFormattedError[] = []): Error {
  const status = Number(first?.extensions?.status);
  return status < 500 && status !== 429 ? new Refused(first?.message) : new Error(first?.message);
}
