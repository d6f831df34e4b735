export const VISIBILITIES = ['public', 'private', 'blind'] as const;

/** Who may read an entry: every member; its sender and the game master; the game master alone. */
export type Visibility = (typeof VISIBILITIES)[number];

/** Something that must be in the scene. The campaign, its ruleset and its members always are. */
export type Need =
  /** Every character and every unfinished encounter. */
  | { readonly kind: 'sheets' }
  /** One encounter, even an ended one. */
  | { readonly kind: 'encounter'; readonly id: string }
  | { readonly kind: 'entry'; readonly index: number }
  /** A ruleset as someone named it, which may be another than the campaign's. */
  | { readonly kind: 'ruleset'; readonly name: string };

export const SHEETS: Need = { kind: 'sheets' };

export interface Summary<Shown = never> {
  readonly text: string;
  /** Built field by field from what is safe to show, never by deleting from the real events. */
  readonly events: readonly Shown[];
}

/** Set by `evolve` each time an entry changes the thing. */
export interface Versioned {
  readonly version: number;
  readonly logIndex: number;
}

/** Events about the log itself. */
export type LogEvent =
  | { readonly type: 'entries-revealed'; readonly indexes: readonly number[] }
  | { readonly type: 'entries-undone'; readonly indexes: readonly number[] };

export const entryNeed = (index: number): Need => ({ kind: 'entry', index });
