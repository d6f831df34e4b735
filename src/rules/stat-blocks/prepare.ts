import type { Description } from '../characters/description';
import { defined } from '../characters/faults';
import type { CharacterKind } from '../characters/sheet';
import { nameKey } from '../names';
import type { Ruleset } from '../rulesets/ruleset';
import { type Findings, inOrder, quoted, type Warning, warning } from './warning';

export interface ImportOptions {
  readonly kind?: CharacterKind;
  readonly open?: boolean;
}

export interface Prepared {
  readonly characters: readonly { readonly line: number | null; readonly description: Description }[];
  readonly warnings: readonly Warning[];
}

/** Fills in what the source left open, and names the character in each of its warnings. */
export function prepared(game: Ruleset, { found, warnings }: Findings, options: ImportOptions): Prepared {
  const names = new Set<string>();
  const all = [...warnings];
  const characters = found.map(({ character, line, warnings: own }) => {
    const key = nameKey(character.name);
    const detail = `Another character here is also called ${quoted(character.name)}, so each answers only to its id.`;
    for (const one of names.has(key) ? [...own, warning('repeated', line, detail)] : own)
      all.push({ ...one, character: character.name });
    names.add(key);

    const kind = options.kind ?? character.kind ?? 'npc';
    // A creature whose stat block lists no points has none.
    const none = Object.keys(kind === 'npc' ? game.creation.npc.points : {}).map((id) => [id, 0] as const);
    const points = { ...Object.fromEntries(none), ...character.points };
    const open = options.open ?? character.open;
    return { line, description: defined({ freeform: true, ...character, kind, open, points }) };
  });
  return { characters, warnings: inOrder(all) };
}
