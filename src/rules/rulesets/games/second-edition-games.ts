/** The games that the second edition adds, by id. */
export const SECOND_EDITION_GAMES: Readonly<Record<string, object>> = {};
