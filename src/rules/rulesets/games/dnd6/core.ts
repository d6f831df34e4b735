import type { CoreRulesData } from '../../schema/core';
import { ladder } from '../ladder';

export const DND6_CORE: CoreRulesData = {
  id: 'dnd6',
  name: 'DnD6',
  description: 'Fantasy combat with whole dice, a free turn order, and defenses taken out of turn.',
  dice: { sides: 6, wildDie: 'none', scoring: 'sum' },
  ratings: { style: 'dice' },
  points: { character: { name: 'character point', aliases: ['CP'], effect: 'none' } },
  extraActions: { penalty: 1, count: 'after-first' },
  penaltyFree: ['damage', 'resistance', 'initiative', 'consciousness', 'survival'],
  ladder: ladder(5, 10, 15, 20, 25, 30, 31),
  ties: { check: 'succeeds', attack: 'fails', contest: 'second' },
  injury: {
    kind: 'track',
    stack: 'worsen-if-wounded',
    levels: {
      healthy: { name: 'healthy', order: 0 },
      stunned: { name: 'stunned', order: 1, margin: 1, penalty: 1, stun: { rounds: 1, lingers: false } },
      wounded: { name: 'wounded', order: 2, margin: 4, penalty: 1 },
      'severely-wounded': { name: 'severely wounded', order: 3, penalty: 2 },
      incapacitated: { name: 'incapacitated', order: 4, margin: 9, penalty: 3, stayConscious: 15 },
      'mortally-wounded': {
        name: 'mortally wounded',
        order: 5,
        margin: 13,
        state: 'unconscious',
        deathRoll: { start: 3, rise: 1, every: 1 },
      },
      dead: { name: 'dead', order: 6, margin: 16, state: 'dead' },
    },
  },
};
