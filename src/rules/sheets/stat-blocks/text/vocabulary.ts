import { findNamed, type Named, nameKey } from '../../../kernel/names';
import type { Ruleset } from '../../../rulesets/ruleset';
import type { NUMBER_LABEL_IDS, TEXT_LABEL_IDS } from '../../../rulesets/schema/labels';
import { isLetter, Lexicon } from './lexicon';

type NumberLabel = (typeof NUMBER_LABEL_IDS)[number];
type TextLabel = (typeof TEXT_LABEL_IDS)[number];
type Spellings = readonly [exported: string, ...others: string[]];

export const NUMBER_LABELS: Readonly<Record<NumberLabel, Spellings>> = {
  move: ['Move', 'Movement', 'Mv'],
  defense: ['Defense', 'Defence'],
  hitPoints: ['Body Points', 'Hit Points', 'HP', 'BP', 'Body Pts'],
  strengthDamage: ['Strength Damage', 'Physique Damage', 'Str Damage', 'Str Dmg'],
  scale: ['Scale'],
  woundLevels: ['Wound Levels'],
  funds: ['Funds'],
};
export type NumberField = NumberLabel | 'cash' | 'points';

/** What the books call the usual kinds of point, whatever this game calls them. */
export const POINT_LABELS = {
  character: ['Character Points', 'Character Pts', 'Char Pts', 'CP', 'CPs'],
  fate: ['Fate Points', 'Force Points', 'Fate Pts', 'Force Pts', 'FP', 'FPs'],
  evil: ['Evil Points', 'Dark Side Points', 'DSP', 'DSPs'],
  luck: ['Luck Points'],
  magic: ['Magic Points'],
};

/** The coins of other games, which stay in the notes. */
const COINS = ['Credits', 'Silver', 'Gold'];

export const TEXT_LABELS: Readonly<Record<TextLabel, Spellings>> = {
  name: ['Name', 'Character Name'],
  kind: ['Kind'],
  species: ['Species', 'Race'],
  vocation: ['Vocation', 'Occupation', 'Profession'],
  cash: ['Cash', 'Money'],
  wound: ['Wound', 'Wound Level', 'Wound Status', 'Wounds'],
  attributes: [
    'Attributes',
    'Abilities',
    'Stats',
    'Statistics',
    'Game Statistics',
    'Stat Block',
    'Attributes & Skills',
    'Attributes and Skills',
  ],
  skills: ['Skills', 'Skill', 'Specializations', 'Specialisations'],
  static: ['Static', 'Static Defenses', 'Static Defences', 'Defenses', 'Defences'],
  equipment: ['Equipment', 'Gear', 'Possessions', 'Inventory', 'Equipped With', 'Items', 'Carries'],
  weapons: ['Weapons', 'Weapon', 'Armed With'],
  armor: ['Armor', 'Armour'],
  attacks: ['Attacks', 'Attack', 'Natural Attacks'],
  natural: ['Natural Abilities', 'Natural Weapons'],
  advantages: ['Advantages', 'Advantage'],
  disadvantages: ['Disadvantages', 'Disadvantage'],
  specialAbilities: ['Special Abilities', 'Special Ability', 'Special'],
  perks: ['Perks', 'Perk'],
  complications: ['Complications', 'Complication', 'Comps', 'Comp'],
  options: ['Options'],
  powers: ['Powers Known', 'Powers', 'Spells', 'Spells Known', 'Miracles', 'Invocations', 'Force Powers'],
  personality: ['Personality', 'Personality Traits'],
  notes: ['Notes'],
  // These two have no field, and go to the notes with their label. A fact takes one line.
  fact: [
    'Type',
    ...['Gender', 'Sex', 'Age', 'Height', 'Weight', 'Size', 'Homeworld', 'Force Sensitive', 'Potency'],
    ...['Orneriness', 'Player', 'Role', 'Affiliation', 'Template', 'Template Type', 'Source'],
  ],
  remark: [
    'Note',
    ...['Description', 'Physical Description', 'Appearance', 'Background', 'Capsule', 'Objectives'],
    ...['Quote', 'A Quote', 'Story Factors'],
  ],
};
export type TextField = TextLabel | 'funds' | 'scale';

/** The lists that a sheet keeps as they were written. */
export const WRITTEN_LISTS = ['advantages', 'disadvantages', 'specialAbilities'] as const;
export type WrittenList = (typeof WRITTEN_LISTS)[number];

/** After the label of such a list, this keeps the reader from making options or gear of it. */
export const TEXT_ONLY = '(text only)';

/** The id of the attribute in "all attributes 2D", and in "all other attributes 2D". */
export const EVERY = '*';
export const EVERY_OTHER = '*other';

export type Keyword =
  | { readonly is: 'attribute'; readonly id: string; readonly abbreviated?: boolean }
  | { readonly is: 'skill'; readonly id: string; readonly attribute: string }
  | { readonly is: 'number'; readonly field: NumberField; readonly kind?: string }
  | { readonly is: 'text'; readonly field: TextField; readonly textOnly?: boolean };

const entries = <Key extends string, Value>(table: Readonly<Record<Key, Value>>) =>
  Object.entries(table) as [Key, Value][];

export const namesOf = (item: Partial<Named> = {}): string[] => [item.name ?? [], item.aliases ?? []].flat();

export const pluralOf = ({ name, plural }: { name: string; plural?: string }): string => plural ?? `${name}s`;

