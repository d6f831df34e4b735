import { mergePatch } from '../merge-patch';
import { BLANK_GAME } from './blank/game';
import { MINI_SIX_PATCH } from './mini-six/game';

/** The games that the second edition adds, by id. */
export const SECOND_EDITION_GAMES: Readonly<Record<string, object>> = {
  'mini-six': mergePatch(BLANK_GAME, { ...MINI_SIX_PATCH, id: 'mini-six' }) as object,
  blank: BLANK_GAME,
};
