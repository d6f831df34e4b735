import { LIMITS } from '../../../kernel/limits';
import type { PastedText } from './pasted-text';
import type { Piece } from './pieces';

/** The pieces of one character. */
export interface Block {
  readonly name: string | undefined;
  readonly start: number;
  readonly pieces: Piece[];
}

export interface Chapter {
  readonly blocks: readonly Block[];
  /** The stretches that belong to no character. */
  readonly between: readonly Piece[][];
}

interface Title {
  /** The index of the character's first piece. */
  readonly from: number;
  readonly name?: string;
  /** The pieces that the name was made of. */
  readonly used?: readonly Piece[];
}

/** What a sheet may say between a name and the attributes. */
const LEADING = new Set(['name', 'kind', 'species', 'vocation', 'attributes', 'fact', 'remark']);

/** Shares the pieces out among the characters. Each begins at its name and ends at the next name or heading. */
export function chapterOf(page: PastedText, pieces: readonly Piece[]): Chapter {
  const blocks: Block[] = [];
  const between: Piece[][] = [];
  let done = 0;
  let lastTrait = -1;

  const close = (until: number): void => {
    const block = blocks.at(-1);
    const level = block ? page.lineAt(block.start).heading : 0;
    let into = block?.pieces;
    for (const piece of pieces.slice(done, until)) {
      const isSubheading = level > 0 && into === block?.pieces && page.lineAt(piece.start).heading > level;
      if (piece.is === 'heading' && isSubheading) into?.push({ ...piece, is: 'words' });
      else if (piece.is === 'heading') into = undefined;
      else if (into) into.push(piece);
      else between.push((into = [piece]));
    }
  };

  pieces.forEach((piece, index) => {
    if (piece.is === 'attribute' && piece.opens) {
      const { from, name, used = [] } = titleOf(page, pieces, lastTrait + 1, index);
      close(from);
      const leading = pieces.slice(from, index).filter((other) => !used.includes(other));
      blocks.push({ name, start: (pieces[from] ?? piece).start, pieces: leading });
      done = index;
    }
    if (piece.is === 'attribute' || piece.is === 'skill') lastTrait = index;
  });
  close(pieces.length);
  return { blocks, between };
}

/**
 * Looks back from the first attribute, no further than the last trait of the character before. The name is the short
 * line just before the attributes; else a "Name:" or a heading; else a short paragraph; else the occupation.
 */
function titleOf(page: PastedText, pieces: readonly Piece[], floor: number, opening: number): Title {
  let bare: Title | undefined;
  let occupation: Title | undefined;
  let adjacent = true;

  for (let index = opening - 1; index >= floor; index--) {
    const [before, piece, after] = [pieces[index - 1], pieces[index], pieces[index + 1]];
    if (!piece || !after) break;
    if (piece.is === 'heading') return named(page, [piece], index);
    if (piece.is === 'label' && after.is === 'words') {
      if (piece.field === 'name') return { ...named(page, [after], index), used: [piece, after] };
      if (piece.field === 'vocation') occupation = { ...named(page, [after], index), used: [] };
      if (occupation && page.lineAt(piece.start).heading) return occupation;
    }
    if (piece.is === 'words' && !isValue(page, before, piece)) {
      const apart = page.startsParagraph(piece.start) && page.startsParagraph(after.start);
      // Some books end a run-in name with a full stop.
      const runsIn = index === opening - 1 && page.startsLine(piece.start) && !page.startsLine(after.start);
      if (!bare && (adjacent || apart || index === 0) && isName(page, piece, runsIn)) {
        const wrapped = before && isStartOfName(page, before, pieces[index - 2], piece) ? [before] : [];
        bare = named(page, [...wrapped, piece], index - wrapped.length);
        if (adjacent) return bare;
      }
      adjacent = false;
    }
    const leads = piece.is === 'words' || (piece.is === 'label' && LEADING.has(piece.field));
    // Anything else may be the last character's, unless a heading or a "Name:" comes first.
    if (!leads && floor > 0 && (bare ?? occupation)) break;
    if (!leads && floor > 0) adjacent = false;
  }
  return bare ?? occupation ?? { from: floor === 0 ? 0 : opening };
}

function named(page: PastedText, used: readonly Piece[], from: number): Title {
  const typed = page.text.slice(used[0]?.start, used.at(-1)?.end);
  const name = page.words(
    used[0]?.start ?? 0,
    (used[0]?.start ?? 0) + typed.replace(/[\s:,;|–—-]{1,9}$|(?<=\p{L}{3})\.$/u, '').length,
  );
  return { from, name, used };
}

/** Words that follow a label, or carry on a list from the line before. */
function isValue(page: PastedText, before: Piece | undefined, piece: Piece): boolean {
  if (before?.is === 'label') return !page.startsLine(piece.start) || !LEADING.has(before.field);
  return before?.is === 'words' && /[,;]\n$/.test(page.text.slice(piece.start - 2, piece.start));
}

function isName(page: PastedText, { start, end }: Piece, withStop = false): boolean {
  if (end - start > LIMITS.nameLength + 3) return false;
  const words = page.words(start, withStop && page.text[end - 1] === '.' ? end - 1 : end);
  return /\p{L}/u.test(words) && !/[.!?;]["”]?$|: .|\dD(?:\+\d)?,?$/.test(words);
}

/** A name that began late in a line, and was broken there. */
function isStartOfName(page: PastedText, piece: Piece, before: Piece | undefined, rest: Piece): boolean {
  if (piece.is !== 'words' || page.startsLine(piece.start) || page.startsParagraph(rest.start)) return false;
  return (
    /\. ?$/.test(page.text.slice(piece.start - 2, piece.start)) &&
    !isValue(page, before, piece) &&
    isName(page, piece)
  );
}
