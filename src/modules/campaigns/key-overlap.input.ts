import { Input, Int } from '../../platform/shapes';

const WEEK_IN_MINUTES = 7 * 24 * 60;

@Input('KeyOverlapInput')
export class KeyOverlapInput {
  @Int(
    'How long the old key goes on working; 0 by default. If the answer is lost, ask again in that time with the old key and a new `Idempotency-Key`.',
    {
      optional: true,
      min: 0,
      max: WEEK_IN_MINUTES,
    },
  )
  overlapMinutes?: number;
}

export const KEY_OVERLAPS = {
  'Keep the old key for an hour': { overlapMinutes: 60 },
  'Stop the old key at once': {},
};
