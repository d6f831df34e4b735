import { isProblem, Problem } from '../../platform/problems/problem';
import type { ProblemCode } from '../../platform/problems/codes';
import { staleMove } from './read-line';
import { adviceOnDecision, type ChatTable } from './reading/table';

/** Matches the sentences of a refusal that speak to a program: of a route, a command or a field to send. */
const FOR_PROGRAMS =
  / (?:GET \/v1\/|[^.?]*\b(?:encounter’s|[Ss]ends?|[Gg]ive a|[Uu]se) (?:its |the )?")[^.]*\./g;

/** What someone at the keyboard can do instead. */
const ADVICE: Partial<Record<ProblemCode, string>> = {
  'no-such-character': '"party" lists the player characters.',
  'unknown-trait': '"sheet" shows what your character has.',
  'decision-pending': 'That comes first.',
  'encounter-not-started': 'The game master types "start".',
  'in-encounter': '"help fights" lists what can be done in one.',
  'invalid-healing': '"help heal" says how to write it.',
  'no-combatants': 'Bring someone in with "add <name>".',
  'already-in-encounter': 'For more of them, put a number before the name.',
};

const ABOUT_THE_REQUEST = /^\/(clientSeed|commitment|seed|entered|idempotencyKey)/;

/** Rewrites another route's refusal for whoever typed the line. Its status and its code stay. */
export function rewordRefusal(error: unknown, table: ChatTable): unknown {
  if (!isProblem(error) || error.status >= 429 || error.code === 'stale-commitment') return error;
  if (
    error.code === 'stale-version' ||
    (error.code === 'stale-move' && error.message.includes('"available"'))
  )
    return staleMove();
  if (error.faults.some(({ pointer }) => pointer === '/line' || ABOUT_THE_REQUEST.test(pointer)))
    return error;
  const advice = ADVICE[error.code];
  const decision = ['decision-pending', 'unknown-choice'].includes(error.code)
    ? adviceOnDecision(table)
    : undefined;
  const detail =
    decision ?? (advice ? `${error.message.replace(FOR_PROGRAMS, '')} ${advice}` : error.message);
  return new Problem(
    error.status,
    error.code,
    detail,
    error.faults.length > 0 ? [{ pointer: '/line', detail }] : [],
  );
}
