import type { Intent } from '../reading/intent';
import type { ChatTable } from '../reading/table';

export const HELP_TOPICS = ['Dice', 'Characters', 'Fights', 'Game master', 'Yours'] as const;

/** The kinds of name that can be completed. */
export type NameKind =
  'trait' | 'someone' | 'combatant' | 'power' | 'template' | 'gear' | 'goods' | 'macro' | 'verb' | 'effect';

/** A command that a line can start with. */
export interface ChatVerb {
  /** Help shows the first. The others mean the same. */
  readonly names: readonly [string, ...string[]];
  readonly topic: (typeof HELP_TOPICS)[number];
  /** The ways to write it, the usual one first. */
  readonly usage: readonly [string, ...string[]];
  readonly does: string;
  /** What is named right after it. */
  readonly takes?: NameKind;
  read(line: VerbLine, table: ChatTable): Intent | Promise<Intent>;
}

export interface VerbLine {
  /** The one of its `names` that was typed. */
  readonly verb: string;
  /** The words after it. */
  readonly rest: string;
  readonly label: string | undefined;
}
