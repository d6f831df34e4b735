import type { Named } from '../../../kernel/names';
import type { Ruleset } from '../../../rulesets/ruleset';
import { Lexicon } from './lexicon';

/** The labels that a number follows, with or without a colon. The first of each is the one an export writes. */
export const NUMBER_LABELS = {
  move: ['Move', 'Movement'],
  defense: ['Defense', 'Defence'],
  hitPoints: ['Body Points', 'Hit Points', 'HP', 'BP'],
  strengthDamage: ['Strength Damage', 'Physique Damage', 'Str Damage'],
  scale: ['Scale'],
  woundLevels: ['Wound Levels'],
  funds: ['Funds'],
  money: ['Credits', 'Silver', 'Gold', 'Money'],
} as const;
export type NumberField = keyof typeof NUMBER_LABELS | 'points';

/** What the books call the usual kinds of point, whatever this game calls them. */
const POINT_LABELS = {
  character: ['Character Points', 'CP'],
  fate: ['Fate Points', 'Force Points', 'FP'],
  evil: ['Evil Points', 'Dark Side Points'],
  luck: ['Luck Points'],
  magic: ['Magic Points'],
};

/** The labels that a colon and free text follow. */
export const TEXT_LABELS = {
  name: ['Name', 'Character Name'],
  kind: ['Kind'],
  species: ['Species', 'Race'],
  vocation: ['Vocation', 'Occupation', 'Profession'],
  funds: ['Funds'],
  wound: ['Wound', 'Wound Level', 'Wound Status', 'Wounds'],
  attributes: ['Attributes', 'Abilities', 'Stats', 'Statistics', 'Game Statistics', 'Stat Block'],
  skills: ['Skills', 'Specializations'],
  gear: ['Equipment', 'Gear', 'Weapons', 'Weapon', 'Armor', 'Armour', 'Possessions', 'Inventory'],
  natural: ['Natural Abilities', 'Natural Weapons'],
  advantages: ['Advantages', 'Advantage'],
  disadvantages: ['Disadvantages', 'Disadvantage'],
  specialAbilities: ['Special Abilities', 'Special Ability'],
  options: ['Options'],
  powers: ['Powers Known'],
  personality: ['Personality', 'Personality Traits'],
  notes: ['Notes'],
  // These two have no field, and go to the notes with their label. A fact takes one line.
  fact: ['Type', 'Gender', 'Sex', 'Age', 'Height', 'Weight', 'Size', 'Force Sensitive'],
  remark: [
    'Note',
    'Description',
    'Physical Description',
    'Appearance',
    'Background',
    'Capsule',
    'Objectives',
    'Quote',
    'A Quote',
  ],
} as const;
export type TextField = keyof typeof TEXT_LABELS;

export type Keyword =
  | { readonly is: 'attribute'; readonly id: string }
  | { readonly is: 'skill'; readonly id: string; readonly attribute: string }
  | { readonly is: 'number'; readonly field: NumberField; readonly kind?: string }
  | { readonly is: 'text'; readonly field: TextField };

const entries = <Key extends string, Value>(table: Readonly<Record<Key, Value>>) =>
  Object.entries(table) as [Key, Value][];

export const namesOf = (item: Named): string[] => [item.name, ...(item.aliases ?? [])];

export const pluralOf = ({ name, plural }: Ruleset['points'][string]): string => plural ?? `${name}s`;

const built = new WeakMap<Ruleset, Lexicon<Keyword>>();

/** Every word that means something in a stat block of this game. The game's own names come before the common ones. */
export function vocabularyOf(ruleset: Ruleset): Lexicon<Keyword> {
  const known = built.get(ruleset);
  if (known) return known;

  const words = new Lexicon<Keyword>();
  const addTraits = (spellings: (id: string, item: Named) => string[]): void => {
    for (const [id, item] of entries(ruleset.attributes))
      for (const name of spellings(id, item)) words.add(name, { is: 'attribute', id });
    for (const [id, item] of entries(ruleset.skills))
      for (const name of spellings(id, item)) words.add(name, { is: 'skill', id, attribute: item.attribute });
  };
  addTraits((_, item) => namesOf(item));
  for (const [kind, point] of entries(ruleset.points))
    for (const name of [...namesOf(point), pluralOf(point)])
      words.add(name, { is: 'number', field: 'points', kind });
  for (const [kind, names] of entries(POINT_LABELS))
    for (const name of names) words.add(name, { is: 'number', field: 'points', kind });
  for (const [field, names] of entries(NUMBER_LABELS))
    for (const name of names) words.add(name, { is: 'number', field });
  for (const [field, names] of entries(TEXT_LABELS))
    for (const name of names) words.add(name, { is: 'text', field });
  // An id is the name that a trait had before house rules gave it another.
  addTraits((id) => [id]);

  built.set(ruleset, words);
  return words;
}
