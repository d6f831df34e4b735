import type { StoredEntry } from '../../platform/ledger/log-entry';
import type { HappeningOf } from '../../rules/combat/state/events';
import type { EntryView } from '../audit/entry.dto';
import { HIDDEN_TYPE } from './message-types';
import type { Webhook } from './webhook';

// These read only the view, so that neither a message's type nor its coming can give a secret away.

type Typed = { readonly type: string };
export type Cue = HappeningOf<'turn-started' | 'choice-asked'>;

/** Gives the type that an entry is sent under, or nothing if `types` leaves it out. */
export function messageType({ types }: Pick<Webhook, 'types'>, view: EntryView): string | undefined {
  const kind = view.kind ?? HIDDEN_TYPE;
  if (!types) return kind;
  const event = (view.events as readonly Typed[]).findLast(({ type }) => types.includes(type));
  return event?.type ?? (types.includes(kind) ? kind : undefined);
}

/** Finds the turn or the question that an entry leaves the table waiting on. */
export function cueOf(view: EntryView): Cue | undefined {
  const last = (view.events as readonly Typed[]).findLast(({ type }) =>
    ['turn-started', 'choice-asked', 'turn-ended', 'choice-made', 'encounter-ended'].includes(type),
  );
  return last?.type === 'turn-started' || last?.type === 'choice-asked' ? (last as Cue) : undefined;
}

/** Every attempt has the same id. The hash tells an entry from another that had its index before a restore. */
export const messageId = (webhook: Webhook, { index, leaf }: StoredEntry): string =>
  `msg_${webhook.id.replaceAll('-', '')}_${index}_${leaf.bodyHash.slice(0, 12)}`;
