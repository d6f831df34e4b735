import { counted, inChat, listed } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { gmOnly } from '../../kernel/permission';
import { type Fault, invalidFields, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { buildSheet, characterCreated } from '../../sheets/creation/build';
import { checkRoom } from '../../sheets/roster';
import type { NewSheet } from '../../sheets/sheet';
import { checkCount } from '../../sheets/stat-blocks/bounds';
import { type Described, faultsInSource } from '../../sheets/stat-blocks/prepare';
import type { Rule } from '../rule';
import { ownerFor } from './access';

interface Imported extends Described {
  readonly id: string;
}

export interface ImportCharacters {
  /** What was read, so that a replay does not depend on how a later version reads text. */
  readonly characters: readonly Imported[];
  readonly owner?: string;
}

const MAX_FAULTS = 100;
const MAX_NAMED = 5;

const built = new WeakMap<Imported, { readonly ruleset: Ruleset; readonly sheet: NewSheet | Refusal }>();

/** Builds a character's sheet, once. It needs no owner yet, because an imported description always has its `kind`. */
export function importedSheet(ruleset: Ruleset, character: Imported): NewSheet | Refusal {
  const known = built.get(character);
  if (known?.ruleset === ruleset) return known.sheet;
  const sheet = buildSheet(ruleset, character.description, { id: character.id, owner: null });
  built.set(character, { ruleset, sheet });
  return sheet;
}

/** All of them in one entry, or none. */
export const importCharacters: Rule<ImportCharacters, readonly NewSheet[]> = {
  kind: 'character-import',
  needs: () => [SHEETS],

  check(scene, { characters, owner: typed }) {
    const owner =
      gmOnly(scene.actor, 'import characters') ?? checkCount(characters.length, '') ?? ownerFor(scene, typed);
    if (isRefusal(owner)) return owner;

    const taken = new Set(
      [...scene.characters.values()].map(({ externalId, vehicle }) => (vehicle ? null : externalId)),
    );
    const sheets: NewSheet[] = [];
    const faults: Fault[] = [];
    for (const [index, character] of characters.entries()) {
      const { line, description } = character;
      const sheet = importedSheet(scene.ruleset, character);
      // A copy of a character that is still here cannot have its external id as well.
      if (!isRefusal(sheet))
        sheets.push({ ...sheet, owner, externalId: taken.has(sheet.externalId) ? null : sheet.externalId });
      else if (
        faults.push(...faultsInSource(sheet, `/characters/${index}`, description.name, line)) >= MAX_FAULTS
      )
        break;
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
