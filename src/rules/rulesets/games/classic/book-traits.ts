/** The ids that a book has for the traits that options and powers speak of. */
export interface BookTraits {
  readonly strength: string;
  readonly physical: readonly string[];
  readonly mental: readonly string[];
  readonly will: string;
  readonly brawling: string;
  readonly con: string;
  readonly disguise: string;
  readonly sneak: string;
  readonly swim: string;
  readonly animals: string;
  readonly languages: string;
  readonly shooting: string;
  readonly missiles: string;
}

export const ADVENTURE_BOOK: BookTraits = {
  strength: 'physique',
  physical: ['reflexes', 'coordination', 'physique'],
  mental: ['knowledge', 'perception', 'presence'],
  will: 'willpower',
  brawling: 'brawling',
  con: 'con',
  disguise: 'disguise',
  sneak: 'sneak',
  swim: 'swimming',
  animals: 'animal-handling',
  languages: 'languages',
  shooting: 'marksmanship',
  missiles: 'missile-weapons',
};

export const FANTASY_BOOK: BookTraits = {
  ...ADVENTURE_BOOK,
  physical: ['agility', 'coordination', 'physique'],
  mental: ['intellect', 'acumen', 'charisma'],
  will: 'mettle',
  brawling: 'fighting',
  con: 'bluff',
  sneak: 'stealth',
  languages: 'speaking',
  missiles: 'marksmanship',
};

export const SPACE_BOOK: BookTraits = {
  ...ADVENTURE_BOOK,
  strength: 'strength',
  physical: ['agility', 'strength', 'mechanical'],
  mental: ['knowledge', 'perception', 'technical'],
  disguise: 'con',
  swim: 'swim',
  animals: 'survival',
  shooting: 'firearms',
};
