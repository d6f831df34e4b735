import { mergePatch } from '../merge-patch';
import { D4_CHARACTERS } from './d4/characters';
import { D4_COMBAT } from './d4/combat';
import { D4_CORE } from './d4/core';
import { DND6_CHARACTERS } from './dnd6/characters';
import { DND6_COMBAT } from './dnd6/combat';
import { DND6_CORE } from './dnd6/core';
import { LATER_EDITIONS } from './editions';
import { QUICK_CHARACTERS } from './quick/characters';
import { QUICK_COMBAT } from './quick/combat';
import { QUICK_CORE } from './quick/core';
import * as characters from './classic/characters';
import * as combat from './classic/combat';
import * as play from './classic/core';

interface Game {
  readonly id: string;
}

/** Each layer is a merge patch on those before it, and may remove things with null. */
const gameOfLayers = (...layers: object[]) => layers.reduce<unknown>(mergePatch, {}) as Game;

const classic = [play.CLASSIC_CORE, combat.CLASSIC_COMBAT];
const singleDie = [
  ...classic,
  play.SINGLE_DIE_CORE,
  combat.SINGLE_DIE_COMBAT,
  characters.SINGLE_DIE_CHARACTERS,
];

const FIRST_EDITION: readonly Game[] = [
  gameOfLayers(...classic, characters.CLASSIC_CHARACTERS),
  gameOfLayers(...classic, play.ADVENTURE_CORE, characters.CLASSIC_CHARACTERS),
  gameOfLayers(...classic, play.FANTASY_CORE, combat.FANTASY_COMBAT, characters.FANTASY_CHARACTERS),
  gameOfLayers(...classic, play.SPACE_CORE, combat.SPACE_COMBAT, characters.SPACE_CHARACTERS),
  gameOfLayers(...classic, play.LEGEND_CORE, combat.LEGEND_COMBAT, characters.LEGEND_CHARACTERS),
  gameOfLayers(...singleDie),
  gameOfLayers(...singleDie, play.MINIATURES_CORE),
  gameOfLayers(QUICK_CORE, QUICK_COMBAT, QUICK_CHARACTERS),
  gameOfLayers(DND6_CORE, DND6_COMBAT, DND6_CHARACTERS),
  gameOfLayers(D4_CORE, D4_COMBAT, D4_CHARACTERS),
];

/** The newest edition, which new campaigns play. */
export const EDITION = 1 + LATER_EDITIONS.length;

/** The documents of the built-in games in one edition, before the schema fills in its defaults. */
export function gamesOfEdition(edition: number): Game[] {
  const games = new Map(FIRST_EDITION.map((game) => [game.id, game]));
  for (const additions of LATER_EDITIONS.slice(0, edition - 1)) {
    for (const [id, patch] of Object.entries(additions))
      games.set(id, gameOfLayers(games.get(id) ?? {}, patch));
  }
  return [...games.values()];
}
