import type { Json } from '../contract/requests';
import { someDice } from './house-powers';
import {
  choiceFor,
  describedPower,
  endEffect,
  giveEffect,
  on,
  switchOf,
  targetsFor,
  useOption,
} from './random-effects';
import { type Cast, PARTS, type RandomTable } from './random-table';

/** One request about a character. It may well be refused. */
type Pastime = (random: RandomTable, sheet: Json, cast: Cast) => Promise<unknown>;

const traitOf = ({ chance }: RandomTable, { attributes, skills }: Json): string =>
  chance.pick<Json>([...attributes, ...skills]).name;

const diceOf = ({ chance, game }: RandomTable): string => chance.pick(someDice(game));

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
    ...chance.pick([
      {},
      { fatePoint: true },
      { characterPoints: 1 },
      { luck: true },
      { spell: true },
      { heroPoints: 1 },
      { using: [switchOf(random, sheet)] },
      {
        helpers: [{ trait: traitOf(random, sheet), difficulty: 'Easy' }],
        visibility: chance.pick(['public', 'blind']),
      },
      { situations: [chance.pick(['hostile', 'preparing', 'untrained'])] },
      {},
    ]),
  });
  const change = chance.pick([
    { characterPoints: 1 },
    { heroPoints: 1 },
    { reroll: true },
    { wildOne: 'ignore' },
  ]);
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

/** Something that points buy. Where they do not, the game master gives it. */
const train =
  (deed: string, bodyOf: (random: RandomTable, sheet: Json) => object): Pastime =>
  async (random, sheet) => {
    const { gm } = random.table;
    const body = bodyOf(random, sheet);
    await random.send(gm, on(sheet, 'awards'), { points: { [random.game.advancement.paidIn]: 40 } });
    if (!(await random.send(random.playerOf(sheet), on(sheet, deed), body)))
      await random.send(gm, on(sheet, deed), body);
  };

const buyOption = train('options', (random, { options }) => {
  const { chance } = random;
  if (options.length > 0 && chance.oneIn(3))
    return { name: chance.pick<Json>(options).name, rank: chance.pick([0, undefined]) };
  const option = chance.pick(random.listed('options'));
  return { name: option.name, ...choiceFor(random, option) };
});

const learnPower = train('powers', (random) => ({ name: random.chance.pick(random.listed('powers')).name }));

const castPower: Pastime = async (random, sheet, cast) => {
  const { chance, table } = random;
  const described = chance.oneIn(4) ? undefined : describedPower(random);
  const power = described ? undefined : random.power(chance.pick<Json>(sheet.powers)?.name);
  const names = PARTS.map((part) => cast[part].name);
  const body = {
    power: described ?? power?.name ?? 'Nothing',
    targets: power?.range === 'self' ? undefined : targetsFor(random, power, names),
    difficulty: power && power.difficulty === undefined ? 5 : undefined,
    ...choiceFor(random, power),
    ...chance.pick([{}, {}, {}, { characterPoints: 1 }, { heroPoints: 1 }, { visibility: 'blind' }]),
  };
  if (!(await random.send(random.playerOf(sheet), on(sheet, 'cast'), body)))
    await random.send(table.gm, on(sheet, 'cast'), body);
};

const byCaster =
  (pastime: Pastime): Pastime =>
  (random, _sheet, cast) =>
    pastime(random, cast.ally, cast);

