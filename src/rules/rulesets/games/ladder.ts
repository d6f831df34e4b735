import { slug } from '../../names';
import type { PlayData } from '../schema/play';

const RUNGS = ['Very Easy', 'Easy', 'Moderate', 'Difficult', 'Very Difficult', 'Heroic', 'Legendary'];

/** The usual names, from Very Easy up, for as many numbers as are given. */
export function ladder(...values: number[]): PlayData['ladder'] {
  return Object.fromEntries(
    RUNGS.flatMap((name, at) =>
      values[at] === undefined ? [] : [[slug(name), { name, value: values[at] }]],
    ),
  );
}
