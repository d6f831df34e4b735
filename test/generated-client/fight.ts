// `npm run test:generated-client` compiles this beside a generated client, with no casts, and runs it.
import assert from 'node:assert/strict';
import * as api from './generated';
import { client } from './generated/client.gen';

const current = { path: { id: 'current' } };
const dark = [{ value: '-1D', reason: 'darkness' }];

async function answer<Data>(call: Promise<{ data?: Data; error?: unknown }>): Promise<Data> {
  const { data, error } = await call;
  assert.ok(data, JSON.stringify(error));
  return data;
}

async function setUp() {
  const { gmKey } = await answer(api.createCampaign({ body: { name: 'Generated', allowSeeds: true } }));
  client.setConfig({ auth: gmKey! });

  const { dice, ladder } = await answer(api.campaignRuleset());
  assert.deepEqual([dice.sides.toFixed(), ladder.moderate.name.toLowerCase()], ['6', 'moderate']);

  const kestrel = { name: 'Kestrel', template: 'explorer', gear: [{ name: 'pistol' }] };
  await answer(api.createCharacter({ body: { ...kestrel, kind: 'pc' } }));
  const file = await answer(api.exportCharacter({ path: { id: 'Kestrel' } }));
  const characters = file.characters.map((one) => ({ ...one, name: 'Bandit' }));
  await answer(api.importCharacters({ body: { json: { ...file, characters }, kind: 'npc' } }));

  const combatants = [{ character: 'Kestrel' }, { character: 'Bandit' }];
  await answer(api.createEncounter({ body: { combatants, prompts: 'never' } }));
  return answer(api.startEncounter({ ...current, body: { order: ['Kestrel', 'Bandit'] } }));
}

async function askForOdds() {
  const plain = await answer(api.odds({ query: { dice: '3D', difficulty: 10 } }));
  const asked = await answer(api.askOdds({ body: { dice: '4D', difficulty: 10, modifiers: dark } }));
  const asText = await answer(
    api.odds({ query: { dice: '4D', difficulty: 10, modifiers: JSON.stringify(dark) } }),
  );
  assert.deepEqual([asked.fraction, asText.fraction], [plain.fraction, plain.fraction]);

  const chart = await answer(api.askOddsChart({ body: { dice: ['3D', '4D'], modifiers: dark } }));
  assert.match(await chart.text(), /^<svg/);

  const body = { first: '4D', firstOptions: { modifiers: dark }, second: '3D' };
  assert.equal((await answer(api.askContestOdds({ body }))).first.code, '3D');

  const { hit } = await answer(
    api.askAttackOdds({ ...current, body: { target: 'Bandit', modifiers: dark } }),
  );
  assert.ok(hit !== null && hit > 0 && hit < 1);
}

async function beRefused() {
  const { error } = await api.attack({ ...current, body: { attacker: 'Bandit', target: 'Kestrel' } });
  assert.equal(error?.code, 'not-your-turn' satisfies api.ErrorCode);
  // @ts-expect-error The codes are known.
  assert.ok(error.code !== 'no-such-code');
}

function tell(event: api.TypedEvent): string[] {
  switch (event.type) {
    case 'attack-hit':
      return [`${event.name} hits ${event.targetName} with ${event.total?.toFixed()}.`];
    case 'damage-taken':
      // @ts-expect-error Only an attack has a target.
      assert.equal(event.targetName, undefined);
      return [`${event.name} is ${event.wound}.`];
    default:
      return [];
  }
}

async function play() {
  client.setConfig({ baseUrl: process.argv[2] });
  let { encounter } = await setUp();
  await askForOdds();
  await beRefused();

  const story = [];
  for (let turn = 0; encounter.sidesStanding.length > 1; turn++) {
    assert.ok(turn < 100, 'The fight does not end.');
    const { active, combatants } = encounter;
    const target = combatants.find(({ id }) => id !== active)!.id;
    const canAttack = encounter.available.some(({ command }) => command === 'attack');
    const body = { seed: `turn ${turn}` };
    const result = await answer(
      canAttack ? api.attack({ ...current, body: { ...body, target } }) : api.endTurn({ ...current, body }),
    );
    story.push(...result.events.flatMap(tell));
    ({ encounter } = result);
  }
  const { encounter: ended } = await answer(api.endEncounter({ ...current, body: {} }));
  assert.equal(ended.status, 'ended');
  assert.match(story.join(' '), /hits \w+ with \d+\. \w+ is /);

  // The stream of the log tells the same story.
  const streamed = [];
  const stop = new AbortController();
  const { stream } = await api.events({ query: { after: -1 }, signal: stop.signal, sseMaxRetryAttempts: 1 });
  for await (const entry of stream) {
    streamed.push(...entry.events.flatMap(tell));
    if (entry.index === ended.logIndex) break;
  }
  stop.abort();
  assert.deepEqual(streamed, story);
  console.log(story.join('\n'));
}

void play();
