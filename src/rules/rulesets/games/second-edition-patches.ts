/** What the second edition adds to each game of the first, by the game's id. */
export const SECOND_EDITION_PATCHES: Readonly<Record<string, object>> = {};
