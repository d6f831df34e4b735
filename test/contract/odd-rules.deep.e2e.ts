import fc from 'fast-check';
import { isRefusal } from '../../src/rules/kernel/refusal';
import { builtInRuleset } from '../../src/rules/rulesets';
import { applyHouseRules } from '../../src/rules/rulesets/house-rules';
import { sweep, SWEEP_SEED, SWEEP_TIMEOUT } from '../../src/rules/testing/sweep';
import type { SampleRequest } from '../operations/sample';
import { type Api, newTable } from '../support/api';
import type { Json } from './requests';
import { sendTwin } from './twin';

// House rules are input too: whatever is accepted must be playable.
const TRIES = sweep(4);
const GAMES = ['classic', 'fantasy', 'legend', 'quick', 'dnd6', 'd4', 'mini-six'];

const DOWNWARDS = [1e6, 1e5, 1e4, 1000, 500, 256, 100, 20, 10, 6];
const UPWARDS = [...DOWNWARDS.map((size) => -size), -1, 0, 1, 2];
const isObject = (value: Json) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Each is a list of patches to one field, most extreme first: its bounds, its absence, or what another game has there. */
function* oddPatches(value: Json, others: Json[], wrap = (patch: Json) => patch): Generator<Json[]> {
  const choices: Json[][] = [
    [null],
    ...others.filter((other) => JSON.stringify(other) !== JSON.stringify(value)).map((other) => [other]),
  ];
  if (typeof value === 'number') choices.push(DOWNWARDS, UPWARDS, [0]);
  if (typeof value === 'boolean') choices.push([!value]);
  if (typeof value === 'string' && /\d/.test(value)) choices.push(['100D', 'd256', '100'], ['0D', 'd2', '0']);
  if (Array.isArray(value))
    choices.push([[]], [value.slice(0, 1)], [[...value, ...value]], [value.toReversed()]);
  for (const choice of choices) yield choice.map(wrap);
  if (!isObject(value)) return;
  // Of a long collection, a few items stand for the rest.
  const keys = Object.keys(Object.assign({}, value, ...others.filter(isObject)));
  for (const key of keys.length > 40 ? keys.slice(0, 3) : keys) {
    const theirs = others.flatMap((other) => (other?.[key] === undefined ? [] : [other[key]]));
    yield* oddPatches(value[key], theirs, (patch) => wrap({ [key]: patch }));
  }
}

/** Odd rules may rightly refuse these, as when they leave a character no die to roll or no point to spend. */
const MAY_BE_REFUSED = [
  ...[
    'checkCharacter',
    'awardPoints',
    'advanceCharacter',
    'damageCharacter',
    'healCharacter',
    'restCharacter',
  ],
  ...['importCharacters', 'odds', 'damageOdds', 'contest', 'attackOdds', 'attack'],
];

