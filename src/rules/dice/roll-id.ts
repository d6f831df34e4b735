import type { RollRef } from './roll';

export interface RollId extends RollRef {
  /** Its entry's random tag. Without it, the rolls of the public log could be found by counting. */
  readonly tag: string;
}

export const rollId = ({ index, roll, tag }: RollId): string => `${index}-${roll}-${tag}`;

export function parseRollId(id: string): RollId | undefined {
  const [, index, roll, tag] = /^(0|[1-9]\d{0,8})-(0|[1-9]\d{0,5})-([\w-]{1,64})$/.exec(id) ?? [];
  return tag === undefined ? undefined : { index: Number(index), roll: Number(roll), tag };
}
