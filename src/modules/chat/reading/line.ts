import { inChat } from '../../../rules/kernel/chat';
import { nameKey } from '../../../rules/kernel/names';

export const CHAT_LIMITS = {
  lineLength: 500,
  /** The work of reading a line grows with the square of its words. Those of a label do not count. */
  words: 60,
  /** The words of a character's or a trait's name that are looked for at the start of a line. */
  nameWords: 8,
  macros: 50,
  macroNameLength: 32,
  macroLength: 200,
  /** Discord shows no more buttons under a message, nor choices under a field. */
  choices: 25,
  buttonLength: 80,
  /** Bounds the groups of a line-up, and the characters of an award. */
  group: 30,
} as const;

/** Says why a line cannot be read. The reader adds how its command is written. */
export class UnreadLine extends Error {}

export interface TypedLine {
  readonly words: string;
  /** What follows a `#` or a `//`. */
  readonly label: string | undefined;
}

/** `Guard #2` is a name, so a `#` before a digit starts no label. */
const QUOTE_OR_LABEL = /["“„][^"“”]*["“”]|(?<=^| )(#(?!\d)|\/\/)/g;

/** Takes off what chat systems add: a slash or an exclamation mark, and Telegram's `@bot` after a command. */
export const withoutPrefix = (line: string): string =>
  line.replace(/[\s\u0085]+/g, ' ').replace(/^ ?(?:[/!！／] ?(?:([\w-]+)@\w+)?)?/, '$1');

export function splitLabel(line: string): TypedLine {
  const mark = [...line.matchAll(QUOTE_OR_LABEL)].find(([, found]) => found !== undefined);
  if (!mark) return { words: line.trim(), label: undefined };
  const label = line.slice(mark.index + mark[0].length).trim();
  return { words: line.slice(0, mark.index).trim(), label: label || undefined };
}

export const inQuotes = (lines: readonly string[]): string[] => lines.map((line) => `"${line}"`);

export const unquoted = (name: string): string => name.replace(/^["“„](.*)["“”]$/, '$1').trim();

/** Finds the longest run of words at the start of a text that means something. */
export function leadingWords<Meaning>(
  text: string,
  most: number,
  meaningOf: (words: string) => Meaning | undefined,
): { meaning: Meaning; rest: string } | undefined {
  const words = text.split(' ', most);
  for (let count = words.length; count > 0; count--) {
    const start = words.slice(0, count).join(' ');
    const meaning = meaningOf(unquoted(start.replace(/[,:;]$/, '')));
    if (meaning !== undefined) return { meaning, rest: text.slice(start.length).trim() };
  }
  return undefined;
}

/** Turns a chat line's Markdown back into what someone would type. */
export const asTyped = (text: string): string => text.replace(/\\(.)/g, '$1').replaceAll('\u2060', '');

export const isAmong = (typed: string, names: readonly string[]): boolean =>
  names.some((name) => nameKey(name) === nameKey(typed));

/** Splits `Ash, Birch and "Salt and Pepper"` into its three names. */
export const namesIn = (list: string): string[] =>
  list
    .replace(/["“„][^"“”]*["“”]|( ?[,;&] ?(?:and )?| and | \+ )/gi, (all, mark?: string) =>
      mark ? '\n' : all,
    )
    .split('\n')
    .map((name) => name.trim())
    .filter(Boolean);

/** Turns advice in plain text into Markdown, with its quoted lines as code. */
export const inHelp = (advice: string): string =>
  advice
    .split(/"([^"`]*)"/)
    .map((part, at) => (at % 2 === 1 ? `\`${part.replace(/@/g, '@\u2060')}\`` : inChat(part)))
    .join('');
