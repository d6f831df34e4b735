import { type Adjustment, adjustments, asFlat } from '../dice/adjustments';
import { cutShort, listed } from '../kernel/chat';
import { findListed } from '../kernel/names';
import { invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { allOf } from '../kernel/results';
import { type Effect, modifying } from '../rulesets/effect';
import { inDice, inPips } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { NamedSituation } from '../rulesets/schema/situations';
import { effectsOn } from './effects';
import { findAttribute, findTrait } from './find-trait';
import type { NewSheet } from './sheet';
import { attributeTrait, type Trait } from './traits';

/** What a request says of a roll's trait and its circumstances. */
export interface TaskFields {
  readonly trait: string;
  /** Places a skill that the game does not list, or tells two of one name apart. */
  readonly attribute?: string;
  /** The attribute that a skill's own dice are added to, in place of its usual one. */
  readonly basedOn?: string;
  readonly situations?: readonly string[];
}

/** A trait, and what its circumstances do to the roll and to the difficulty. */
export interface Task {
  readonly trait: Trait;
  readonly effects: readonly Effect[];
  readonly harder: readonly Adjustment[];
  /** The usual difficulty, if it is an attempt to sway someone. */
  readonly interaction: number | undefined;
}

/** @param other whom it is aimed at */
export function readTask(
  ruleset: Ruleset,
  sheet: NewSheet,
  fields: TaskFields,
  other?: NewSheet,
): Task | Refusal {
  const found = findTrait(ruleset, sheet, fields.trait, fields.attribute);
  if (isRefusal(found)) return found;
  const trait = fields.basedOn === undefined ? found : rebased(ruleset, sheet, found, fields.basedOn);
  return isRefusal(trait) ? trait : taskOf(ruleset, sheet, trait, fields.situations, other);
}

export function taskOf(
  ruleset: Ruleset,
  sheet: NewSheet,
  trait: Trait,
  names: readonly string[] = [],
  other?: NewSheet,
): Task | Refusal {
  const named = readSituations(ruleset, names);
  if (isRefusal(named)) return named;
  const skill = trait.skill ?? trait.id;
  const isTrained = trait.learned || sheet.skills.some(({ id }) => id === skill);
  const situations = named.filter(
    ({ untrainedBut }) => !untrainedBut || !(isTrained || untrainedBut.includes(skill)),
  );
  const interaction = situations.find((one) => one.interaction !== undefined)?.interaction;
  const resolve =
    other && interaction !== undefined
      ? adjustments('influence', { effects: effectsOn(ruleset, other) })
      : [];
  return {
    trait,
    effects: diceIn(situations),
    harder: [...difficultiesIn(situations), ...resolve.map((adjustment) => asFlat(ruleset, adjustment))],
    interaction,
  };
}

export const diceIn = (situations: readonly NamedSituation[]): Effect[] =>
  situations.flatMap(({ name, dice }) => (dice ? modifying(name, 'roll', { rating: inDice(dice) }) : []));

export const difficultiesIn = (situations: readonly NamedSituation[]): Adjustment[] =>
  situations.flatMap(({ name, difficulty }) => (difficulty ? { flat: difficulty, reason: name } : []));

function rebased(ruleset: Ruleset, sheet: NewSheet, trait: Trait, typed: string): Trait | Refusal {
  const attribute = findAttribute(ruleset, typed, '/basedOn');
  if (isRefusal(attribute)) return attribute;
  if (trait.kind === 'attribute')
    return invalid(
      'unknown-trait',
      '/basedOn',
      `${trait.name} is no skill. Roll the other attribute as the "trait".`,
    );
  const [usual, other] = [
    attributeTrait(ruleset, sheet, trait.attribute),
    attributeTrait(ruleset, sheet, attribute),
  ];
  const rating = inPips(Math.max(0, trait.rating - usual.rating) + other.rating);
  return { ...trait, name: `${trait.name} on ${other.name}`, attribute, rating };
}

export function readSituations(
  { name: game, situations = {} }: Pick<Ruleset, 'name' | 'situations'>,
  names: readonly string[] = [],
): NamedSituation[] | Refusal {
  const choices = cutShort(Object.keys(situations).sort(), 30);
  const instead = choices.length > 0 ? `Choose ${listed(choices, 'or')}.` : 'Give "modifiers" instead.';
  const found = allOf(
    names.map(
      (typed, at) =>
        findListed(situations, typed) ??
        invalid(
          'unknown-situation',
          `/situations/${at}`,
          `${game} lists no situation "${typed}". ${instead}`,
        ),
    ),
  );
  if (isRefusal(found)) return found;
  for (const [at, { id, name, group = id }] of found.entries()) {
    const rival = found.slice(0, at).find((one) => (one.group ?? one.id) === group);
    if (rival)
      return invalid(
        'unknown-situation',
        `/situations/${at}`,
        `"${name}" does not go with "${rival.name}". Name one of them.`,
      );
  }
  return found;
}

/** In a contest there is no difficulty, so what would raise it comes off the total. */
export const contestEffects = ({ effects, harder }: Pick<Task, 'effects' | 'harder'>): Effect[] => [
  ...effects,
  ...harder.map(({ flat = 0, reason }) => modifying(reason, 'roll', { flat: 0 - flat })),
];

const OF_A_SHEET = ['trait', 'attribute', 'basedOn', 'situations', 'using'] as const;

/** Refuses a roll that has neither dice nor a sheet, or parts of both. @param isOwnGame whether it is of the campaign's game */
export function checkDiceOrSheet(
  fields: Partial<Record<'dice' | 'character' | (typeof OF_A_SHEET)[number], unknown>>,
  isOwnGame: boolean,
): Refusal | undefined {
  const refuse = (field: string, detail: string): Refusal => invalid('dice-or-sheet', `/${field}`, detail);
  const either = 'Give either "dice", or a "character" and a "trait".';
  if (fields.dice === undefined && fields.character === undefined)
    return invalid('invalid-request', '/dice', either);
  if (fields.dice !== undefined && fields.character !== undefined) return refuse('dice', either);
  if (fields.character === undefined) {
    const stray = OF_A_SHEET.find((field) => fields[field] !== undefined);
    return stray && refuse(stray, `"${stray}" goes with a "character", and not with "dice".`);
  }
  if (!isOwnGame)
    return refuse('character', 'A character rolls in its campaign’s own game. Leave "ruleset" out.');
  return fields.trait === undefined
    ? refuse('trait', 'Name the "trait" that the character rolls.')
    : undefined;
}
