import type { Problem } from '../../../platform/problems/problem';
import { counted, inChat } from '../../../rules/kernel/chat';
import type { MinimalView } from '../../minimal/minimal.view';

type Line = string | false | null | undefined;

export const asLines = (...lines: Line[]): string => lines.filter(Boolean).join('\n');

/** A command's answer in words: what happened, what the table may hear of it, and how things stand. */
export function tellAnswer(answer: MinimalView): string {
  const { text, publicText, notes = [], warnings = [], encounter, character } = answer;
  const subject = encounter ?? character;
  return asLines(
    text,
    publicText !== text && `For the table: ${publicText}`,
    ...notes.map((note) => `Note: ${note}`),
    ...warnings.map(({ line, detail }) => `Warning${line === null ? '' : ` on line ${line}`}: ${detail}`),
    subject && tellNow(subject, tellNext(answer)),
  );
}

export const tellMore = ({ nextCursor }: { nextCursor: string | null }): Line =>
  nextCursor && `For more, pass "cursor": "${nextCursor}".`;

/** @param next goes on the same line, since it may be as secret */
export function tellNow({ text, publicText }: Pick<MinimalView, 'text' | 'publicText'>, next?: Line): string {
  return `Now${publicText === text ? '' : ', not for the table'}: ${text}${next ? ` ${next}` : ''}`;
}

/** What a fight waits for. Its whole list of moves would be most of the answer, so `show_fight` has that. */
export function tellNext({ status, turn, pending, available = [] }: MinimalView): Line {
  if (status !== 'running') return undefined;
  if (!pending) return turn && `${inChat(turn.name)} has ${counted(turn.actionsLeft, 'action')} left.`;
  // The options of this one question are ids, which its moves give as names.
  const choices =
    pending.kind === 'next'
      ? available.flatMap(({ text }) => /^(.+) goes next$/.exec(text)?.[1] ?? [])
      : pending.options;
  return choices.length > 0 && `Choices for fight_action respond: ${choices.join(', ')}.`;
}

/** The API's hints name routes and headers, where an assistant has tools. */
const REWORDINGS: readonly [RegExp, string][] = [
  [/GET \/v1\/(?:characters|members) lists/g, 'show_characters lists'],
  [/Send the request again with the same Idempotency-Key\./g, 'Read recent_log before you send it again.'],
  [/the encounter’s latest "available"/g, 'show_fight with "moves"'],
];

const ADVICE: Partial<Record<string, string>> = {
  'decision-pending': 'show_fight has the choices, and fight_action respond answers.',
  'several-encounters': 'show_fight lists them. Pass the id as "encounter".',
  'no-such-encounter': 'The game master sets one up with run_fight.',
  'encounter-not-started': 'The game master starts it with run_fight.',
};

export function tellProblem({ code, message, faults }: Problem): string {
  const unsaid = faults.filter(({ detail }) => !message.includes(detail));
  const told = asLines(`${message} (${code})`, ...unsaid.map(({ detail }) => detail), ADVICE[code]);
  return REWORDINGS.reduce((text, [hint, reworded]) => text.replace(hint, reworded), told);
}
