import type { MergePatch } from '../../merge-patch';
import type { CoreRulesData } from '../../schema/core';
import { ladder } from '../ladder';

export const MINI_SIX_CORE: MergePatch<CoreRulesData> = {
  name: 'Mini Six',
  description:
    'A light D6 game of four attributes, with static defenses, hero points, perks and scale in dice.',
  points: { hero: { name: 'hero point', effect: 'bonus', add: 6, limit: 3, lightens: 1 } },
  ladder: ladder(5, 10, 15, 20, 30, 31),
  injury: {
    levels: {
      stunned: { name: 'stunned', order: 1, margin: 1, penalty: 1, stun: { rounds: 1, lingers: true } },
      wounded: { margin: 4 },
      'severely-wounded': { name: 'severely wounded', order: 3, penalty: 2 },
      incapacitated: { name: 'incapacitated', order: 4, margin: 9, penalty: 3, stayConscious: 15 },
      'mortally-wounded': {
        name: 'mortally wounded',
        order: 5,
        margin: 13,
        state: 'unconscious',
        // The difficulty is the whole minutes gone by, at six rounds a minute.
        deathRoll: { start: 0, rise: 1, every: 6 },
      },
    },
  },
};
