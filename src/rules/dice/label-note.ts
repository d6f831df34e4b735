import { listed } from '../kernel/chat';
import type { RollSpec } from './roll';

const NOTE = /^(.+ (?:was|were) taken as part of the label), and changed nothing\./;
const MAX_QUOTED = 3;

/** The note for numbers that someone may have meant as dice, a bonus or a difficulty. */
export function labelNote(numbers: readonly string[]): string {
  const shown = numbers.length > MAX_QUOTED ? [...numbers.slice(0, MAX_QUOTED), 'others'] : numbers;
  const subject = `${listed(shown, 'and')} ${numbers.length > 1 ? 'were' : 'was'}`;
  return `${subject} taken as part of the label, and changed nothing. A bonus goes before the label, a difficulty in a check, and another roll in a batch. Start the label with # to say that it is one.`;
}

/** `+3 was taken as part of the label`, if the roll has that note. */
export const tellLabelNote = ({ notes = [] }: RollSpec): string | undefined =>
  notes.map((note) => NOTE.exec(note)?.[1]).find(Boolean);