/** What an export calls a field. */
export const labelOf = ({ labels }: Ruleset, id: NumberLabel | TextLabel, usual?: string): string =>
  labels?.[id]?.name ?? usual ?? { ...NUMBER_LABELS, ...TEXT_LABELS }[id][0];

/** `Agi`, `Agil` and `AGL` for Agility. */
export function abbreviationsOf(name: string): string[] {
  const key = nameKey(name);
  const consonants = key.charAt(0) + key.slice(1).replace(/[aeiouy]/g, '');
  const forms = [3, 4, 5].map((length) => key.slice(0, length)).concat(consonants.slice(0, 3));
  return [...new Set(forms)].filter((form) => form.length >= 3 && form !== key);
}

const phrases = (starts: readonly string[]): string[] =>
  starts.flatMap((start) =>
    ['attributes', 'stats', 'abilities', 'attributes and skills'].flatMap((noun) =>
      ['', 'are', 'at', 'are at'].map((verb) => `${start} ${noun} ${verb}`),
    ),
  );

const built = new WeakMap<Ruleset, Lexicon<Keyword>>();

/** Every word that means something in a stat block of this game. The game's own names come before the common ones. */
export function vocabularyOf(ruleset: Ruleset): Lexicon<Keyword> {
  const known = built.get(ruleset);
  if (known) return known;

  const words = new Lexicon<Keyword>();
  const add = (names: readonly string[], meaning: Keyword): void => {
    for (const name of names) words.add(name, meaning);
  };
  const addTraits = (spellings: (id: string, item: Named) => string[]): void => {
    for (const [id, item] of entries(ruleset.attributes)) add(spellings(id, item), { is: 'attribute', id });
    for (const [id, item] of entries(ruleset.skills))
      add(spellings(id, item), { is: 'skill', id, attribute: item.attribute });
  };
  const addLabels = (spellings: (id: NumberLabel | TextLabel) => readonly string[]): void => {
    for (const field of [...entries(NUMBER_LABELS).map(([id]) => id), 'cash' as const])
      add(spellings(field), { is: 'number', field });
    for (const field of [...entries(TEXT_LABELS).map(([id]) => id), 'funds' as const, 'scale' as const])
      add(spellings(field), { is: 'text', field });
    for (const field of WRITTEN_LISTS)
      for (const name of spellings(field))
        add([`${name} ${TEXT_ONLY}`], { is: 'text', field, textOnly: true });
  };

  addTraits((_, item) => namesOf(item));
  for (const [kind, point] of entries(ruleset.points))
    add([...namesOf(point), pluralOf(point)], { is: 'number', field: 'points', kind });
  addLabels((id) => namesOf(ruleset.labels?.[id]));
  for (const [kind, coin] of entries(ruleset.money?.coins ?? {}))
    add([coin.name, pluralOf(coin)], { is: 'number', field: 'cash', kind });
  add(COINS, { is: 'number', field: 'cash', kind: '' });
  for (const [kind, names] of entries(POINT_LABELS)) add(names, { is: 'number', field: 'points', kind });
  addLabels((id) => ({ ...NUMBER_LABELS, ...TEXT_LABELS })[id]);
  add([...namesOf(ruleset.labels?.allAttributes), ...phrases(['all']), 'Attributes: all', 'Stats: all'], {
    is: 'attribute',
    id: EVERY,
  });
  add(phrases(['all other', 'other', 'remaining']), { is: 'attribute', id: EVERY_OTHER });
  // An id is the name that a trait had before house rules gave it another.
  addTraits((id) => [id]);
  for (const [form, id] of unambiguousAbbreviations(ruleset))
    add([form], { is: 'attribute', id, abbreviated: true });

  built.set(ruleset, words);
  return words;
}

/** "Bra" could be Brain or Brawn, and "tech" may be a skill. */
function unambiguousAbbreviations({ attributes, skills }: Ruleset): [form: string, id: string][] {
  const owners = new Map<string, string | null>();
  for (const [id, attribute] of entries(attributes))
    for (const form of namesOf(attribute).flatMap(abbreviationsOf))
      owners.set(form, owners.has(form) && owners.get(form) !== id ? null : id);
  return [...owners].flatMap(([form, id]) =>
    id === null || (findNamed(attributes, form) ?? findNamed(skills, form)) ? [] : [[form, id]],
  );
}

/** What these words mean as a whole. */
export const keywordsFor = (ruleset: Ruleset, words: string): Keyword[] =>
  vocabularyOf(ruleset)
    .at(words, 0)
    .flatMap(({ meaning, end }) => (end === words.length ? meaning : []));

/** The game's own name for an attribute or a listed skill. */
export function traitNameOf({ attributes, skills }: Ruleset, term: Keyword | undefined): string | undefined {
  if (term?.is === 'attribute') return attributes[term.id]?.name;
  return term?.is === 'skill' ? skills[term.id]?.name : undefined;
}

/** The attributes or the listed skills that a sentence names in full, each once. */
export function traitsNamedIn(ruleset: Ruleset, sentence: string, kind: 'attribute' | 'skill'): string[] {
  const names = new Set<string>();
  for (let at = 0; at < sentence.length; at++) {
    if (isLetter(sentence[at - 1]) || !isLetter(sentence[at])) continue;
    const match = vocabularyOf(ruleset)
      .at(sentence, at)
      .find(
        ({ meaning, end }) => meaning.is === kind && !('abbreviated' in meaning) && !isLetter(sentence[end]),
      );
    const name = traitNameOf(ruleset, match?.meaning);
    if (name !== undefined) names.add(name);
    at = match?.end ?? at;
  }
  return [...names];
}
