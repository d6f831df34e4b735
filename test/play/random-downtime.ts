import type { Json } from '../contract/requests';
import { type Cast, PARTS, type RandomTable } from './random-table';

/** One request about a character. It may well be refused. */
type Pastime = (random: RandomTable, sheet: Json, cast: Cast) => Promise<unknown>;

const on = (sheet: Json, deed: string) => `/v1/characters/${encodeURIComponent(sheet.name)}/${deed}`;

const traitOf = ({ chance }: RandomTable, { attributes, skills }: Json): string =>
  chance.pick<Json>([...attributes, ...skills]).name;

const diceOf = ({ chance, game }: RandomTable): string =>
  chance.pick(
    { 'die-size': ['d6', 'd10'], number: ['3', '7'] }[game.ratings.style as string] ?? ['3D', '5D'],
  );

const pointsOf = ({ chance, game }: RandomTable, most: number) => {
  const kind = chance.pick(Object.keys(game.points).sort());
  const points = { [kind]: 1 + chance.below(kind === 'character' ? most : 2) };
  return ['character', 'fate', 'evil', 'luck', 'magic'].includes(kind) ? points : { other: points };
};

/** A pastime that the character's own player sends. */
const own =
  (deed: string, body: (random: RandomTable, sheet: Json) => object): Pastime =>
  (random, sheet) =>
    random.send(random.playerOf(sheet), on(sheet, deed), body(random, sheet));

const check: Pastime = async (random, sheet) => {
  const { chance } = random;
  const sender = random.playerOf(sheet);
  const answer = await random.send(sender, on(sheet, 'checks'), {
    trait: traitOf(random, sheet),
    difficulty: chance.pick(['Easy', 'Moderate', undefined]),
    ...chance.pick([{}, { fatePoint: true }, { characterPoints: 1 }, { luck: true }, { spell: true }, {}]),
  });
  const change = chance.pick([{ characterPoints: 1 }, { reroll: true }, { wildOne: 'ignore' }]);
  if (answer?.roll) await random.send(sender, `/v1/rolls/${answer.roll.id}/amend`, change);
};

const damage: Pastime = (random, sheet) =>
  random.send(random.table.gm, on(sheet, 'damage'), {
    damage: random.chance.pick([{ dice: diceOf(random) }, { total: 1 }, { total: 14 }]),
    ...random.chance.pick([
      {},
      { stun: true },
      { energy: true },
      { luck: true },
      { resistance: { total: 0 } },
    ]),
  });

const heal: Pastime = (random, sheet, { ally }) =>
  random.chance.oneIn(3)
    ? random.send(
        random.table.gm,
        on(sheet, 'heal'),
        random.chance.pick([{ wound: 'healthy' }, { hitPoints: 3 }]),
      )
    : random.send(random.playerOf(ally), on(sheet, 'heal'), { healer: ally.name });

const advance: Pastime = async (random, sheet) => {
  const points = { [random.game.advancement.paidIn]: 40 };
  await random.send(random.table.gm, on(sheet, 'awards'), { points });
  await random.send(random.playerOf(sheet), on(sheet, 'advancements'), { trait: traitOf(random, sheet) });
};

const looseRoll: Pastime = async (random, sheet) => {
  const { chance, table } = random;
  const [dice, sender] = [diceOf(random), random.playerOf(sheet)];
  const [path, body] = chance.pick<[string, object]>([
    ['/v1/rolls', { dice, actions: 2 }],
    ['/v1/rolls/batch', { rolls: [{ dice }, { dice: '2d10+1' }, { dice: '4D', ruleset: 'legend' }] }],
    ['/v1/checks', { dice, difficulty: 'Easy' }],
    ['/v1/contests', { first: { dice }, second: { dice } }],
    ['/v1/damage', { damage: { dice }, resistance: { total: 2 } }],
  ]);
  const visibility = chance.pick(['public', 'private', 'blind']);
  const answer = await random.send(sender, path, { ...body, visibility });
  const id = answer?.id ?? answer?.roll?.id ?? answer?.first?.id ?? answer?.rolls?.[0]?.id;
  if (id) await random.send(table.gm, `/v1/rolls/${id}/amend`, { characterPoints: 1 });
  if (id && chance.oneIn(2)) await random.send(table.gm, `/v1/rolls/${id}/reveal`);
};

const PASTIMES: Pastime[] = [
  check,
  damage,
  heal,
  own('rest', ({ chance }) => chance.pick([{ minutes: 10 }, { days: 3 }, { weeks: 2 }, { length: 'short' }])),
  damage,
  own('rest', ({ game }) => (game.healing.breaks ? { length: 'long' } : { days: 1 })),
  advance,
  (random, sheet) => random.send(random.table.gm, on(sheet, 'awards'), { points: pointsOf(random, 9) }),
  own('spend', (random) => ({ points: pointsOf(random, 2), reason: 'a lucky break' })),
  own('equip', ({ chance }, { gear }) => ({ gear: chance.pick<Json>(gear)?.id, equipped: chance.oneIn(2) })),
  looseRoll,
];

/** Life between fights: each pastime once, for a character picked at random. */
export async function passDowntime(random: RandomTable, cast: Cast): Promise<void> {
  for (const pastime of PASTIMES) await pastime(random, cast[random.chance.pick(PARTS)], cast);
}
