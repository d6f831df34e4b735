const WORD_JOINER = '\u2060';
const HARMLESS = /^[a-z\d][a-z\d ]*$/i;

/**
 * Makes someone's own words safe inside a chat line: one line, no Markdown or HTML, and no mention that pings.
 * Ordinary names and labels come out unchanged.
 */
export function inChat(words: string): string {
  if (HARMLESS.test(words)) return words;
  return words
    .replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .replace(/[\\*_~`|[\]]|^[#-]/g, '\\$&')
    .replaceAll('<', '‹')
    .replaceAll('>', '›')
    .replaceAll('@', `@${WORD_JOINER}`);
}

/** `1 die`, `3 dice`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `a`, `a or b`, `a, b or c`. */
export function listed(items: readonly string[], conjunction: 'and' | 'or'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}

export function cutShort(items: readonly string[], most: number): readonly string[] {
  return items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : items;
}
