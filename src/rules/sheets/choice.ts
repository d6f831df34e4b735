import { counted } from '../kernel/chat';
import type { Faults } from '../kernel/faults';
import type { Ruleset } from '../rulesets/ruleset';
import type { Choice } from '../rulesets/schema/effects';
import { similarTraits, traitNamed } from './find-trait';
import type { Traits } from './traits';

/** The traits that a request names for an option, a power or an effect. */
export interface ChosenNames {
  readonly trait?: string;
  readonly traits?: readonly string[];
}

/** The ids of the traits that something asks its taker to choose. */
export function readChoice(
  ruleset: Ruleset,
  sheet: Traits,
  { name, choose }: { readonly name: string; readonly choose?: Choice },
  { trait, traits = [] }: ChosenNames,
  faults: Faults,
  at: string,
): string[] {
  const names = trait === undefined ? traits : [trait, ...traits];
  const pointer = `${at}/${trait === undefined ? 'traits' : 'trait'}`;
  if (!choose) {
    if (names.length > 0) faults.add(pointer, `${name} has no traits to choose.`);
    return [];
  }
  const { of, count = 1 } = choose;
  if (names.length !== count) {
    faults.add(pointer, `${name} needs ${counted(count, of)}, named in "traits".`);
    return [];
  }
  const ids = names.flatMap((typed) => {
    const found = traitNamed(ruleset, sheet, typed);
    if (found && (of === 'trait' || found.kind === of)) return found.id;
    const hint = found || faults.all.length > 0 ? '' : similarTraits(ruleset, typed);
    faults.add(pointer, `"${typed}" is no ${of} of this character or this game.${hint}`);
    return [];
  });
  if (new Set(ids).size < ids.length) faults.add(pointer, 'Name each trait once.');
  return ids;
}
