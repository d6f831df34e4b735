import { cutShort } from '../../../kernel/chat';
import { cut, quotedText, type Warn, type WarningCode } from '../warning';
import { hasDieCode, type Head, saysAnything } from './amounts';

/** `, with its 3D, 12`: the numbers of words that a warning quotes only the start of. */
export function withItsNumbers(words: string): string {
  const numbers = words.length > 60 ? [...new Set(words.match(/\d[\d,]{0,12}(?:D(?:\+\d)?)?(?<!,)/gi))] : [];
  const diceFirst = [...numbers.filter(hasDieCode), ...numbers.filter((number) => !hasDieCode(number))];
  return numbers.length > 0 ? `, with its ${cutShort(diceFirst, 30).join(', ')}` : '';
}

/** The notes of a vehicle or of a weapon, and the warnings about what goes there. */
export class Remarks {
  private readonly lines: string[] = [];

  /** @param place what the notes are called in a warning */
  constructor(private readonly place: string) {}

  add(words: string): void {
    this.lines.push(words);
  }

  /** Keeps words, and warns if they hold a die code, which the game master must now apply by hand. */
  note(words: string, warn: Warn): void {
    if (hasDieCode(words)) this.keep(words, warn, 'unread-text', 'no field holds its dice');
    else if (saysAnything(words)) this.add(words);
  }

  keep(words: string, warn: Warn, code: WarningCode, why: string, suggestion?: string): void {
    this.add(words);
    warn(code, `${quotedText(words)} is kept in ${this.place}: ${why}.`, suggestion);
  }

  /** The value at the start of a field. The whole field is kept if it has none, or says more. */
  take<Value>(head: Head<Value>, words: string, warn: Warn, wanted: string): Value | undefined {
    if (!head) this.keep(words, warn, 'unreadable-value', wanted);
    else if (hasDieCode(head[1])) this.keep(words, warn, 'unread-text', 'only its first value is used');
    else if (saysAnything(head[1])) this.add(words);
    return head?.[0];
  }

  joined(separator: string, most: number, warn: Warn): string {
    const text = this.lines.join(separator);
    if (text.length > most)
      warn(
        'shortened',
        `${quotedText(text.slice(most))} was cut from the end of ${this.place}${withItsNumbers(text.slice(most))}.`,
      );
    return cut(text, most);
  }
}
