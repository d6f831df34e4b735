import type { EntryBody, Leaf } from '../../proof/entry';
import type { CommandRecord } from '../../rules/commands/command-record';
import type { PastEntry } from '../../rules/commands/scene';
import { parseRollId } from '../../rules/dice/roll-id';
import type { Ruleset } from '../../rules/rulesets/ruleset';

/** An entry as the service holds it, secrets included. Callers get it only through a view. */
export interface StoredEntry {
  readonly index: number;
  readonly leaf: Leaf;
  readonly body: EntryBody;
  readonly leafText: string;
  readonly bodyText: string;
  /** The index of the entry that published this one's commitment. */
  readonly committedIn: number | null;
  readonly ruleset: Ruleset;
  readonly otherRulesets: readonly Ruleset[];
  readonly revealed: boolean;
  readonly undone: boolean;
  /** The id of each amended roll's successor, by position. */
  readonly amendedBy: Readonly<Record<number, string>>;
}

export function commandRecordOf({ body, ruleset, otherRulesets }: StoredEntry): CommandRecord {
  const { command, events, rolls, label, actorName = null } = body;
  return { command, events, rolls, label, actorName, ruleset, otherRulesets };
}

export function pastEntryOf(entry: StoredEntry): PastEntry {
  const { index, revealed, undone, amendedBy } = entry;
  const { tag, kind, actor, visibility } = entry.body;
  const amendedIn: Record<number, number> = {};
  for (const [position, id] of Object.entries(amendedBy)) {
    const successor = parseRollId(id);
    if (successor) amendedIn[Number(position)] = successor.index;
  }
  return { ...commandRecordOf(entry), index, tag, kind, actor, visibility, revealed, undone, amendedIn };
}
