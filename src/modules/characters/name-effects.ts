import type { WriteOutcome } from '../../platform/ledger/write-request';
import type { Actor } from '../../rules/kernel/campaign';
import { inChat } from '../../rules/kernel/chat';
import { isObject } from '../../rules/kernel/objects';
import { HIDDEN_EFFECT, namesKnownTo } from '../../rules/sheets/hidden-effects';
import type { Sheet } from '../../rules/sheets/sheet';

/** These hold no reasons, and are the largest parts of an answer. */
const WITHOUT_REASONS: ReadonlySet<string> = new Set([
  'character',
  'combatants',
  'available',
  'dice',
  'proof',
]);

/** Puts the names of hidden effects back in an answer, for a viewer who may read their sheets. `publicText` keeps the ids. */
export function withEffectNames<Answer>(answer: Answer, viewer: Actor, sheets: readonly Sheet[]): Answer {
  const names = namesKnownTo(viewer, sheets);
  const named = (value: unknown, key: string): unknown => {
    if (typeof value === 'string') {
      if (key === 'text')
        return value.replace(HIDDEN_EFFECT, (hidden) => inChat(names.get(hidden) ?? hidden));
      return key === 'reason' || key === 'effect' ? (names.get(value) ?? value) : value;
    }
    if (WITHOUT_REASONS.has(key)) return value;
    if (Array.isArray(value)) return value.map((item) => named(item, key));
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([field, inner]) => [field, named(inner, field)]));
  };
  return names.size === 0 ? answer : (named(answer, '') as Answer);
}

/** Applies `withEffectNames` to the answer to a command, with the sheets that its entry mentions. */
export const namingEffects =
  <Answer>(present: (outcome: WriteOutcome) => Answer) =>
  (outcome: WriteOutcome): Answer => {
    const { viewer, scene, entry, replaced } = outcome;
    const ids = new Set([
      ...entry.body.rolls.map(({ character }) => character?.id),
      ...entry.body.events.flatMap((event) => [
        'combatant' in event ? event.combatant : undefined,
        'target' in event ? event.target : undefined,
      ]),
    ]);
    const sheets = [...ids].flatMap((id) => scene.characters.get(id ?? '') ?? []);
    // An effect may be gone from its sheet by the time that its end is told.
    return withEffectNames(present(outcome), viewer, [...sheets, ...replaced]);
  };
