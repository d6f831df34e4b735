import type { CoreRulesData } from '../../schema/core';
import { ladder } from '../ladder';

export const QUICK_CORE: CoreRulesData = {
  id: 'quick',
  name: 'Quick',
  description: 'A short, lethal game of four abilities, in which no hit is harmless and wounds add up.',
  dice: { sides: 6, wildDie: 'complicate', scoring: 'sum' },
  ratings: { style: 'dice-and-pips', carry: true },
  points: {
    character: { name: 'character point', aliases: ['CP'], effect: 'extra-die', limit: 1, explodes: false },
    fate: { name: 'epic point', aliases: ['epic'], effect: 'double', doubles: 'dice-and-pips' },
    evil: { name: 'evil point', effect: 'corruption', bonusDice: 1, fallBonus: 1 },
  },
  extraActions: { penalty: 1, count: 'after-first' },
  penaltyFree: ['damage', 'resistance', 'initiative', 'consciousness', 'survival'],
  ladder: ladder(5, 8, 15, 23, 28, 30),
  ties: { check: 'fails', attack: 'fails', contest: 'second' },
  injury: {
    kind: 'track',
    stack: 'add',
    least: 'stunned',
    levels: {
      healthy: { name: 'healthy', order: 0 },
      stunned: { name: 'stunned', order: 1, penalty: 1, stun: { rounds: 'die', lingers: false } },
      wounded: { name: 'wounded', order: 2, margin: 0, penalty: 1 },
      'heavily-wounded': { name: 'heavily wounded', order: 3, margin: 6, penalty: 2, prone: true },
      'mortally-wounded': {
        name: 'mortally wounded',
        order: 4,
        margin: 11,
        penalty: 4,
        state: 'unconscious',
      },
      dead: { name: 'dead', order: 5, margin: 16, state: 'dead' },
    },
  },
};
