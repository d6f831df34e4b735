import type { Schemas } from '../../../client';
import { inPips, printRating, rulesetRating } from '../../../rules/rulesets/rating';
import type { Ruleset } from '../../../rules/rulesets/ruleset';

/** A character being built. Its numbers are in pips, and only the service says whether they are allowed. */
export interface SheetDraft {
  readonly name: string;
  readonly species: string;
  /** By attribute id. One that is missing is at the least that the game allows. */
  readonly attributes: Readonly<Record<string, number>>;
  /** What each skill has over its attribute, so that it follows when that changes. */
  readonly skills: readonly { readonly name: string; readonly attribute: string; readonly pips: number }[];
  readonly gear: readonly string[];
  readonly options: readonly string[];
  readonly powers: readonly string[];
}

export const EMPTY_DRAFT: SheetDraft = {
  name: '',
  species: '',
  attributes: {},
  skills: [],
  gear: [],
  options: [],
  powers: [],
};

export const attributeIn = (ruleset: Ruleset, { attributes }: SheetDraft, id: string): number =>
  attributes[id] ??
  (ruleset.attributes[id]?.extranormal ? 0 : rulesetRating(ruleset, ruleset.creation.attributeMin));

export const written = (ruleset: Ruleset, pips: number): string => printRating(ruleset, inPips(pips));

export function requestFor(
  ruleset: Ruleset,
  draft: SheetDraft,
): Schemas['CharacterInput'] & Schemas['CharacterDraftInput'] {
  const pipsOf = (id: string): number => attributeIn(ruleset, draft, id);
  const some = <Item>(items: readonly Item[]): Item[] | undefined =>
    items.length > 0 ? [...items] : undefined;
  return {
    name: draft.name.trim() || 'Unnamed',
    kind: 'pc',
    species: draft.species || undefined,
    attributes: Object.keys(ruleset.attributes)
      .filter((id) => pipsOf(id) > 0)
      .map((id) => ({ name: id, rating: written(ruleset, pipsOf(id)) })),
    skills: draft.skills
      .filter(({ pips }) => pips > 0)
      .map(({ name, attribute, pips }) => ({
        name,
        attribute,
        rating: written(ruleset, pipsOf(attribute) + pips),
      })),
    gear: some(draft.gear.map((name) => ({ name }))),
    options: some(draft.options),
    powers: some(draft.powers),
  };
}
