import { findNamed, nameKey } from '../../../kernel/names';
import { own } from '../../../kernel/objects';
import { inPips, printAmount, printRating } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import { knownSkill } from '../../find-trait';
import { COLOR_CODE } from '../text/marks';
import { NO_TRAITS } from '../traits';
import { quotedText, type Warn } from '../warning';

export const ATTRIBUTES: Readonly<Record<string, string>> = {
  agi: 'Agility',
  str: 'Strength',
  mec: 'Mechanical',
  kno: 'Knowledge',
  per: 'Perception',
  tec: 'Technical',
  met: 'Metaphysics',
};

/** Foundry counts in pips whatever the campaign does, so its numbers are written with them, for the rules to judge. */
const IN_PIPS: Pick<Ruleset, 'ratings'> = { ratings: { style: 'dice-and-pips', carry: false, sizes: [] } };

export const dieCodeOf = (pips: number): string => printRating(IN_PIPS, inPips(pips));
export const amountOf = (pips: number): string => printAmount(IN_PIPS, inPips(pips));

export const tidy = (text: string | null | undefined): string =>
  (text ?? '')
    .replace(COLOR_CODE, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** Whether a field says anything. Foundry fills the unused ones with 0 or leaves them empty. */
export const isSet = (typed: string): boolean => Number(typed) !== 0;

/** A whole number no further from 0 than `most`. An empty field is 0. */
export function wholeIn(typed: string, most: number): number | undefined {
  const number = Number(typed);
  return Number.isInteger(number) && Math.abs(number) <= most ? number : undefined;
}

/** The notes of a character or of an item. */
export class Notes {
  readonly lines: string[] = [];

  /** @param place what the notes are called in a warning */
  constructor(
    readonly warn: Warn,
    private readonly place = 'the notes',
  ) {}

  /** For what changes no roll. */
  add(words: string): void {
    this.lines.push(tidy(words));
  }

  /** For what the game master must now apply by hand. */
  keep(words: string, why: string): void {
    this.add(words);
    this.warn('unread-text', `${quotedText(tidy(words))} is kept in ${this.place}: ${why}.`);
  }
}

/** What an actor's items and effects may call its traits, and what this game calls them. */
export class TraitNames {
  private readonly skills = new Map<string, string>();
  private readonly specializations = new Map<string, string>();

  constructor(readonly ruleset: Ruleset) {}

  addSkill(name: string): void {
    this.skills.set(nameKey(name), name);
  }

  addSpecialization(skill: string, name: string): void {
    for (const typed of [name, `${skill}: ${name}`])
      this.specializations.set(nameKey(typed), `${skill}: ${name}`);
  }

  attributeId = (key: string | null | undefined): string | undefined =>
    findNamed(this.ruleset.attributes, own(ATTRIBUTES, key?.toLowerCase() ?? '') ?? key ?? '');

  attribute = (key: string | null | undefined): string | undefined =>
    own(this.ruleset.attributes, this.attributeId(key) ?? '')?.name;

  skill = (name: string): string | undefined =>
    knownSkill(this.ruleset, NO_TRAITS, name)?.name ?? this.skills.get(nameKey(name));

  /** Gives `skill: name`. Foundry finds a specialization by its name alone. */
  specialization = (name: string, skill = ''): string | undefined =>
    this.specializations.get(nameKey(`${skill}: ${name}`)) ?? this.specializations.get(nameKey(name));
}
