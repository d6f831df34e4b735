import { LIMITS } from '../../kernel/limits';
import { defined } from '../../kernel/objects';
import { invalid, type Refusal } from '../../kernel/refusal';
import type { Description, GearDescription } from '../creation/description';
import { cut, quotedText, type Warn } from './warning';

export function checkCount(count: number, pointer: string, of = 'characters'): Refusal | undefined {
  if (count <= LIMITS.charactersPerImport) return undefined;
  const detail = `One import takes ${LIMITS.charactersPerImport} ${of}, and this has ${count}. Send it in parts.`;
  return invalid('import-too-large', pointer, detail);
}

/** Keeps an import within what one log entry holds. */
const MAX_PARTS = 30_000;

export const partsOf = ({ skills = [], specializations = [], gear = [] }: Description): number =>
  skills.length + specializations.length + gear.length;

export function checkParts(count: number): Refusal | undefined {
  if (count <= MAX_PARTS) return undefined;
  const detail = `One import takes ${MAX_PARTS} skills and items in all. Send it in parts.`;
  return invalid('import-too-large', '/text', detail);
}

/** An advantage, or the notes on one item. */
const LONGEST_LINE = 2000;

/** A name that is too long ends at a word. */
function shortName(name: string): string {
  if (name.length <= LIMITS.nameLength) return name;
  return cut(name, LIMITS.nameLength).replace(/[,;]? [^ ]{0,30}$/, '');
}

/** The whole of a long name is kept in the item's notes. */
function fittedGear(item: GearDescription): GearDescription {
  const name = shortName(item.name);
  if (name === item.name) return item;
  return { ...item, name, notes: [item.name, item.notes].filter(Boolean).join('; ') };
}

/** Shortens the words that are longer than a sheet holds. Numbers are never changed to fit. */
export function fitted(character: Description, warn: Warn): Description {
  const within = (text: string, length: number): string => {
    if (text.length > length) warn('shortened', `${quotedText(text)} was cut to ${length} characters.`);
    return cut(text, length).trim();
  };
  const word = (text: string | null | undefined) => text && within(text, LIMITS.nameLength);
  const list = (items: readonly string[] | undefined) => items?.map((item) => within(item, LONGEST_LINE));
  return defined({
    ...character,
    name: within(character.name, LIMITS.nameLength),
    species: word(character.species),
    vocation: word(character.vocation),
    funds: word(character.funds),
    advantages: list(character.advantages),
    disadvantages: list(character.disadvantages),
    specialAbilities: list(character.specialAbilities),
    personality: list(character.personality),
    gear: character.gear
      ?.map(fittedGear)
      .map((item) => defined({ ...item, notes: item.notes && within(item.notes, LONGEST_LINE) })),
    notes: character.notes && within(character.notes, LIMITS.noteLength),
  });
}
