import { counted, inChat, listed } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { gmOnly } from '../../kernel/permission';
import { type Fault, invalidFields, isRefusal } from '../../kernel/refusal';
import { buildSheet, characterCreated } from '../../sheets/creation/build';
import type { Description } from '../../sheets/creation/description';
import { checkRoom } from '../../sheets/roster';
import type { NewSheet } from '../../sheets/sheet';
import { checkCount } from '../../sheets/stat-blocks/bounds';
import { characterFaults } from '../../sheets/stat-blocks/prepare';
import type { Rule } from '../rule';
import { ownerFor } from './access';

export interface ImportCharacters {
  /** What was read, so that a replay does not depend on how a later version reads text. */
  readonly characters: readonly {
    readonly id: string;
    readonly line: number | null;
    readonly description: Description;
  }[];
  readonly owner?: string;
}

const MAX_FAULTS = 100;
const MAX_NAMED = 5;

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
      else if (faults.push(...characterFaults(sheet, index, description.name, line)) >= MAX_FAULTS) break;
    }
    if (faults.length > 0) return invalidFields('invalid-character', faults);
    return checkRoom(scene, sheets) ?? sheets;
  },

  play: ({ ruleset }, sheets, dice) => sheets.map((sheet) => characterCreated(ruleset, sheet, dice)),

  visibility: (_, sheets) => (sheets.every(({ open }) => open) ? 'public' : 'private'),

  tell({ command: { characters } }) {
    const names = characters.slice(0, MAX_NAMED).map(({ description }) => inChat(description.name));
    if (characters.length > names.length) names.push(`${characters.length - names.length} more`);
    return `Imported ${counted(characters.length, 'character')}: ${listed(names, 'and')}.`;
  },

  summarize: () => ({ text: 'The game master imported characters.', events: [] }),
};
