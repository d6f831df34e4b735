import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { sweep, SWEEP_SEED, SWEEP_TIMEOUT } from '../../src/rules/testing/sweep';
import type { SampleRequest } from '../operations/sample';
import { type Api, newTable } from '../support/api';
import { contract } from '../support/contract';
import { oddChanges } from './odd-values';
import { type Operation, operationNamed, samples, urlOf, writes } from './requests';
import { bodies, examplesOf, filledIn, follow, gameOf, isOffTour, needsVehicle } from './tour';
import { findTwin, loadSchema, sendTwin } from './twin';

/** For each operation and game. */
const TRIES = sweep(4);
const AS_A_PLAYER = 'classic, as a player';
/** The samples are for `classic`, so these start from Swagger UI's examples. */
const OTHER_GAMES = ['dnd6', 'd4', 'quick'];
/** None of those has vehicles. */
const GAME_WITH_SHIPS = 'space';

/** A new campaign, and a request that works in it. */
async function begin(operation: Operation, game: string): Promise<{ sender: Api; request: SampleRequest }> {
  if (![...OTHER_GAMES, GAME_WITH_SHIPS].includes(game)) {
    const table = await newTable();
    return {
      sender: game === AS_A_PLAYER ? table.player : table.gm,
      request: await samples[operation.operationId]!(table),
    };
  }
  const sender = await follow(operation, game);
  const [body] = await bodies(operation.operationId, game);
  return { sender, request: { ...(await filledIn(operation, sender, game)), body } };
}

/** Gives the status, which is 0 for success. `send` itself throws on a 500, or an answer that the document lacks. */
async function overRest(sender: Api, operation: Operation, request: SampleRequest) {
  const response = await sender.send(operation.method, urlOf(operation, request), request.body);
  if (response.status >= 500) throw new Error(response.text);
  return response.ok ? 0 : response.status;
}

const overGraphql: typeof overRest = (sender, { operationId }, request) =>
  sendTwin(sender, operationId, request);

const standing = async (sender: Api) =>
  JSON.stringify(await sender.query('{ checkpoint { size } commitment { commitment } }'));

/** What was accepted must not break what comes after it. */
async function playOn(sender: Api) {
  const id = 'current';
  const steps: [string, SampleRequest][] = [
    ['attack', { params: { id }, body: { target: 'Bandit' } }],
    ['endTurn', { params: { id } }],
    ['attack', { params: { id }, body: { target: 'Kestrel' } }],
    ['checkCharacter', { params: { id: 'Kestrel' }, body: { trait: 'dodge' } }],
    ['advancementOptions', { params: { id: 'Kestrel' } }],
    ['characters', { query: { limit: 10 } }],
    ['logEntries', { query: { limit: 30 } }],
  ];
  for (const [name, request] of steps) await sendTwin(sender, name, request);
}

async function tryOddInput(operation: Operation, game: string): Promise<string[]> {
  const { document } = await contract();
  const hasTwin = findTwin(await loadSchema(), operation.operationId) !== undefined;
  const start = async () => {
    const { sender, request } = await begin(operation, game);
    return {
      sender,
      changes: oddChanges(document, operation, request),
      mark: await standing(sender),
      written: false,
    };
  };
  let table = await start();
  const places = [...table.changes.keys()];
  const size = Math.min(TRIES, places.length);
  const [picks = []] = fc.sample(fc.shuffledSubarray(places, { minLength: size, maxLength: size }), {
    seed: crc32(`${SWEEP_SEED} ${operation.operationId} ${game}`),
    numRuns: 1,
  });

  async function attempt(pick: number, send: typeof overRest) {
    const status = await send(table.sender, operation, table.changes[pick]!.result);
    if (!writes(operation)) return status;
    // Replacing or removing the sender's own key ends the table.
    const mark = await standing(table.sender).catch(() => 'locked out');
    if (status !== 0 && mark !== table.mark)
      throw new Error(`A ${status} changed the log or the commitment.`);
    table = { ...table, mark, written: table.written || status === 0 };
    return status;
  }

  const failures = [];
  for (const [at, pick] of picks.entries()) {
    const { pointer, value } = table.changes[pick]!;
    const send = hasTwin && at % 2 === 1 ? overGraphql : overRest;
    try {
      const status = await attempt(pick, send);
      // An earlier try may have used up the turn, or the thing itself.
      if (table.written && [401, 404, 409].includes(status)) {
        await playOn(table.sender);
        table = await start();
        await attempt(pick, send);
      }
      if (table.written && at === size - 1) await playOn(table.sender);
    } catch (error) {
      failures.push(
        `${game}, ${send.name}, ${pointer} = ${JSON.stringify(value).slice(0, 40)}: ${String(error).slice(-500)}`,
      );
      table = await start();
    }
  }
  return failures;
}

function gamesFor(operation: Operation): string[] {
  const own = operation['x-access'] === 'gm' ? ['classic'] : ['classic', AS_A_PLAYER];
  if (isOffTour(operation) || ['Campaign', 'Audit', 'Operators'].includes(operation.tags[0])) return own;
  if (needsVehicle(operation)) return [...own, GAME_WITH_SHIPS];
  // An operation with no example for a game, nor one for any, is not in that game.
  const games = examplesOf(operation).map(({ title }) => gameOf(title));
  const isInAll = games.length === 0 || games.includes(undefined);
  return [...own, ...OTHER_GAMES.filter((game) => isInAll || games.includes(game))];
}

// A stream that opens does not end. Its parameters have tests of their own.
const STREAMS = ['events', 'eventsByTicket'];

it.each(Object.keys(samples).filter((id) => !STREAMS.includes(id)))(
  '%s answers odd input as documented, and writes nothing when it refuses',
  async (id) => {
    const operation = await operationNamed(id);
    const failures = [];
    for (const game of gamesFor(operation)) failures.push(...(await tryOddInput(operation, game)));
    expect(failures).toEqual([]);
  },
  SWEEP_TIMEOUT,
);
