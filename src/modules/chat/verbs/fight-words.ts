import { NONE } from '../../../rules/combat/state/prompt';
import { findNamed } from '../../../rules/kernel/names';
import { type Clause, listedClause } from '../reading/clauses';
import type { Intent } from '../reading/intent';
import { leadingWords } from '../reading/line';
import {
  difficultyClause,
  distanceClause,
  hasDifficulty,
  stakeClauses,
  targetClause,
  terrainClause,
} from '../reading/options';
import { type ChatTable, combatantFor, isInFight } from '../reading/table';
import { answering, choiceAt, isDeclining } from './answers';
import { turnCommand } from './turn-command';
import type { VerbLine } from './verb';

const LONGEST_GAME_WORD = 6;

const paceClauses = (table: ChatTable): Clause[] => [
  listedClause(table.ruleset.combat.movement.paces, (pace) => ({ pace })),
  distanceClause({ needsUnit: false }),
  terrainClause,
];

// Points come first, so that the 2 of `2 cp` is no distance.
export const readMove = turnCommand({
  operation: 'move',
  clauses: (table) => [...stakeClauses(table), ...paceClauses(table)],
});

export const readDefense = turnCommand({
  operation: 'defend',
  head: 'defense',
  asks: 'Say which defense.',
  clauses: (table) => [difficultyClause(table), targetClause(table, /on|for/)],
});

/**
 * Reads the lines that start with a word of the game's and not with a verb: an answer to the pending decision, a
 * defense or a pace. A defense with a `vs` is a check of the skill of that name.
 */
export function readFightWords(
  table: ChatTable,
  { rest: words, label }: Omit<VerbLine, 'verb'>,
): Intent | undefined {
  const { encounter } = table.fight ?? {};
  if (encounter?.status !== 'running') return undefined;
  const { defenses, movement } = table.ruleset.combat;
  const defense = leadingWords(words, LONGEST_GAME_WORD, (typed) => findNamed(defenses, typed));
  const isCheck =
    defense && defenses[defense.meaning]?.kind !== 'spell' && hasDifficulty(table, defense.rest);
  if (isCheck) return undefined;

  const choice = choiceAt(table, words);
  if (choice) return answering(table, choice.meaning, choice.rest, label);
  if (defense && isInFight(table, combatantFor(table, undefined) ?? ''))
    return encounter.pause
      ? answering(table, defense.meaning, defense.rest, label)
      : readDefense({ rest: words, label }, table);
  if (isDeclining(words)) return answering(table, NONE, '', label);
  return (
    leadingWords(words, LONGEST_GAME_WORD, (typed) => findNamed(movement.paces, typed)) &&
    readMove({ rest: words, label }, table)
  );
}
