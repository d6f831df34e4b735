import { accepted } from '../../platform/problems/problem';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import { draftSheet } from '../../rules/sheets/creation/build';
import type { NewSheet } from '../../rules/sheets/sheet';

const sheets = new WeakMap<Ruleset, NewSheet>();

/** A sheet with nothing on it, for reading what the game lists apart from any character. */
export function nobodyIn(ruleset: Ruleset): NewSheet {
  const sheet =
    sheets.get(ruleset) ??
    accepted(draftSheet(ruleset, { name: 'Nobody', species: null }, { id: '', owner: null })).sheet;
  sheets.set(ruleset, sheet);
  return sheet;
}
