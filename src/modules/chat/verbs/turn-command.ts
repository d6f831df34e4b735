import { type Clause, needed, onlyClauses, readClauses } from '../reading/clauses';
import { asking, type ChatOperation, type Intent } from '../reading/intent';
import { asClause, oneOfTwo, stakeClauses } from '../reading/options';
import { type ChatTable, combatantFor, fightOf, isGear, isSomeone, referenceTo } from '../reading/table';
import type { VerbLine } from './verb';

interface TurnCommand {
  readonly operation: ChatOperation;
  /** The field that the words after the verb go in. If it is not given, such words are refused. */
  readonly head?: string;
  /** What to ask if those words are left out. If it is not given, they are optional. */
  readonly asks?: string;
  readonly body?: object;
  readonly clauses?: (table: ChatTable) => Clause[];
}

const NAMES_SOMEONE = ['target', 'next', 'vehicle', 'mount'];

/** Reads a command of the combatant whose turn it is. */
export const turnCommand =
  ({ operation, head: field, asks, body, clauses }: TurnCommand) =>
  ({ rest, label }: Omit<VerbLine, 'verb'>, table: ChatTable): Intent => {
    const { encounter } = fightOf(table);
    const all = [...(clauses?.(table) ?? []), ...stakeClauses(table), asClause(table)];
    const isKnown = field === 'weapon' ? isGear(table) : isSomeone(table);
    const { head, fields } = field
      ? readClauses(rest, all, isKnown)
      : { head: '', fields: onlyClauses(rest, all) };
    const { as, ...more } = fields;
    const given: Record<string, unknown> = more;
    if (field) {
      const inClause = more[field];
      const named = oneOfTwo(head, typeof inClause === 'string' ? inClause : undefined);
      given[field] = (asks ? needed(named, asks) : named) || undefined;
    }
    for (const key of NAMES_SOMEONE) {
      const name = given[key];
      if (typeof name === 'string') given[key] = referenceTo(table, name);
    }
    return asking(operation, { ...body, ...given, combatant: combatantFor(table, as), label }, encounter.id);
  };
