import type { RestActivity } from '../schema/characters-healing';
import { keyedByName } from './lists';

const REST = { name: 'rest', aliases: ['resting', 'full rest'] };
const LIGHT = { name: 'light', aliases: ['light activity'] };
const ACTIVE = { name: 'active', aliases: ['fighting', 'travel', 'adventuring'] };

export const BOOK_ACTIVITIES = keyedByName<RestActivity>([
  { ...REST, bodyPointDice: 1 },
  { name: 'bed rest', dice: 1, bodyPointDice: 1, slower: 2 },
  LIGHT,
  { ...ACTIVE, dice: -1, bodyPointDice: -1 },
]);

/** For a game that knows only rest, and the lack of it. */
export const PLAIN_ACTIVITIES = keyedByName<RestActivity>([REST, LIGHT, { ...ACTIVE, restores: false }]);
