import { findListed, nameKey } from '../../kernel/names';
import { defined } from '../../kernel/objects';
import { type Fault, invalidFields, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import type { CharacterKind } from '../../rulesets/schema/sheet-fields';
import type { Description, GivenPoints } from '../creation/description';
import { type NewSheet, USUAL_POINTS } from '../sheet';
import { checkParts, partsOf } from './bounds';
import type { Validate } from './export/character-file';
import { type ImportFindings, quotedText, sortWarnings, type Warning, warning } from './warning';

export interface ImportOptions {
  readonly kind?: CharacterKind;
  readonly open?: boolean;
}

export interface Described {
  readonly line: number | null;
  readonly description: Description;
}

export interface Prepared {
  readonly characters: readonly Described[];
  readonly warnings: readonly Warning[];
}

/** Fills in what the source left open, and holds each character to the bounds of one that is sent by hand. */
export function prepared(
  ruleset: Ruleset,
  findings: ImportFindings,
  options: ImportOptions,
  validate: Validate,
): Prepared | Refusal {
  const tooLarge = checkParts(findings.found.reduce((sum, { character }) => sum + partsOf(character), 0));
  if (tooLarge) return tooLarge;

  const characters: Described[] = [];
  for (const [index, { character, line }] of findings.found.entries()) {
    const kind = options.kind ?? character.kind ?? 'npc';
    const points = pointsOf(ruleset, kind, character.points);
    const open = options.open ?? character.open;
    // What a source says of a creature already includes what its species gives.
    const speciesOptions = findListed(ruleset.species, character.species ?? '')?.options && false;
    const description = validate(
      defined({ freeform: true, speciesOptions, ...character, kind, open, points }),
    );
    if (isRefusal(description))
      return invalidFields(
        'invalid-character',
        faultsInSource(description, `/characters/${index}`, character.name, line),
      );
    characters.push({ line, description });
  }
  return { characters, warnings: importWarnings(findings, 'character') };
}

/** A creature whose stat block lists no points has none. Readers give every kind alike, and a sheet wants two groups. */
function pointsOf(ruleset: Ruleset, kind: CharacterKind, { other, ...given }: GivenPoints = {}): GivenPoints {
  const none = Object.keys(kind === 'npc' ? ruleset.creation.npc.points : {}).map((id) => [id, 0] as const);
  const all = Object.entries({ ...Object.fromEntries(none), ...given, ...other });
  const isUsual = ([id]: [string, unknown]): boolean => USUAL_POINTS.some((usual) => usual === id);
  const added = all.filter((entry) => !isUsual(entry));
  return {
    ...Object.fromEntries(all.filter(isUsual)),
    ...(added.length > 0 && { other: Object.fromEntries(added) }),
  };
}

/** Gathers an import's warnings, each with the name of its character or vehicle, and adds one for each namesake. */
export function importWarnings(
  { found, warnings }: ImportFindings<{ readonly name: string }>,
  of: 'character' | 'vehicle',
): Warning[] {
  const names = new Set<string>();
  const owned = found.flatMap(({ character: { name }, line, warnings: own }) => {
    const detail = `Another ${of} here is also called ${quotedText(name)}, so each answers only to its id.`;
    const all = names.has(nameKey(name)) ? [...own, warning('repeated', line, detail)] : own;
    names.add(nameKey(name));
    return all.map((one) => ({ ...one, character: name }));
  });
  return sortWarnings([...warnings, ...owned]);
}

export function lostExternalIds(described: readonly Described[], sheets: readonly NewSheet[]): Warning[] {
  return described.flatMap(({ line, description: { name, externalId } }, index) => {
    if (!externalId || sheets[index]?.externalId === externalId) return [];
    const detail = `Another ${sheets[index]?.vehicle ? 'vehicle' : 'character'} has the externalId ${quotedText(externalId)}, so this one has none.`;
    return { ...warning('repeated', line, detail), character: name };
  });
}

/**
 * The faults of one character or vehicle, in words that find it in the source.
 * @param at its place in the import, such as `/vehicles/2`
 */
export function faultsInSource(refusal: Refusal, at: string, name: string, line: number | null): Fault[] {
  const who = quotedText(name) + (line === null ? '' : ` (line ${line})`);
  return refusal.faults.map(({ pointer, detail }) => ({
    pointer: at + pointer,
    detail: `${who}: ${detail}`,
  }));
}
