import { mergePatch } from '../merge-patch';
import { D4_CHARACTERS } from './d4/characters';
import { D4_COMBAT } from './d4/combat';
import { d4Play } from './d4/core';
import { DND6_CHARACTERS } from './dnd6/characters';
import { DND6_COMBAT } from './dnd6/combat';
import { dnd6Play } from './dnd6/core';
import { QUICK_CHARACTERS } from './quick/characters';
import { QUICK_COMBAT } from './quick/combat';
import { quickPlay } from './quick/core';
import * as characters from './classic/characters';
import * as combat from './classic/combat';
import * as play from './classic/core';

/** Each layer is a merge patch on those before it. */
const layered = (...layers: object[]): unknown => layers.reduce<unknown>(mergePatch, {});

const classic = [play.classicPlay, combat.CLASSIC_COMBAT];
const singleDie = [
  ...classic,
  play.singleDiePlay,
  combat.SINGLE_DIE_COMBAT,
  characters.SINGLE_DIE_CHARACTERS,
];

/** The documents of the built-in games, before the schema fills in its defaults. */
export const GAMES: readonly unknown[] = [
  layered(...classic, characters.CLASSIC_CHARACTERS),
  layered(...classic, play.adventurePlay, characters.CLASSIC_CHARACTERS),
  layered(...classic, play.fantasyPlay, combat.FANTASY_COMBAT, characters.FANTASY_CHARACTERS),
  layered(...classic, play.spacePlay, combat.SPACE_COMBAT, characters.SPACE_CHARACTERS),
  layered(...classic, play.legendPlay, combat.LEGEND_COMBAT, characters.LEGEND_CHARACTERS),
  layered(...singleDie),
  layered(...singleDie, play.miniaturesPlay),
  layered(quickPlay, QUICK_COMBAT, QUICK_CHARACTERS),
  layered(dnd6Play, DND6_COMBAT, DND6_CHARACTERS),
  layered(d4Play, D4_COMBAT, D4_CHARACTERS),
];
