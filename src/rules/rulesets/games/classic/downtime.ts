import { DAY, HOUR } from '../../../kernel/time';
import type { ListedEffect } from '../../schema/effects';
import { BOOK_ACTIVITIES } from '../common-activities';
import { type GamePatch, keyedByName, layered, toRolls } from '../lists';
import { ADVENTURE_BOOK, FANTASY_BOOK, SPACE_BOOK } from './book-traits';
import { ADVENTURE_MONEY, FANTASY_MONEY, SPACE_MONEY } from './money';
import { DEGREES, situationsOf } from './situations';
import type { WholeDice } from './whole-dice';

const FATIGUE: ListedEffect = {
  name: 'fatigued',
  description: 'A rank for each failed roll against fatigue. At the third the game master adds exhaustion.',
  modifiers: [toRolls('-1D')],
  stacking: 'add',
  minutes: 8 * HOUR,
};

const EXHAUSTION: ListedEffect = {
  name: 'exhausted',
  description: 'Can do nothing but rest.',
  forbids: ['act'],
  minutes: 8 * HOUR,
};

/** @param poison the strongest, which each book names in its own way */
const afflictions = (poison: string): ListedEffect[] => [
  { name: 'botulism', minutes: DAY, affliction: { trait: 'stamina', difficulty: 9, damage: '4D' } },
  { name: poison, minutes: DAY, affliction: { trait: 'stamina', difficulty: 42, damage: '8D+2' } },
  {
    name: 'cobra venom',
    aliases: ['snakebite'],
    description: 'A bite injects it on a hit by 5 or more.',
    minutes: 10,
    affliction: { trait: 'stamina', difficulty: 25, points: 5, treatable: true },
  },
];

const FAMILY: GamePatch = {
  effects: keyedByName([FATIGUE, EXHAUSTION]),
  healing: {
    deathRollMinutes: 1,
    deathRollsCountTime: true,
    wildOneWorsens: true,
    activities: BOOK_ACTIVITIES,
  },
  advancement: { untaughtFactor: 2 },
};

const LATE_HELP = {
  trait: 'stamina',
  losses: [
    { after: 4, dice: 1 },
    { after: 10, dice: 2 },
  ],
};

const BOOKS = layered(FAMILY, {
  degrees: DEGREES,
  healing: { lateHelp: LATE_HELP },
  advancement: { bodyPointsPerPip: 1 },
});

const MODERN = layered(BOOKS, {
  effects: keyedByName(afflictions('cyanide')),
  healing: { treatment: { 'mortally-wounded': 30 } },
});

export const ADVENTURE_DOWNTIME = layered(MODERN, {
  situations: situationsOf(ADVENTURE_BOOK),
  money: ADVENTURE_MONEY,
});

export const SPACE_DOWNTIME = layered(MODERN, { situations: situationsOf(SPACE_BOOK), money: SPACE_MONEY });

export const FANTASY_DOWNTIME = layered(BOOKS, {
  effects: keyedByName(afflictions('nightshade')),
  situations: situationsOf(FANTASY_BOOK),
  money: FANTASY_MONEY,
});

export const variantDowntime = (units: WholeDice): GamePatch =>
  layered(FAMILY, {
    situations: keyedByName(Object.values(situationsOf(ADVENTURE_BOOK)).map((one) => units.situation(one))),
  });
