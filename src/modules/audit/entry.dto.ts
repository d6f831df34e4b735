import { commandRecordOf, type StoredEntry } from '../../platform/ledger/log-entry';
import { listOf, PageParams } from '../../platform/http/pagination';
import { badField } from '../../platform/problems/problem';
import { Flag, Instant, Int, Json, Name, Nested, OneOf, Params, Text, View } from '../../platform/shapes';
import { RULEBOOK } from '../../rules/commands/rulebook';
import type { Actor } from '../../rules/kernel/campaign';
import { type Summary, VISIBILITIES } from '../../rules/kernel/log';
import { ChatLinesView, RollView } from '../dice/roll.view';
import { canRead, rollViews, tellEntry } from '../dice/show-rolls';

/** The largest whole number that GraphQL has. */
export const MAX_INDEX = 2 ** 31 - 1;

export const ROLL_ID = { id: ['The roll’s id.'] } as const;
export const ENTRY_INDEX = { index: ['The entry’s place in the log, from 0.', '0'] } as const;

const optional = { optional: true };
const nullable = { nullable: true };

@Params()
export class EntriesParams extends PageParams {
  @OneOf(['oldest', 'newest'], 'Which come first; `oldest` by default.', optional) order?: string;
  // In GraphQL, `after` is the connection's cursor.
  @Int('Only entries after this index, such as the last that you have seen.', {
    min: -1,
    max: MAX_INDEX,
    optional: true,
    graphqlName: 'afterIndex',
  })
  after?: number;
  @Name('Only what this member sent, by id, external id or name.', optional) member?: string;
  @Name('Only the entries of this encounter, by id or as `current`.', optional) encounter?: string;
  @Name('Only entries of this kind. Those hidden from you are left out.', optional) kind?: string;
  @Instant('Only entries from this moment on.', optional) from?: string;
  @Instant('Only entries up to this moment.', optional) to?: string;
}

/** Refuses an `after` that a log of this size has not reached. */
export function checkSeen(after: number | undefined, size: number): void {
  if (after === undefined || after < size) return;
  const detail = `The log ends at entry ${size - 1}, so nobody has seen entry ${after}.`;
  throw badField('beyond-the-log', '/after', detail);
}

@View(
  'LogEntry',
  'One command, and what came of it. While it is `hidden` from the viewer, they get its leaf and a summary.',
)
export class EntryView extends ChatLinesView {
  @Int('Its place in the log, from 0.') index!: number;
  @Instant('When it was made.') at!: string;
  @Text('The id of its sender.') member!: string;
  @OneOf(VISIBILITIES, 'Who may read it, until the game master reveals it.') visibility!: string;
  @Flag('Whether its body is kept from this viewer.') hidden!: boolean;
  @Flag('Whether the game master has opened it to every member.') revealed!: boolean;
  @Flag('Whether a later entry undid it.') undone!: boolean;
  @Text('The command; null while hidden.', nullable) kind!: string | null;
  @Text('Under `Act-As`, the member whose key was used; null while hidden.', nullable) via!: string | null;
  @Json('What happened, each as `{type, …}`. While hidden, only what is safe to show.', { list: true })
  events!: readonly object[];
  @Nested(() => RollView, 'Its rolls.', { list: true }) rolls!: RollView[];
  @Text('The leaf, as the exact text that the tree hashes.') leaf!: string;
  @Text('The body, as the exact text that `bodyHash` covers; null while hidden.', nullable) body!:
    string | null;
}

export const Entries = listOf('LogEntry', EntryView);

@View('Revealed')
export class RevealedView extends ChatLinesView {
  @Int('The index of the entry that records the reveal; the last, if it took several.') index!: number;
  @Int('The entries that every member can now read.', { list: true }) reveals!: readonly number[];
  @Flag('Whether more entries are hidden than one call reveals. If so, call again.')
  more!: boolean;
}

const NOTHING_TO_SHOW: Summary = { text: 'Something happened out of sight.', events: [] };

/** Shows an entry to a viewer, in lists and live streams alike. */
export function viewEntry(viewer: Actor, entry: StoredEntry): EntryView {
  const { body, revealed } = entry;
  const rule = RULEBOOK.get(body.kind);
  const isOpen = body.visibility === 'public' || revealed;
  const summary = (isOpen ? undefined : rule?.summarize?.(commandRecordOf(entry))) ?? NOTHING_TO_SHOW;
  const redacted: EntryView = {
    text: summary.text,
    publicText: summary.text,
    index: entry.index,
    at: body.at,
    member: body.actor,
    visibility: body.visibility,
    hidden: true,
    revealed,
    undone: entry.undone,
    kind: null,
    via: null,

    events: summary.events,
    rolls: rollViews(viewer, entry),
    leaf: entry.leafText,
    body: null,
  };
  if (!canRead(viewer, entry)) return redacted;

  const text = rule ? tellEntry(entry, rule) : `A newer release logged "${body.kind}".`;
  const { kind, via = null, events } = body;
  return {
    ...redacted,
    hidden: false,
    kind,
    via,
    text,
    publicText: isOpen ? text : summary.text,
    events,
    body: entry.bodyText,
  };
}
