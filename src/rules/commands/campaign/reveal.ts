import { counted, inChat, listed } from '../../kernel/chat';
import { entryNeed } from '../../kernel/log';
import { gmOnly } from '../../kernel/permission';
import { conflict, notFound } from '../../kernel/refusal';
import { revealedBy } from '../events';
import type { Rule } from '../rule';
import type { Scene } from '../scene';

export const MAX_REVEALED_AT_ONCE = 2000;
const MAX_NAMED_IN_CHAT = 10;

export interface RevealCommand {
  readonly indexes: readonly number[];
}

/** An amendment shows the dice that it carries and cannot be checked without them, so their entries go with it. */
function withEarlierForms({ indexes }: RevealCommand, { entries }: Scene): number[] {
  const all = new Set(indexes);
  // A set's iterator also visits what is added on the way.
  for (const index of all) {
    for (const { amends } of entries.get(index)?.rolls ?? []) if (amends) all.add(amends.index);
  }
  return [...all];
}

/** Opens hidden entries to every member, for good. */
export const REVEAL: Rule<RevealCommand, number[]> = {
  kind: 'reveal',
  needs: (command, scene) => withEarlierForms(command, scene).map(entryNeed),
  abridge: (entry) => ({
    ...entry,
    command: null,
    events: [],
    rolls: entry.rolls.filter(({ amends }) => amends).map((roll) => ({ ...roll, modifiers: [], dice: [] })),
  }),
  check(scene, command) {
    const refusal = gmOnly(scene.actor, 'reveal an entry');
    if (refusal) return refusal;
    const absent = command.indexes.find((index) => !scene.entries.has(index));
    if (absent !== undefined) return notFound('no-such-entry', `The log has no entry ${absent}.`);

    const hidden = withEarlierForms(command, scene).filter((index) => {
      const entry = scene.entries.get(index);
      return entry && entry.visibility !== 'public' && !entry.revealed;
    });
    if (hidden.length === 0)
      return conflict('nothing-hidden', 'There is nothing to reveal: every member can already read it.');
    return hidden.sort((one, other) => one - other);
  },
  play: (_scene, indexes) => [{ type: 'entries-revealed', indexes }],
  tell: ({ events, actorName }) => tellRevealed(actorName, revealedBy(events)),
};

export function tellRevealed(actorName: string | null, indexes: readonly number[]): string {
  const what =
    indexes.length > MAX_NAMED_IN_CHAT
      ? counted(indexes.length, 'entry', 'entries')
      : `${indexes.length === 1 ? 'entry' : 'entries'} ${listed(indexes.map(String), 'and')}`;
  return `${inChat(actorName ?? 'The game master')} reveals ${what}.`;
}
