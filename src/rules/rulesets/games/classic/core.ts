import type { MergePatch } from '../../merge-patch';
import type { CoreRulesData } from '../../schema/core';
import { ladder } from '../ladder';

/** The ladders, from Very Easy to Legendary. */
export const CLASSIC_RUNGS = [5, 10, 15, 20, 25, 30, 31];
export const LEGEND_RUNGS = [1, 2, 3, 4, 5, 7, 9];
export const SINGLE_DIE_RUNGS = [3, 5, 7, 9, 11, 13, 15];

export const CLASSIC_CORE: CoreRulesData = {
  id: 'classic',
  name: 'Classic',
  description: 'Dice and pips, with a wild die whose 1 must be confirmed to bring a complication.',
  dice: { sides: 6, wildDie: 'confirm', scoring: 'sum' },
  ratings: { style: 'dice-and-pips' },
  points: {
    character: { name: 'character point', aliases: ['CP'], effect: 'extra-die', limit: 2, explodes: true },
    fate: { name: 'fate point', aliases: ['FP'], effect: 'double', doubles: 'dice' },
  },
  extraActions: { penalty: 1, count: 'after-first' },
  penaltyFree: ['damage', 'resistance', 'initiative', 'consciousness', 'survival'],
  ladder: ladder(...CLASSIC_RUNGS),
  ties: { check: 'succeeds', attack: 'succeeds', contest: 'second' },
  injury: {
    kind: 'track',
    stack: 'worsen',
    levels: {
      healthy: { name: 'healthy', order: 0, percentOver: 80 },
      stunned: {
        name: 'stunned',
        order: 1,
        margin: 1,
        percentFrom: 60,
        penalty: 1,
        stun: { rounds: 1, lingers: true },
      },
      wounded: { name: 'wounded', order: 2, margin: 4, percentFrom: 40, penalty: 1 },
      'severely-wounded': { name: 'severely wounded', order: 3, percentFrom: 20, penalty: 2 },
      incapacitated: {
        name: 'incapacitated',
        order: 4,
        margin: 9,
        percentFrom: 10,
        penalty: 3,
        stayConscious: 15,
      },
      'mortally-wounded': {
        name: 'mortally wounded',
        order: 5,
        margin: 13,
        percentOver: 0,
        state: 'unconscious',
        // The whole minutes gone by, at twelve rounds a minute.
        deathRoll: { start: 0, rise: 1, every: 12 },
      },
      dead: { name: 'dead', order: 6, margin: 16, percentFrom: 0, state: 'dead' },
    },
  },
};

const book = (id: string, name: string, scene: string): MergePatch<CoreRulesData> => ({
  id,
  name,
  description: `The OpenD6 rules for ${scene}. A wild 1 cancels the highest die.`,
  dice: { wildDie: 'cancel' },
  points: { fate: { doubles: 'dice-and-pips' } },
  ties: { contest: 'first' },
});

export const ADVENTURE_CORE = book('adventure', 'Adventure', 'modern and pulp stories');
export const FANTASY_CORE = book('fantasy', 'Fantasy', 'swords and sorcery');
export const SPACE_CORE = book('space', 'Space', 'science fiction');

type Margins = [stunned: number, wounded: number, incapacitated: number, mortally: number, dead: number];

/** A wound track for smaller totals, without Body Points. */
function smallTrack(margins: Margins, stayConscious: number): MergePatch<CoreRulesData['injury']> {
  const [stunned, wounded, incapacitated, mortally, dead] = margins;
  return {
    levels: {
      healthy: { percentOver: null },
      stunned: { margin: stunned, percentFrom: null },
      wounded: { margin: wounded, percentFrom: null },
      'severely-wounded': { percentFrom: null },
      incapacitated: { margin: incapacitated, percentFrom: null, stayConscious },
      'mortally-wounded': { margin: mortally, percentOver: null },
      dead: { margin: dead, percentFrom: null },
    },
  };
}

export const LEGEND_CORE: MergePatch<CoreRulesData> = {
  id: 'legend',
  name: 'Legend',
  description: 'The classic game without sums: each die of 3 or more is a success.',
  dice: { wildDie: 'lose-success', scoring: 'successes' },
  ratings: { style: 'dice' },
  ladder: ladder(...LEGEND_RUNGS),
  injury: smallTrack([1, 2, 3, 4, 5], 3),
};

export const SINGLE_DIE_CORE: MergePatch<CoreRulesData> = {
  id: 'single-die',
  name: 'Single Die',
  description: 'The classic game with one die, to which the rating is added.',
  dice: { wildDie: 'none' },
  ratings: { style: 'number' },
  ladder: ladder(...SINGLE_DIE_RUNGS),
  injury: smallTrack([1, 2, 4, 6, 7], 7),
};

/** On top of the single-die game. */
export const MINIATURES_CORE: MergePatch<CoreRulesData> = {
  id: 'miniatures',
  name: 'Miniatures',
  description: 'One wild die plus the rating. A 6 is thrown again, and a 1 scores nothing at all.',
  dice: { wildDie: 'zero' },
};
