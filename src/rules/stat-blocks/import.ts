import { gmOnly } from '../campaigns/permission';
import { buildSheet, characterCreated } from '../characters/build';
import type { Description } from '../characters/description';
import { checkRoom, ownerFor } from '../characters/roster';
import type { NewSheet } from '../characters/sheet';
import { counted, inChat, listed } from '../chat';
import { type Fault, invalidFields, isRefusal, type Refusal } from '../refusal';
import { type Rule, SHEETS } from '../rule';
import { checkCount } from './bounds';
import { quoted } from './warning';

export interface ImportCharacters {
  /** What was read, so that a replay does not depend on how a later version reads text. */
  readonly characters: readonly {
    readonly id: string;
    readonly line: number | null;
    readonly description: Description;
  }[];
  readonly owner?: string;
}

const MOST_FAULTS = 100;
const MOST_NAMED = 5;

/** A fault of one character, in words that find it in the source. */
export function faultsOf(refusal: Refusal, index: number, name: string, line: number | null): Fault[] {
  const who = quoted(name) + (line === null ? '' : ` (line ${line})`);
  return refusal.faults.map(({ pointer, detail }) => ({
    pointer: `/characters/${index}${pointer}`,
    detail: `${who}: ${detail}`,
  }));
}

/** All of them in one entry, or none. */
export const importCharacters: Rule<ImportCharacters, readonly NewSheet[]> = {
  kind: 'character-import',
  needs: () => [SHEETS],

  check(scene, { characters, owner: typed }) {
    const owner =
      gmOnly(scene.actor, 'import characters') ?? checkCount(characters.length, '') ?? ownerFor(scene, typed);
    if (isRefusal(owner)) return owner;

    const taken = new Set([...scene.characters.values()].map(({ externalId }) => externalId));
    const sheets: NewSheet[] = [];
    const faults: Fault[] = [];
    for (const [index, { id, line, description }] of characters.entries()) {
      // A copy of a character that is still here cannot have its external id as well.
      const externalId = taken.has(description.externalId ?? null) ? null : description.externalId;
      const sheet = buildSheet(scene.ruleset, { ...description, externalId }, { id, owner });
      if (!isRefusal(sheet)) sheets.push(sheet);
      else if (faults.push(...faultsOf(sheet, index, description.name, line)) >= MOST_FAULTS) break;
    }
    if (faults.length > 0) return invalidFields('invalid-character', faults);
    return checkRoom(scene, sheets) ?? sheets;
  },

  play: ({ ruleset }, sheets, dice) => sheets.map((sheet) => characterCreated(ruleset, sheet, dice)),

  visibility: (_, sheets) => (sheets.every(({ open }) => open) ? 'public' : 'private'),

  tell({ command: { characters } }) {
    const names = characters.slice(0, MOST_NAMED).map(({ description }) => inChat(description.name));
    if (characters.length > names.length) names.push(`${characters.length - names.length} more`);
    return `Imported ${counted(characters.length, 'character')}: ${listed(names, 'and')}.`;
  },

  summarize: () => ({ text: 'The game master imported characters.', events: [] }),
};
