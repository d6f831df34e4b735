import type { PastedText } from './pasted-text';
import type { Piece } from './pieces';
import { titlesOf } from './titles';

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

/** Shares the pieces out among the characters. Each begins at its name and ends at the next name or heading. */
export function chapterOf(page: PastedText, pieces: readonly Piece[]): Chapter {
  const blocks: Block[] = [];
  const between: Piece[][] = [];
  let done = 0;

  const close = (until: number): void => {
    const block = blocks.at(-1);
    const level = block ? page.lineAt(block.start).heading : 0;
    let into = block?.pieces;
    for (const piece of pieces.slice(done, until)) {
      const isSubheading = level > 0 && into === block?.pieces && page.lineAt(piece.start).heading > level;
      if (piece.is === 'heading' && isSubheading) into?.push({ ...piece, is: 'words' });
      else if (piece.is === 'heading' && /\d/.test(page.text.slice(piece.start, piece.end)))
        between.push((into = [piece]));
      else if (piece.is === 'heading') into = undefined;
      else if (into) into.push(piece);
      else between.push((into = [piece]));
    }
  };

  for (const { from, opening, name, used = [] } of titlesOf(page, pieces)) {
    close(from);
    const leading = pieces
      .slice(from, opening)
      .filter((piece) => !used.includes(piece))
      .map((piece): Piece => (piece.is === 'heading' ? { ...piece, is: 'words' } : piece));
    blocks.push({ name, start: pieces[from]?.start ?? 0, pieces: leading });
    done = opening;
  }
  close(pieces.length);
  return { blocks, between };
}
