import type { AttackOption } from '../../schema/attack-options';
import type { ListedEffect } from '../../schema/effects';
import { blastOn, commonHazards, commonObjects } from '../common-hazards';
import { type GamePatch, keyedByName, layered, namedDifficulties, toRolls } from '../lists';
import { ATTACK_OPTIONS, FROM_BEHIND, GRAVITY } from './attack-options';
import { ADVENTURE_BOOK, type BookTraits, FANTASY_BOOK } from './book-traits';
import type { WholeDice } from './whole-dice';

/** The effects that attacks leave behind. */
function fightEffectsOf({ physical, mental, strength, sneak }: BookTraits): ListedEffect[] {
  const [agility = ''] = physical;
  const nimble = physical.filter((attribute) => attribute !== strength);
  return [
    {
      name: 'off balance',
      description: 'The next roll of agility suffers.',
      modifiers: [toRolls('-2D', agility)],
      untilUsed: true,
      rounds: 2,
    },
    {
      name: 'wide open',
      description: 'After an all-out attack there is no defending in that round.',
      forbids: ['defend'],
      rounds: 1,
    },
    {
      name: 'choking',
      description: 'Smoke or gas, until the game master says that it has cleared.',
      modifiers: [toRolls('-1D', ...nimble, 'search')],
      rounds: 12,
    },
    {
      name: 'burning phosphorus',
      description: 'Burns each round until it is put out.',
      harm: { damage: '4D' },
      rounds: 12,
    },
    {
      name: 'fated',
      description: 'A fate point doubles every roll of this round, but no weapon or gear.',
      modifiers: [
        { on: 'roll', times: 2 },
        { on: 'damage', trait: strength, times: 2 },
        { on: 'resistance', trait: strength, times: 2 },
      ],
      rounds: 1,
    },
    {
      name: 'hurt leg',
      description: 'Until it is treated.',
      modifiers: [toRolls('-1', 'running', sneak, 'acrobatics'), { on: 'initiative', add: '-1' }],
    },
    {
      name: 'hurt arm',
      description: 'Until it is treated. It counts here for every attack.',
      modifiers: [{ on: 'attack', add: '-1' }],
    },
    {
      name: 'hurt head',
      description: 'Until it is treated. Initiative suffers with the mind.',
      modifiers: [toRolls('-1', ...mental)],
    },
    {
      name: 'winded',
      description: 'Only a passive defense, through the next round.',
      forbids: ['defend'],
      rounds: 2,
    },
  ];
}

const SIZES = keyedByName(
  Object.entries({
    moon: 96,
    carrier: 50,
    'star freighter': 50,
    'jumbo jet': 46,
    'space yacht': 46,
    'eight storeys': 24,
    'war galley': 21,
    'four storeys': 20,
    house: 14,
    longship: 12,
    bus: 10,
    tank: 10,
    elephant: 8,
    car: 6,
    motorcycle: 3,
    horse: 3,
    human: 0,
    child: -3,
    cat: -6,
    rat: -9,
    mouse: -12,
    coin: -15,
    ant: -21,
  }).map(([name, scale]) => ({ name, scale })),
);

const PRECISION = { loose: 3, simple: 7, timed: 12, close: 17, intricate: 22, flawless: 28 };

const TEAMS = {
  'obey anything': -20,
  'would die for each other': -15,
  'drilled often': -10,
  'drilled briefly': -5,
  'used to each other': 0,
  'a few times': 5,
  seldom: 10,
  never: 15,
  hostile: 20,
};

/** @param step what a modifier of the books comes to in this game */
const combinedAttacks = (step: (classic: number) => number = (classic) => classic) => {
  const scaled = (rows: Record<string, number>) =>
    namedDifficulties(Object.fromEntries(Object.entries(rows).map(([name, value]) => [name, step(value)])));
  return { trait: 'command', precision: scaled(PRECISION), teams: scaled(TEAMS) };
};

/** What all three books say of a fight, beyond one plain blow. */
const FIGHT_RULES = {
  injury: { stunKnocksOut: true, levels: { incapacitated: { faintDice: 10 } } },
  equipment: { layers: { hindrance: 4, shields: ['shield', 'buckler'] } },
  objects: commonObjects(),
  combat: {
    options: {
      allOut: { meleeOnly: true, effect: 'wide-open' },
      delay: true,
      interrupts: true,
      blast: blastOn(10, 5, { difficulty: 15, step: 4 }),
      combined: combinedAttacks(),
      blades: [
        'sword',
        'dagger',
        'knife',
        'axe',
        'spear',
        'blade',
        'rapier',
        'saber',
        'sabre',
        'katana',
        'scimitar',
        'cutlass',
        'halberd',
        'machete',
      ],
      wholeRound: 'fated',
    },
  },
} satisfies GamePatch;

/** The head, an arm and a leg have the first difficulty, and the heart and a hand the second. */
const calledShotsAt = (near: number, far: number) => ({
  head: { difficulty: near, effect: 'hurt-head' },
  arm: { difficulty: near, effect: 'hurt-arm' },
  leg: { difficulty: near, effect: 'hurt-leg' },
  heart: { difficulty: far },
  hand: { difficulty: far, effect: 'hurt-arm' },
  chest: { name: 'Chest', difficulty: 0, damage: 0, effect: 'winded' },
});

const fightsOf = (
  book: BookTraits,
  attackOptions: readonly AttackOption[],
  calledShots: ReturnType<typeof calledShotsAt>,
  more: GamePatch,
): GamePatch =>
  layered(FIGHT_RULES, more, {
    sizes: SIZES,
    effects: keyedByName(fightEffectsOf(book)),
    combat: { attackOptions: keyedByName(attackOptions), options: { calledShots } },
  });

export const modernFightsOf = (book: BookTraits): GamePatch =>
  fightsOf(book, [...ATTACK_OPTIONS, ...GRAVITY], calledShotsAt(3, 12), {
    hazards: commonHazards(),
  });

export const FANTASY_FIGHTS = fightsOf(
  FANTASY_BOOK,
  [...ATTACK_OPTIONS, ...FROM_BEHIND],
  calledShotsAt(5, 15),
  {
    hazards: commonHazards({ poison: 'nightshade', modern: false }),
    combat: { options: { slipsFreeWith: ['acrobatics'] } },
  },
);

/** The fights of a variant, which has neither called shots nor scale, and no layer of armor under a die. */
export function variantFights(units: WholeDice): GamePatch {
  const options = [...ATTACK_OPTIONS, ...GRAVITY].filter(({ calledShot, flimsy }) => !(calledShot ?? flimsy));
  const effects = fightEffectsOf(ADVENTURE_BOOK)
    .map((effect) => units.effect(effect))
    .filter(({ modifiers, forbids, harm }) => modifiers ?? forbids ?? harm);
  const { rung } = units;
  return layered(FIGHT_RULES, {
    effects: keyedByName(effects),
    hazards: commonHazards(),
    objects: { wreckedAt: units.step(15) },
    equipment: { layers: { hindrance: units.step(4) } },
    combat: {
      attackOptions: keyedByName(options.map((option) => units.attackOption(option))),
      options: {
        blast: blastOn(units.difficulty(10), rung, { difficulty: units.difficulty(15), step: rung }),
        combined: combinedAttacks((classic) => units.step(classic)),
      },
    },
  });
}
