import { counted, inChat } from '../../kernel/chat';
import type { Warning, WarningCode } from './warning';

/** The worst first: a number that is not on the sheet, then one that was guessed, then words. */
const BY_GRAVITY: readonly WarningCode[] = [
  'unreadable-value',
  'missing-attribute',
  'scanned-rating',
  'guessed',
  'repeated',
  'missing-name',
  'unknown-skill',
  'below-attribute',
  'unread-text',
  'skipped',
  'shortened',
];

function gravityOf({ code, detail }: Warning): number {
  const place = BY_GRAVITY.includes(code) ? BY_GRAVITY.indexOf(code) : BY_GRAVITY.length;
  // Words that were not read matter as much as a lost number if they hold a die code.
  return (code === 'unread-text' || code === 'skipped') && /\dD\b/.test(detail) ? 1.5 : place;
}

/** How many warnings an import has, and the worst of them, as sentences for a chat line. */
export function tellWarnings(warnings: readonly Warning[]): string[] {
  const told = warnings.filter(({ code }) => code !== 'more-warnings');
  const [worst] = told.toSorted((a, b) => gravityOf(a) - gravityOf(b));
  if (!worst) return [];
  const count = `${told.length < warnings.length ? 'More than ' : ''}${counted(told.length, 'warning')}`;
  const where = [worst.character, worst.line !== null && `line ${worst.line}`].filter(Boolean).join(', ');
  const about = where === '' ? '' : ` (${inChat(where)})`;
  return [`${count}${told.length > 1 ? '. The worst' : ''}${about}:`, inChat(worst.detail)];
}
