import { Problem } from '../../../platform/problems/problem';
import { NONE } from '../../../rules/combat/state/prompt';
import { BUY_DIE } from '../../../rules/combat/steps/boost';
import { DOUBLE, LIGHTEN } from '../../../rules/combat/steps/damage';
import { findNamed } from '../../../rules/kernel/names';
import type { PointEffect } from '../../../rules/rulesets/points';
import { needed, onlyClauses } from '../reading/clauses';
import { asking, type Intent } from '../reading/intent';
import { isAmong, leadingWords } from '../reading/line';
import { asClause, difficultyClause, effectOfPoint, stakeClauses } from '../reading/options';
import { type ChatTable, fightOf, isSomeone, referenceTo } from '../reading/table';
import type { ChatVerb } from './verb';

const CHOICE_OF_POINT: Partial<Record<PointEffect, string>> = {
  'extra-die': BUY_DIE,
  double: DOUBLE,
  bonus: LIGHTEN,
};
const DECLINES = ['no', 'n', NONE, 'pass', 'skip', 'decline', 'no defense'];
const LONGEST_CHOICE = 6;

export const isDeclining = (words: string): boolean => isAmong(words, DECLINES);

/** The option of the pending decision that some words mean. It knows only those that the sender is offered. */
function choiceNamed(table: ChatTable, typed: string): string | undefined {
  const { fight, ruleset } = table;
  const options = fight?.offers.flatMap(({ body }) => ('choice' in body ? String(body.choice) : [])) ?? [];
  const [only, another] = options.filter((option) => option !== NONE);
  const meant = [
    isDeclining(typed) ? NONE : undefined,
    isAmong(typed, ['yes', 'y']) && another === undefined ? only : undefined,
    findNamed(ruleset.combat.defenses, typed),
    CHOICE_OF_POINT[
      (typed.toLowerCase() === 'boost' ? 'extra-die' : effectOfPoint(ruleset, typed)) ?? 'none'
    ],
    fight?.encounter.pause?.prompt.kind === 'next' && isSomeone(table)(typed)
      ? referenceTo(table, typed)
      : undefined,
  ];
  return options.find((option) => meant.includes(option) || isAmong(typed, [option]));
}

/** Finds the option of the pending decision that a line starts with. */
export const choiceAt = (table: ChatTable, words: string) =>
  leadingWords(words, LONGEST_CHOICE, (typed) => choiceNamed(table, typed));

export function answering(table: ChatTable, choice: string, rest: string, label: string | undefined): Intent {
  const { encounter } = fightOf(table);
  const { as, ...stakes } = onlyClauses(rest, [
    ...stakeClauses(table),
    difficultyClause(table),
    asClause(table),
  ]);
  if (as !== undefined && referenceTo(table, as) !== encounter.pause?.prompt.combatant)
    throw new Problem(409, 'nothing-pending', `No decision of ${as}'s is awaited.`);
  return asking('respond', { ...stakes, pending: encounter.pause?.id, choice, label }, encounter.id);
}

export const ANSWER_VERB: ChatVerb = {
  names: ['answer', 'respond', 'choose'],
  topic: 'Fights',
  usage: ['answer <choice>'],
  does: 'Answers the question that the fight waits for. The choice alone does the same, and so do "yes" and "no".',
  read({ rest, label }, table) {
    if (!fightOf(table).encounter.pause) throw new Problem(409, 'nothing-pending', 'No decision is awaited.');
    const choice = choiceAt(table, needed(rest, 'Say which choice.'));
    return answering(table, choice?.meaning ?? rest, choice?.rest ?? '', label);
  },
};
