/**
 * The marks of Markdown, AsciiDoc, reStructuredText, wikis and HTML. Every repetition in these patterns is bounded
 * or cannot fail, so that no line takes more than linear time.
 */

export interface Unmarked {
  readonly text: string;
  /** Its level, from 1. Other lines have 0. */
  readonly heading: number;
  readonly bullet: boolean;
  /** How the whole of it is set, or `lead` if only its first sentence is bold. */
  readonly emphasis?: 'italic' | 'bold' | 'lead';
}

/** A character after a backslash moves to a private-use block, where it means nothing to the reader. */
const MASK = 0xe000;
const masked = (character: string): string => String.fromCharCode(MASK + character.charCodeAt(0));

export const unmasked = (text: string): string =>
  text.replace(/[\ue000-\ue07f]/g, (mask) => String.fromCharCode(mask.charCodeAt(0) - MASK));

const ENTITIES = new Map(
  Object.entries({
    ...{ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', shy: '', hellip: '…', minus: '-' },
    ...{ ndash: '–', mdash: '—', lsquo: '‘', rsquo: '’', ldquo: '“', rdquo: '”' },
  }),
);

function entity(whole: string, name: string): string {
  if (!name.startsWith('#')) return ENTITIES.get(name.toLowerCase()) ?? whole;
  const point = Number(`0${name.slice(1)}`);
  return point >= 32 && point < 0xd800 ? String.fromCharCode(point) : whole;
}

export const withoutHtml = (text: string): string =>
  text
    .replace(/<\/?(?:br|p|li|tr|td|div|h[1-6])\b[^<>]{0,1000}>/gi, ' ')
    .replace(/<\/?(?:[abiu]|em|strong|span|small|su[bp]|[uo]l|table|tbody|img)\b[^<>]{0,1000}>/gi, '')
    .replace(/&(#x?[\da-f]{1,6}|[a-z]{2,6});/gi, entity);

export const COLOR_CODE = /\p{Cc}\[[\d;]{0,20}m/gu;

/** Undoes what typesetting did: ligatures, full-width forms, invisible characters, and dashes that are hyphens. */
function plain(line: string): string {
  return line
    .replace(/\u00ad\s{0,9}$/, '-')
    .replace(COLOR_CODE, '')
    .replace(/[\ue000-\ue07f]|(?!\u200d)\p{Cf}/gu, '')
    .replace(/(?<=[\p{L}\p{N}])\u200d/gu, '')
    .replace(/\p{M}{9,}/gu, (marks) => Array.from(marks).slice(0, 8).join(''))
    .normalize('NFC')
    .replace(/[\ufb00-\ufb06\uff01-\uff5e\u2044]/g, (form) => form.normalize('NFKC').replace('\u2044', '/'))
    .replace(/[\u2010-\u2012\u2212]|\u2013(?=\S)|(?<=\p{L})[\u2013\u2014]$|\u2014(?=\d)/gu, '-')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** A rule, a fence, a block attribute or a comment: nothing to read. */
const FURNITURE =
  /^(?:[-=~^*_+#'".|: ]{3,}$|\+$|\|=|(?:```|~~~)\w{0,20}$|\[[[.#%]|\[\w{1,20}(?:[=,].{0,200})?\]$|\/\/|\.\. |\.[a-z]{2}$|<!--|:[\w-]{1,40}:(?: |$))/;

/** AsciiDoc ends a line with " +", and so does a rating that was broken across lines. */
const HARD_BREAK = /(?<!\d ?d|damage|value) \+$|\\$/i;

export const isUnderline = (line: string): boolean => /^ {0,3}(?:={3,}|-{3,}|~{3,}|\^{3,})\s*$/.test(line);

/** Bullets and ornaments. A PDF's symbol fonts come out as characters for private use. */
const GLYPH =
  '[•‣⁃∙·→⇒\u25a0-\u25ff\u2605\u2606\u2660-\u2667\u2713-\u2767\u2794-\u27bf\u2b1b-\u2b2f\uf000-\uf8ff\ufffd]';
const GLYPHS = `(?:${GLYPH}\ufe0f? ?){1,5}`;
const BULLET = new RegExp(String.raw`^(?:(?:[-–—]|\*{1,3}) |\+ (?!\d)|${GLYPHS})`);
const ORNAMENTS = new RegExp(`^${GLYPHS}| ${GLYPHS}$`, 'g');

export const withoutOrnaments = (name: string): string => name.replace(ORNAMENTS, '');

function emphasisOf(line: string): Unmarked['emphasis'] {
  if (/^(?:\*\*[^*]+\*\*|__[^_]+__|'''.+'''|<(b|strong)>[^<]+<\/\1>)$/i.test(line)) return 'bold';
  if (/^\*\*[^*:.]{1,60}(?:\.\*\*|\*\*\.) /.test(line)) return 'lead';
  return /^(?:\*[^*]+\*|_[^_]+_|''.+''|<(i|em)>[^<]+<\/\1>|["“].+["”])$/i.test(line) ? 'italic' : undefined;
}

const DEEPEST = 6;
const levelOf = (mark: string): number =>
  Number(/\d/.exec(mark)?.[0] ?? (mark === '.' ? DEEPEST : mark.trim().length));

/** Most lines are empty or have nothing to clean. */
const CLEAN = /^(?:[a-z\d](?:[a-z\d,;.)]| (?=[a-z\d])|\+(?=\d))*)?$/i;

export function withoutMarks(line: string): Unmarked {
  if (line.length < 2000 && CLEAN.test(line)) return { text: line, heading: 0, bullet: false };
  const typed = plain(line).replace(/\\([!-/:-@[-`{-~])/g, (_, character: string) => masked(character));
  // A single bar begins a line of reStructuredText's line blocks.
  let text = typed.replace(/^(?:> ?){1,9}|^\| (?=[^|]*$)/, '');
  if (FURNITURE.test(text) && !/\d ?d/i.test(text)) return { text: '', heading: 0, bullet: false };

  const heading = /^(?:#{1,6} ?(?=[^\d#])|={1,6} ?|<h[1-6][ >]|\.(?=\p{Lu}))/iu.exec(text)?.[0];
  if (heading && !heading.startsWith('<')) text = text.slice(heading.length).replace(/ ?[#=]{1,6}$/, '');
  const bullet = heading ? undefined : BULLET.exec(text)?.[0];
  const emphasis = emphasisOf(text.slice(bullet?.length));

  text = withoutHtml(text.slice(bullet?.length))
    .replace(/\[\[(?:[^[\]|]{0,200}\|)?([^[\]|]{1,200})\]\]/g, '$1')
    .replace(/!?\[([^[\]]{0,200})\]\([^()\s]{1,500}\)/g, '$1')
    .replace(/[*`]+|'{2,5}|(?<![\p{L}\p{N}])_{1,3}|_{1,3}(?![\p{L}\p{N}])/gu, '')
    .replace(HARD_BREAK, '')
    .replace(/ {2,}/g, ' ')
    .replace(/ (?=[,;:)])|(?<=\() |(?<=:):/g, '')
    .trim();
  return {
    text,
    heading: heading && text !== '' ? levelOf(heading) : 0,
    bullet: bullet !== undefined,
    emphasis,
  };
}

/** Someone's own words, written so that neither Markdown nor the reader takes any of them for a mark. */
export const escaped = (words: string, also = ''): string =>
  words
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[!-/:-@[-`{-~]/g, (mark) =>
      '\\*_`[]<>|#~'.includes(mark) || also.includes(mark) ? `\\${mark}` : mark,
    )
    .replace(/&(?=\w{2,6}\\?;)|'(?=')|^-(?= |$)|[=+-]$/g, '\\$&');

/** Escapes only what Markdown would take for a mark, for words that the reader keeps as they are. */
export const escapedMarkdown = (words: string): string => words.replace(/[\\*_`[\]<>|#~&]/g, '\\$&');

/** Whether every parenthesis is closed, and none before it is opened. */
export function pairsUp(words: string): boolean {
  let depth = 0;
  for (const mark of words) if (depth >= 0) depth += Number(mark === '(') - Number(mark === ')');
  return depth === 0;
}

/** Escapes prose. Parentheses stay as they are while they pair up, and so do colons that follow no label. */
export function escapedItem(words: string, also: string): string {
  return escaped(words, also + (pairsUp(words) ? '' : '()'))
    .replace(/(?<=[,;./)] ?[\p{L} ]{1,30}):/gu, '\\:')
    .replace(/^[.,]|[.,]$/g, '\\$&');
}
