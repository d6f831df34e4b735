import {
  ADVENTURE_SECOND_EDITION,
  FANTASY_SECOND_EDITION,
  LEGEND_SECOND_EDITION,
  SINGLE_DIE_SECOND_EDITION,
  SPACE_SECOND_EDITION,
} from './classic/second-edition';
import { D4_SECOND_EDITION } from './d4/second-edition';
import { DND6_SECOND_EDITION } from './dnd6/second-edition';
import type { GamePatch } from './lists';
import { QUICK_SECOND_EDITION } from './quick/second-edition';

/** What the second edition adds to each game of the first, by the game's id. */
export const SECOND_EDITION_PATCHES: Readonly<Record<string, GamePatch>> = {
  classic: ADVENTURE_SECOND_EDITION,
  adventure: ADVENTURE_SECOND_EDITION,
  fantasy: FANTASY_SECOND_EDITION,
  space: SPACE_SECOND_EDITION,
  legend: LEGEND_SECOND_EDITION,
  'single-die': SINGLE_DIE_SECOND_EDITION,
  miniatures: SINGLE_DIE_SECOND_EDITION,
  quick: QUICK_SECOND_EDITION,
  dnd6: DND6_SECOND_EDITION,
  d4: D4_SECOND_EDITION,
};