/** Takes three characters through a bit of everything, and gives the operations that were refused. A 5xx throws. */
async function play(ruleset: string, houseRules: Json): Promise<string[]> {
  const { gm, player } = await newTable({ ruleset, houseRules });
  const game = await gm.get('/v1/campaign/ruleset');
  const [template] = Object.entries<Json>(game.templates ?? {}).find(([, { kind }]) => kind === 'pc') ?? [];
  const [trait] = Object.entries<Json>(game.attributes).find(([, { extranormal }]) => !extranormal)!;
  const dice = ruleset === 'd4' ? 'd6' : '3D';
  const kinds = Object.entries<Json>(game.points);
  const buysDice = kinds.some(([, { effect }]) => effect === 'extra-die');
  const award = Object.fromEntries(
    kinds.flatMap(([id, { effect }]) => (effect === 'corruption' ? [] : [[id, 500]])),
  );
  const seed = 'odd';
  const refused: string[] = [];
  const send = async (id: string, request: SampleRequest, sender: Api = gm) => {
    if ((await sendTwin(sender, id, request)) !== 0) refused.push(id);
  };
  const on = (id: string, body?: object): SampleRequest => ({ params: { id }, body });

  await send('templates', { query: { limit: 3 } });
  for (const identity of [
    { name: 'Ada', kind: 'pc', owner: player.id },
    { name: 'Brute', kind: 'npc' },
    { name: 'Patient', kind: 'npc' },
  ]) {
    // A template that does not fit the rules is refused, and a character can then be made without one.
    const body = { ...identity, freeform: true };
    if ((await sendTwin(gm, 'createCharacter', { body: { ...body, template } })) !== 0)
      await send('createCharacter', { body });
  }
  await send(
    'checkCharacter',
    on('Ada', { trait, difficulty: 5, seed, ...(buysDice && { characterPoints: 1 }) }),
  );
  await send('checkCharacter', on('Ada', { trait, difficulty: 5, seed }));
  await send('awardPoints', on('Ada', { points: { other: award } }));
  await send('advancementOptions', on('Ada'));
  await send('advanceCharacter', on('Ada', { trait, seed }));
  await send(
    'damageCharacter',
    on('Patient', { damage: { total: ruleset === 'dnd6' ? 4 : 1 }, resistance: { total: 0 }, seed }),
  );
  await send('healCharacter', on('Patient', { healer: 'Ada', seed }));
  await send('restCharacter', on('Patient', { days: 1, seed }));
  await send('addEffect', on('Ada', { name: 'Omen', modifiers: [{ on: 'roll', add: '+1' }], rounds: 2 }));
  for (const list of ['options', 'powers', 'effects']) await send(list, { query: { limit: 200 } });
  // A power may want a choice, or another target, so only a 5xx counts here.
  const [caster, { powers = [] } = {}] =
    Object.entries<Json>(game.templates ?? {}).find(([, one]) => one.powers) ?? [];
  await sendTwin(gm, 'createCharacter', { body: { name: 'Mage', template: caster, freeform: true } });
  for (const power of powers) await sendTwin(gm, 'castPower', on('Mage', { power, target: 'Patient', seed }));
  await send('exportCharacter', { ...on('Ada'), query: { format: 'text' } });
  await send('importCharacters', { body: { text: `Cedar: ${trait} ${dice}` } });
  await send('odds', { query: { dice, difficulty: 5 } });
  await send('damageOdds', { query: { damage: dice, ...(ruleset !== 'd4' && { resistance: dice }) } });
  await send('contest', { body: { first: { dice }, second: { dice } } });

  const combatants = [{ character: 'Ada' }, { character: 'Brute' }];
  await send('createEncounter', { body: { prompts: 'never', combatants } });
  await send('simulate', {
    body: { encounter: 'current', fights: 3, maxRounds: 10, tactics: 'heroic', seed },
  });
  await send('startEncounter', on('current', { order: ['Ada', 'Brute'] }));
  // A player's odds are worked out against a stand-in for the hidden sheet.
  for (const sender of [gm, player])
    await send('attackOdds', { ...on('current'), query: { target: 'Brute' } }, sender);
  for (const defense of [game.combat.defenses.dodge && 'dodge', undefined]) {
    const { available = [] } = (await gm.send('get', '/v1/encounters/current')).body;
    // The last attack on the list is with bare hands, which leaves Brute alive to strike back.
    const attack = available.findLast(({ command }: Json) => command === 'attack');
    await send('attack', on('current', { target: 'Nobody', ...attack?.body, defense, seed }));
    await send('endTurn', on('current'));
  }
  await send('logEntries', {});
  return refused;
}

it.each(GAMES)('%s refuses none of this without house rules', async (id) => {
  expect(await play(id, {})).toEqual([]);
});

it.each(GAMES)(
  '%s can be played under odd house rules',
  async (id) => {
    const game = builtInRuleset(id)!;
    const all = [...oddPatches(game, GAMES.map(builtInRuleset))];
    const [shuffled = []] = fc.sample(fc.shuffledSubarray(all, { minLength: all.length }), {
      seed: SWEEP_SEED,
      numRuns: 1,
    });
    const failures = [];
    let played = 0;
    for (const patches of shuffled) {
      // These change little about play, and there are many of them.
      if (/^\{"templates"|^[^[]*"(name|aliases|description|order)":[^{]*$/.test(JSON.stringify(patches[0])))
        continue;
      const patch = patches.find((one) => isObject(one) && !isRefusal(applyHouseRules(game, one)));
      if (!patch) continue;
      const troubles = await play(id, patch).then(
        (refused) => refused.filter((operation) => !MAY_BE_REFUSED.includes(operation)),
        (error: unknown) => [String(error)],
      );
      if (troubles.length > 0)
        failures.push(`${JSON.stringify(patch).slice(0, 200)}: ${troubles.join(', ')}`);
      if (++played === TRIES) break;
    }
    expect([played > 0, failures]).toEqual([true, []]);
  },
  SWEEP_TIMEOUT,
);
