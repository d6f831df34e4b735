import type { Json } from '../contract/requests';
import { commonAttribute } from './house-powers';
import type { RandomTable } from './random-table';

// These make up the parts of requests about effects, options and powers, in a fight and outside one.

export const on = ({ name }: Json, deed: string) => `/v1/characters/${encodeURIComponent(name)}/${deed}`;

const MODIFIERS = [
  ...['roll', 'initiative', 'attack', 'damage', 'resistance', 'armor'].map((on) => ({ on, add: '+1D' })),
  ...['roll', 'defense', 'evasion', 'move'].map((on) => ({ on, add: '-2' })),
];

/** The traits that a listed effect, option or power asks for. */
export function choiceFor({ chance, game }: RandomTable, { choose }: Json = {}): object {
  if (!choose) return {};
  const ids = choose.of === 'attribute' ? [commonAttribute(game)] : Object.keys(game.skills).sort();
  const first = chance.below(Math.max(1, ids.length - 2));
  return { traits: ids.slice(first, first + (choose.count ?? 1)) };
}

/** The game master gives a listed effect, or makes one up. */
export function giveEffect(random: RandomTable, sheet: Json): Promise<Json> {
  const { chance, table } = random;
  const listed = chance.pick(random.listed('effects'));
  const effect = chance.oneIn(3)
    ? { name: listed.name, ...choiceFor(random, listed) }
    : { name: 'Omen', modifiers: [chance.pick(MODIFIERS), chance.pick(MODIFIERS)] };
  // An effect that rules something out must not last, or the fight would stall.
  const brief = [{ rounds: 1 }, { rounds: 2 }, { untilTurnOf: sheet.name }];
  const long = [{}, { minutes: 5 }, { untilUsed: true }, { untilHurt: true }];
  const lasts = chance.pick<object>(listed.forbids ? brief : [...brief, ...long]);
  return random.send(table.gm, on(sheet, 'effects'), { ...effect, ...lasts });
}

/** The game master ends an effect, or its bearer's player tries to. */
export async function endEffect(random: RandomTable, sheet: Json): Promise<Json> {
  const { chance, table } = random;
  const { effects } = (await table.gm.send('get', `/v1/characters/${sheet.id}`)).body;
  const sender = chance.oneIn(3) ? random.playerOf(sheet) : table.gm;
  return random.send(sender, on(sheet, `effects/${chance.pick<Json>(effects ?? [])?.id}`), {}, 'delete');
}

/** The name of an option that the character can switch on, if it has one. */
export const switchOf = ({ chance }: RandomTable, { options }: Json): string =>
  chance.pick<Json>(options.filter(({ when }: Json) => when))?.name ?? 'Nothing';

export const useOption = (random: RandomTable, sheet: Json): Promise<Json> =>
  random.send(random.playerOf(sheet), on(sheet, 'uses'), { option: switchOf(random, sheet) });

/** A power to be priced on the spot, in a game that allows it. */
export function describedPower({ chance, game }: RandomTable): object | undefined {
  if (!Object.values<Json>(game.traditions ?? {}).some(({ design }) => design)) return undefined;
  return chance.pick([
    { damage: '2D', range: 10 },
    { damage: '1D', stun: true, range: 10, concentration: 1 },
    { protection: '1D', rounds: 2, range: 10 },
    { name: 'a knack', bonus: { trait: commonAttribute(game), dice: '1D' }, rounds: 2, feedback: 1 },
    { heals: '2D' },
  ]);
}

/** As many of these as the power takes, from a random place on. */
export function targetsFor({ chance }: RandomTable, { targets = 1 }: Json = {}, names: string[]): string[] {
  const first = chance.below(names.length);
  return [...names.slice(first), ...names.slice(0, first)].slice(0, targets);
}
