import type { CoreRulesData } from '../../schema/core';
import { ladder } from '../ladder';

export const D4_CORE: CoreRulesData = {
  id: 'd4',
  name: 'D4',
  description: 'A one-page game of three stats, each a die size, with tokens for hit points, luck and magic.',
  dice: { sides: 6, wildDie: 'none', scoring: 'sum' },
  ratings: { style: 'die-size', sizes: [4, 6, 8, 10, 12] },
  points: {
    luck: { name: 'luck', plural: 'luck', effect: 'luck', rerolls: 1, softensTo: 1 },
    magic: { name: 'magic', plural: 'magic', effect: 'spell', cost: 1 },
  },
  extraActions: { penalty: 0, count: 'after-first' },
  penaltyFree: ['damage'],
  ladder: ladder(2, 3, 4, 6, 8, 10),
  ties: { check: 'succeeds', attack: 'succeeds', contest: 'tie' },
  injury: {
    kind: 'hit-points',
    stack: 'worsen',
    levels: {
      healthy: { name: 'healthy', order: 0, percentOver: 0 },
      dying: { name: 'dying', order: 1, percentFrom: 0, state: 'dying' },
      dead: { name: 'dead', order: 2, state: 'dead' },
    },
  },
};
