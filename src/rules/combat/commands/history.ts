import { type FightEntry, fightEvents, type FightScene } from '../fight-scene';

/** An entry's kind is this and its command. */
export const KIND_PREFIX = 'encounter-';

/** `attack` of `encounter-attack`, and `effect-add` of `character-effect-add`. */
export const commandOf = (kind: string): string => kind.slice(kind.indexOf('-') + 1);

export interface CommandHistory {
  /** Newest first. The last may be one that has yet to be loaded. */
  readonly indexes: number[];
  readonly found: FightEntry[];
  /** The entry before them all, if there is one and the trail is whole. */
  readonly earlier: number | null;
}

/** A command and its responses, followed back from the latest of them. */
export function historyFrom(latest: number | null, { entries }: Pick<FightScene, 'entries'>): CommandHistory {
  const indexes: number[] = [];
  const found: FightEntry[] = [];
  for (let index = latest; index !== null;) {
    indexes.push(index);
    const entry = entries.get(index);
    if (!entry) break;
    found.push(entry);
    index =
      fightEvents(entry).find((event) => event.type === 'encounter-changed')?.before?.lastCommand ?? null;
    if (entry.kind !== `${KIND_PREFIX}respond`) return { indexes, found, earlier: index };
  }
  return { indexes, found, earlier: null };
}
