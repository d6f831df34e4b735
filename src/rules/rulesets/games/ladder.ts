import { slug } from '../../kernel/names';
import type { CoreRulesData } from '../schema/core';

const RUNGS = ['Very Easy', 'Easy', 'Moderate', 'Difficult', 'Very Difficult', 'Heroic', 'Legendary'];

/** The usual names, from Very Easy up, for as many numbers as are given. */
export function ladder(...values: number[]): CoreRulesData['ladder'] {
  return Object.fromEntries(
    RUNGS.flatMap((name, at) =>
      values[at] === undefined ? [] : [[slug(name), { name, value: values[at] }]],
    ),
  );
}
