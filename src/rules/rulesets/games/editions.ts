import { SECOND_EDITION_GAMES } from './second-edition-games';
import { SECOND_EDITION_PATCHES } from './second-edition-patches';

/**
 * What each edition after the first adds to a game, as a merge patch by the game's id, or a whole new game. A campaign
 * stays on the edition that it began with until its game master upgrades it, so a released edition never changes.
 */
export const LATER_EDITIONS: readonly Readonly<Record<string, object>>[] = [
  { ...SECOND_EDITION_PATCHES, ...SECOND_EDITION_GAMES },
];
