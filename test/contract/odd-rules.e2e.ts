import fc from 'fast-check';
import { isRefusal } from '../../src/rules/refusal';
import { builtInRuleset } from '../../src/rules/rulesets';
import { applyHouseRules } from '../../src/rules/rulesets/house-rules';
import type { SampleRequest } from '../operations/sample';
import { newTable } from '../support/api';
import type { Json } from './requests';
import { sendTwin } from './twin';

// House rules are input too: whatever is accepted must be playable. The same two variables widen this search.
const TRIES = Number(process.env.ODD_INPUT_TRIES ?? 4);
const SEED = Number(process.env.ODD_INPUT_SEED ?? 1);
const GAMES = ['classic', 'fantasy', 'legend', 'quick', 'dnd6', 'd4'];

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

async function play(ruleset: string, houseRules: Json) {
  const { gm, player } = await newTable({ ruleset, houseRules });
  const game = await gm.get('/v1/campaign/ruleset');
  const [template] = Object.keys(game.templates ?? {});
  const [trait] = Object.keys(game.attributes);
  const dice = ruleset === 'd4' ? 'd6' : '3D';
  const on = (id: string, body?: object): SampleRequest => ({ params: { id }, body });
  const steps: [string, SampleRequest][] = [
    ['templates', { query: { limit: 3 } }],
    ['createCharacter', { body: { name: 'Ada', template, kind: 'pc', owner: player.id, freeform: true } }],
    ['createCharacter', { body: { name: 'Brute', template, kind: 'npc', freeform: true } }],
    ['checkCharacter', on('Ada', { trait, difficulty: 5, characterPoints: 1 })],
    ['checkCharacter', on('Ada', { trait, difficulty: 5 })],
    [
      'awardPoints',
      on('Ada', { points: Object.fromEntries(Object.keys(game.points).map((id) => [id, 500])) }),
    ],
    ['advancementOptions', on('Ada')],
    ['advanceCharacter', on('Ada', { trait })],
    [
      'damageCharacter',
      on('Ada', { damage: { total: 1 }, ...(ruleset !== 'd4' && { resistance: { total: 0 } }) }),
    ],
    ['healCharacter', on('Ada', {})],
    ['restCharacter', on('Ada', { days: 1 })],
    ['exportCharacter', { ...on('Ada'), query: { format: 'text' } }],
    ['importCharacters', { body: { text: `Cedar: ${trait} ${dice}` } }],
    ['odds', { query: { dice, difficulty: 5 } }],
    ['damageOdds', { query: { damage: dice, ...(ruleset !== 'd4' && { resistance: dice }) } }],
    ['contest', { body: { first: { dice }, second: { dice } } }],
    [
      'createEncounter',
      { body: { prompts: 'never', combatants: [{ character: 'Ada' }, { character: 'Brute' }] } },
    ],
    [
      'simulate',
      { body: { encounter: 'current', fights: 3, maxRounds: 10, tactics: 'heroic', seed: 'odd' } },
    ],
    ['startEncounter', on('current', { order: ['Ada', 'Brute'] })],
    ['attackOdds', { ...on('current'), query: { target: 'Brute' } }],
    ['attack', on('current', { target: 'Brute' })],
    ['endTurn', on('current')],
    ['attack', on('current', { target: 'Ada', defense: 'dodge' })],
    ['endTurn', on('current')],
    ['logEntries', {}],
  ];
  for (const [id, request] of steps) {
    await sendTwin(gm, id, request);
    // A player's odds are worked out against a stand-in for the hidden sheet.
    if (id === 'attackOdds') await sendTwin(player, id, request);
  }
}

it.each(GAMES)(
  '%s can be played under odd house rules without a 5xx',
  async (id) => {
    const game = builtInRuleset(id)!;
    const all = [...oddPatches(game, GAMES.map(builtInRuleset))];
    const [shuffled = []] = fc.sample(fc.shuffledSubarray(all, { minLength: all.length }), {
      seed: SEED,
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
      await play(id, patch).catch((error: unknown) => {
        failures.push(`${JSON.stringify(patch).slice(0, 200)}: ${String(error)}`);
      });
      if (++played === TRIES) break;
    }
    expect([played > 0, failures]).toEqual([true, []]);
  },
  Math.max(120_000, TRIES * 10_000),
);
