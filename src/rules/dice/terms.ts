import { plainText } from '../rulesets/rating';

/** One part of a sum: `4D`, `1d6!` or `2`. */
export interface Term {
  /** Where it starts in the text, from 1. */
  readonly position: number;
  readonly sign: 1 | -1;
  /** The number of dice, or the number itself. Absent in `d8`. */
  readonly count: number | undefined;
  readonly dice: boolean;
  readonly sides: number | undefined;
  /** `w`: one of these dice is wild. `!`: each of them explodes. */
  readonly mark: 'w' | '!' | undefined;
}

/** Where reading went wrong, counted in characters from 1, and what was probably meant. */
export class Misreading {
  constructor(
    readonly position: number,
    readonly advice: string,
  ) {}
}

export interface Sum {
  readonly terms: readonly Term[];
  readonly label: string | undefined;
  /** The dice and numbers in a label that no `#` or `//` marks as one. */
  readonly strays?: readonly string[];
}

/** Scripts that are written without spaces, so a label in one may touch the dice. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const NO_WORD = String.raw`(?!(?!${UNSPACED})[\p{L}\p{N}'’])`;
const PLAIN_DICE_ONLY = new RegExp(String.raw`d6s(\d+)${NO_WORD}`, 'uy');
/** `4 D` is dice at the start or before an operator, but `4D+2 d6 damage` must not be read as `4D + 2d6`. */
const GAP = String.raw`(?:(?<=^[ +-]*\d+) +| +(?=d *(?:[+-] *\d|#|$)))?`;
const DICE = new RegExp(String.raw`(?:(\d+)${GAP})?d(\d+|%)?([w!])?${NO_WORD}|(\d+)(w)${NO_WORD}`, 'uy');
/** German writes `3W6`, and Russian `3д6` or `3к6`. Without sides, a `w` is the mark of the wild die. */
const TRANSLATED_DICE = new RegExp(String.raw`(\d+)?(?:[wдк](?=[\d%])|(?<=\d)д)(\d+|%)?(!)?${NO_WORD}`, 'uy');
const NUMBER = new RegExp(String.raw`\d+${NO_WORD}`, 'uy');
const OPERATOR = / *([+-]) */y;
/** Bots that paste a negative modifier after a plus write `4D + -1`. */
const SECOND_SIGN = /([+-]) *(?=\d|d)/y;
/** A dash between spaces may start a label, so what follows it is a term only in the plainest spelling. */
const DASH = /^ +- /;
const SPACES = / +/y;
const COMMENT_MARK = / *(?:#|\/\/)/y;
const LABEL_MARK = new RegExp(`(?:[:,;] | +- |(?=${UNSPACED}))`, 'uy');
/** A number or a die code that is a word of its own, unlike those of `2nd` and `DL-44`. */
const STRAY =
  /(?:(?<![\p{L}\p{N}]|[\p{L}\p{N}][-.])(?:[+-] ?)?|\+ ?|(?<=\bvs\.?|\bdc|\btn))(?:\d*[dwдк]\d+|\d+[dwд]|\d+(?:\.\d+)?)(?:[+-]\d+)?(?![\p{L}\p{N}])/gu;
const DIE_CODE = /^(\d+)[dD](?:\+(\d+))?$/;
const PRINTABLE_ASCII = /^[ -~]*$/;
const ARITHMETIC = /[*/×÷<>=!^%]|\.\d/y;

/**
 * Splits a text into the terms of a sum and the label after it.
 * @param spaceAdds for a query string, where a `+` arrives as a space
 */
export function readSum(typed: string, spaceAdds: boolean): Sum | Misreading {
  return readDieCode(typed) ?? readTerms(typed, spaceAdds);
}

/** Reads what most rolls are, `4D` or `4D+2`, with one pattern. */
function readDieCode(typed: string): Sum | undefined {
  const code = DIE_CODE.exec(typed);
  if (!code) return undefined;
  const terms = [added(1, Number(code[1]), true)];
  const pips = code[2];
  if (pips) terms.push(added(typed.length - pips.length + 1, Number(pips), false));
  return { terms, label: undefined };
}

function added(position: number, count: number, dice: boolean): Term {
  return { position, sign: 1, count, dice, sides: undefined, mark: undefined };
}

function readTerms(typed: string, spaceAdds: boolean): Sum | Misreading {
  const text = new Reader(typed);
  const terms: Term[] = [];
  text.take(SPACES);
  const first = text.anyTerm(text.take(OPERATOR)?.[1]);
  if (!first) return text.misread(`${text.unexpected()} Start with the dice, as in 4D+2.`);
  terms.push(first);

  while (text.ahead() !== '') {
    const start = text.at;
    const [between = '', operator] = text.take(OPERATOR) ?? [];
    const spaced = operator === undefined && text.take(SPACES) !== undefined;
    const mayBeLabel = spaced || DASH.test(between);
    const next = mayBeLabel
      ? text.term(operator)
      : operator === undefined
        ? undefined
        : text.anyTerm(operator);
    const words = spaced && next && !next.dice && !terms.at(-1)?.dice && /^ +\p{L}/u.test(text.ahead());
    if (next && !words) {
      if (spaced && !spaceAdds)
        return new Misreading(next.position, 'Put a + before it to add it, or a # to start a label.');
      terms.push(next);
      continue;
    }

    const stuck = text.misread(
      `Put dice or a number after the ${operator ?? '+'}, or leave it out. A label goes after a space.`,
    );
    text.at = start;
    if (text.take(COMMENT_MARK)) return { terms, label: text.rest() };
    if (text.take(LABEL_MARK) && (operator === undefined || text.ahead().trim() !== ''))
      return { terms, ...text.unmarkedLabel() };
    if (operator !== undefined) return stuck;
    text.take(SPACES);
    if (text.ahead() === '' || (spaced && !text.sees(ARITHMETIC))) return { terms, ...text.unmarkedLabel() };
    if (text.sees(/[.,]\d/y))
      return text.misread('Dice and bonuses are whole numbers. Half a die is about a pip or two: 2D+1.');
    return text.misread(
      `${text.unexpected()} Only dice and numbers can be added or taken away, as in 4D+2. A label goes after a #.`,
    );
  }
  return { terms, label: undefined };
}

/** Reads folded text, but gives positions and labels as they were typed. */
class Reader {
  at = 0;
  private readonly folded: string;
  /** For each unit of the folded text, the typed character that it came from. In plain ASCII that is its own place. */
  private readonly origins: number[] | undefined;

  constructor(private readonly typed: string) {
    if (PRINTABLE_ASCII.test(typed)) {
      this.folded = typed.toLowerCase();
      return;
    }
    const origins: number[] = [];
    this.origins = origins;
    this.folded = Array.from(typed, (character, origin) => {
      // Folding would turn ² and ½ into digits that nobody meant as dice.
      const folded = /\p{No}/u.test(character) ? character : plainText(character).replace(/\s/g, ' ');
      origins.push(...Array<number>(folded.length).fill(origin));
      return folded;
    }).join('');
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.folded);
  }

  take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.folded) ?? undefined;
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** A term in any spelling, where it cannot be the start of a label. */
  anyTerm(operator: string | undefined): Term | undefined {
    const start = this.at;
    const second = operator === undefined ? undefined : this.take(SECOND_SIGN)?.[1];
    const sign = second === undefined ? operator : second === operator ? '+' : '-';
    const term = this.term(sign) ?? this.term(sign, TRANSLATED_DICE);
    if (!term) this.at = start;
    return term;
  }

  term(operator: string | undefined, spelling = DICE): Term | undefined {
    const position = this.origin() + 1;
    const sign = operator === '-' ? -1 : 1;
    const plainOnly = this.take(PLAIN_DICE_ONLY);
    if (plainOnly)
      return { position, sign, count: Number(plainOnly[1]) + 1, dice: true, sides: 6, mark: 'w' };

    const dice = this.take(spelling);
    if (dice) {
      const count = dice[1] ?? dice[4];
      const sides = dice[2] === '%' ? '100' : dice[2];
      const mark = dice[3] ?? dice[5];
      return {
        position,
        sign,
        count: count === undefined ? undefined : Number(count),
        dice: true,
        sides: sides === undefined ? undefined : Number(sides),
        mark: mark === 'w' || mark === '!' ? mark : undefined,
      };
    }
    const number = this.take(NUMBER);
    return (
      number && { position, sign, count: Number(number[0]), dice: false, sides: undefined, mark: undefined }
    );
  }

  ahead(): string {
    return this.folded.slice(this.at);
  }

  rest(): string | undefined {
    if (this.at >= this.folded.length) return undefined;
    return Array.from(this.typed).slice(this.origin()).join('').trim() || undefined;
  }

  unmarkedLabel(): Pick<Sum, 'label' | 'strays'> {
    const strays = Array.from(this.ahead().matchAll(STRAY), ([found]) =>
      found.replace(' ', '').replace(/d(?!\d)/, 'D'),
    );
    return { label: this.rest(), strays: strays.length > 0 ? strays : undefined };
  }

  unexpected(): string {
    const [word = ''] = (this.rest() ?? '').split(/\s/);
    return word === '' ? 'There are no dice.' : `"${word}" is not understood.`;
  }

  misread(advice: string): Misreading {
    return new Misreading(this.origin() + 1, advice);
  }

  private origin(): number {
    return this.origins ? (this.origins[this.at] ?? Array.from(this.typed).length) : this.at;
  }
}
