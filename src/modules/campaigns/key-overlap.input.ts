import { Input, Int } from '../../platform/shapes';

const WEEK_IN_MINUTES = 7 * 24 * 60;

@Input('KeyOverlapInput')
export class KeyOverlapInput {
  @Int('How long the old key goes on working, so that a lost answer locks nobody out; 0 by default.', {
    optional: true,
    min: 0,
    max: WEEK_IN_MINUTES,
  })
  overlapMinutes?: number;
}

export const KEY_OVERLAPS = {
  'Keep the old key for an hour': { overlapMinutes: 60 },
  'Stop the old key at once': {},
};
