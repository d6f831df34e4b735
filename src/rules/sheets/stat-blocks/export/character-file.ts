import { z } from 'zod';
import { LIMITS } from '../../../kernel/limits';
import { findNamed } from '../../../kernel/names';
import { defined, own } from '../../../kernel/objects';
import { invalid, isRefusal, type Refusal } from '../../../kernel/refusal';
import { printRating } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import { trackOf } from '../../../rulesets/wound-track';
import type { ChosenNames } from '../../choice';
import { describeSheet } from '../../creation/describe';
import type { Description, SheetEdit } from '../../creation/description';
import type { ModifierDescription } from '../../modifiers';
import { fundsWritten } from '../../money/funds';
import type { NewSheet } from '../../sheet';
import { isExtranormal } from '../../traits';
import { checkCount } from '../bounds';
import { checkFit } from '../fit';
import { cut, type FoundCharacter, type ImportFindings, quotedText, type Warning, warning } from '../warning';

const CHARACTER_FILE = 'wild-die-characters/1';

export interface CharacterFile {
  readonly format: typeof CHARACTER_FILE;
  readonly ruleset: string;
  /** The id behind each trait's name that the file uses, for a campaign that calls the trait something else. */
  readonly traitIds: Readonly<Record<string, string>>;
  readonly characters: readonly Description[];
}

/** Checks the shape and the bounds of what a file says is a character. */
export type Validate = (character: unknown) => Description | Refusal;

/** The description without the extranormal attributes that have no dice, which another game may lack. */
export function portableDescription(ruleset: Ruleset, sheet: NewSheet): Description {
  const description = describeSheet(ruleset, sheet);
  const used = new Set([...sheet.skills, ...sheet.specializations].map(({ attribute }) => attribute));
  const attributes = description.attributes?.filter(({ name }) => {
    const id = findNamed(ruleset.attributes, name) ?? '';
    return !isExtranormal(ruleset, id) || Object.hasOwn(sheet.attributes, id) || used.has(id);
  });
  return { ...description, attributes, ...fundsDescribed(ruleset, sheet) };
}

/** An import rates Funds by their text, which a player may have written without its being what is rolled. */
function fundsDescribed(ruleset: Ruleset, sheet: NewSheet): SheetEdit {
  const { funds, fundsRating = null, notes } = sheet;
  const written = fundsWritten(ruleset, sheet, funds) ?? null;
  if (written === fundsRating || !ruleset.money?.funds) return {};
  const words = funds === null ? [] : [`Funds were written as ${funds}.`];
  return {
    funds: fundsRating === null ? null : printRating(ruleset, fundsRating),
    notes: cut([notes, ...words].filter(Boolean).join('\n'), LIMITS.noteLength),
  };
}

export function characterFile(ruleset: Ruleset, sheet: NewSheet): CharacterFile {
  // The log's own fields are no part of a character.
  const { version, logIndex, ...character } = portableDescription(ruleset, sheet) as Description &
    Record<string, unknown>;
  const used = new Set<string>();
  renamed(character, (name) => (used.add(name), name));
  const traits = [...Object.entries(ruleset.skills), ...Object.entries(ruleset.attributes)];
  const traitIds = Object.fromEntries(
    traits.filter(([, { name }]) => used.has(name)).map(([id, { name }]) => [name, id]),
  );
  return { format: CHARACTER_FILE, ruleset: ruleset.id, traitIds, characters: [character] };
}

const envelope = z.object({
  format: z.literal(CHARACTER_FILE),
  traitIds: z.record(z.string(), z.string()).default({}),
  characters: z.array(z.unknown()).min(1),
});

export function readCharacterFile(
  ruleset: Ruleset,
  file: unknown,
  validate: Validate,
): ImportFindings | Refusal {
  const parsed = envelope.safeParse(file);
  if (!parsed.success) {
    const field = String(parsed.error.issues[0]?.path[0] ?? 'format');
    const detail = `The file's "${field}" is not as an export writes it. This version reads "${CHARACTER_FILE}", with a list of "characters".`;
    return invalid('invalid-export', `/${field}`, detail);
  }
  const { traitIds, characters } = parsed.data;
  const tooMany = checkCount(characters.length, '/characters');
  if (tooMany) return tooMany;

  const here = (name: string, traits: Readonly<Record<string, { name: string }>>): string =>
    own(traits, own(traitIds, name) ?? '')?.name ?? name;
  const found: FoundCharacter[] = [];
  for (const [index, value] of characters.entries()) {
    const valid = validate(value);
    if (isRefusal(valid)) return valid.under(`/characters/${index}`);
    const character = renamed(valid, (name, kind) => here(name, ruleset[kind]));
    const stranger = checkFit(
      ruleset,
      character.attributes ?? [],
      quotedText(character.name),
      `/characters/${index}`,
    );
    if (stranger) return stranger;
    found.push(withHealthFor(ruleset, character));
  }
  return { found, warnings: [] };
}

/** Lost hit points mean nothing where wounds are levels. The level that they came to is kept. */
function withHealthFor(ruleset: Ruleset, character: Description): FoundCharacter {
  const { hitPoints, ...health } = character.health ?? {};
  const species = findNamed(ruleset.species, character.species ?? '') ?? null;
  if (hitPoints === undefined || trackOf(ruleset, { species }).countsPoints)
    return { character, line: null, warnings: [] };
  const detail = `This campaign counts wound levels, so the ${hitPoints} hit points left became a level.`;
  const warnings: Warning[] =
    hitPoints === character.stats?.hitPoints ? [] : [warning('skipped', null, detail)];
  return { character: { ...character, health }, line: null, warnings };
}

/** The same character, with every name of an attribute or a skill passed through a function. */
function renamed(
  character: Description,
  rename: (name: string, kind: 'attributes' | 'skills') => string,
): Description {
  const attribute = (name: string | undefined) => name && rename(name, 'attributes');
  const skill = (name: string): string => name.replace(/^[^:]+/, (first) => rename(first, 'skills'));
  const trait = (name: string): string => skill(rename(name, 'attributes'));
  const withTraits = <Part extends ChosenNames>(part: Part): Part =>
    defined({ ...part, trait: part.trait && trait(part.trait), traits: part.traits?.map(trait) });
  const modifier = (one: ModifierDescription): ModifierDescription =>
    withTraits({ ...one, diceOf: one.diceOf && trait(one.diceOf) });
  return defined({
    ...character,
    attributes: character.attributes?.map((one) => ({ ...one, name: rename(one.name, 'attributes') })),
    capped: character.capped?.map((name) => rename(name, 'attributes')),
    skills: character.skills?.map((one) =>
      defined({ ...one, name: skill(one.name), attribute: attribute(one.attribute) }),
    ),
    specializations: character.specializations?.map((one) =>
      defined({ ...one, skill: skill(one.skill), attribute: attribute(one.attribute) }),
    ),
    options: character.options?.map(withTraits),
    effects: character.effects?.map((one) => defined({ ...one, modifiers: one.modifiers?.map(modifier) })),
    gear: character.gear?.map((item) =>
      defined({
        ...item,
        skill: item.skill && skill(item.skill),
        attribute: attribute(item.attribute),
        bonuses: item.bonuses?.map((one) => ({ ...one, trait: trait(one.trait) })),
        modifiers: item.modifiers?.map(modifier),
      }),
    ),
  });
}