const looseRoll: Pastime = async (random, sheet) => {
  const { chance, table } = random;
  const [dice, sender] = [diceOf(random), random.playerOf(sheet)];
  const [path, body] = chance.pick<[string, object]>([
    ['/v1/rolls', { dice, actions: 2 }],
    ['/v1/rolls/batch', { rolls: [{ dice }, { dice: '2d10+1' }, { dice: '4D', ruleset: 'legend' }] }],
    ['/v1/checks', { dice, difficulty: 'Easy' }],
    [
      '/v1/contests',
      { first: { dice, luck: 'luck' in random.game.points && chance.oneIn(2) }, second: { dice } },
    ],
    ['/v1/damage', { damage: { dice }, resistance: { total: 2 } }],
  ]);
  const visibility = chance.pick(['public', 'private', 'blind']);
  const answer = await random.send(sender, path, { ...body, visibility });
  const id = answer?.id ?? answer?.roll?.id ?? answer?.first?.id ?? answer?.rolls?.[0]?.id;
  if (id) await random.send(table.gm, `/v1/rolls/${id}/amend`, { characterPoints: 1 });
  if (id && chance.oneIn(2)) await random.send(table.gm, `/v1/rolls/${id}/reveal`);
};

const contest: Pastime = (random, sheet, { foe }) =>
  random.send(
    random.chance.pick([random.playerOf(sheet), random.table.gm, random.table.gm]),
    '/v1/contests',
    {
      first: { character: sheet.id, trait: traitOf(random, sheet) },
      second: { character: foe.id, trait: traitOf(random, foe) },
    },
  );

const groupCheck: Pastime = (random, { attributes }) =>
  random.send(random.table.gm, '/v1/group-checks', {
    trait: attributes[0].name,
    difficulty: 'Easy',
    visibility: random.chance.pick(['public', 'blind']),
  });

const passTime: Pastime = (random) =>
  random.send(random.table.gm, '/v1/campaign/time', {
    ...random.chance.pick([{ minutes: 2 }, { hours: 5 }, { days: 8 }]),
    activity: random.chance.pick([undefined, 'rest', 'active']),
  });

const purchase = own('purchases', ({ chance, game }) => ({
  gear: chance.pick(Object.keys(game.gear).sort()),
}));

/** A gift is told to whoever gets it, so it is something that the giver has just been handed. */
const gift: Pastime = async (random, sheet, cast) => {
  await random.send(
    random.table.gm,
    `/v1/characters/${sheet.id}`,
    { addGear: [{ name: 'trinket', quantity: 2 }] },
    'patch',
  );
  const to = cast[random.chance.pick(PARTS)].id;
  await random.send(random.playerOf(sheet), on(sheet, 'gifts'), { to, gear: 'trinket', quantity: 1 });
};

const adventure: Pastime = async (random, sheet) => {
  const { gm } = random.table;
  await random.send(gm, '/v1/campaign/adventure/start');
  await random.send(gm, '/v1/campaign/adventure/end', {
    points: pointsOf(random, 5),
    awards: [{ character: sheet.id, cash: 5 }],
  });
};

const PASTIMES: Pastime[] = [
  giveEffect,
  useOption,
  byCaster(castPower),
  castPower,
  check,
  damage,
  heal,
  own('rest', ({ chance }) => chance.pick([{ minutes: 10 }, { days: 3 }, { weeks: 2 }, { length: 'short' }])),
  damage,
  own('rest', ({ game }) => (game.healing.breaks ? { length: 'long' } : { days: 1 })),
  train('advancements', (random, sheet) => ({ trait: traitOf(random, sheet) })),
  buyOption,
  byCaster(learnPower),
  giveEffect,
  byCaster(castPower),
  endEffect,
  (random, sheet) => random.send(random.table.gm, on(sheet, 'awards'), { points: pointsOf(random, 9) }),
  own('spend', (random) => ({ points: pointsOf(random, 2), reason: 'a lucky break' })),
  own('equip', ({ chance }, { gear }) => ({ gear: chance.pick<Json>(gear)?.id, equipped: chance.oneIn(2) })),
  looseRoll,
  contest,
  groupCheck,
  purchase,
  gift,
  damage,
  passTime,
  adventure,
];

/** Life between fights: each pastime once, for a character picked at random. */
export async function passDowntime(random: RandomTable, cast: Cast): Promise<void> {
  for (const pastime of PASTIMES) await pastime(random, cast[random.chance.pick(PARTS)], cast);
}
