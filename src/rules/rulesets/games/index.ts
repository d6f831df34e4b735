import { mergePatch } from '../merge-patch';
import * as play from './classic/play';
import { d4Play } from './d4/play';
import { dnd6Play } from './dnd6/play';
import { quickPlay } from './quick/play';

const layered = (...layers: object[]): unknown => layers.reduce<unknown>(mergePatch, {});

const classic = [play.classicPlay];
const singleDie = [...classic, play.singleDiePlay];

/** The documents of the built-in games, before the schema fills in its defaults. */
export const GAMES: readonly unknown[] = [
  layered(...classic),
  layered(...classic, play.adventurePlay),
  layered(...classic, play.fantasyPlay),
  layered(...classic, play.spacePlay),
  layered(...classic, play.legendPlay),
  layered(...singleDie),
  layered(...singleDie, play.miniaturesPlay),
  layered(quickPlay),
  layered(dnd6Play),
  layered(d4Play),
];
