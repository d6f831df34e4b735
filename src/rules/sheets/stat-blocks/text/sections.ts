import type { PastedText, Span } from './pasted-text';
import { type LabelPiece, type NumberPiece, OF_ABILITIES, ONE_LINE, type Piece, RANKED } from './pieces';
import type { TextField } from './vocabulary';

/** A number, a label with its words, or a paragraph of words that no label claims. */
export interface Section {
  readonly head: LabelPiece | NumberPiece | undefined;
  readonly pieces: Piece[];
  body: Span;
}

const OTHER_LABEL = /\p{L}[\p{L} /]{1,30}:/uy;
const HAS_NUMBERS = /[^\n.]{1,100}(?:\(\s?(?:damage|armou?r)|[(:] ?\+?\d ?d damage)/iy;
/** `blaster rifle: 5D` is one more item, and no label. */
const RATED_ITEM = /[^\n.:]{1,60}: ?(?:damage |\p{L}{3,8} ?(?=\+))?\+? ?\d{1,2} ?d(?!\p{L})/iuy;
export const OF_GEAR: readonly TextField[] = ['equipment', 'weapons', 'armor', 'attacks'];
const UNFINISHED = /[,;:]$/;

/** Everything of a character but its traits. */
export function sectionsOf(page: PastedText, pieces: readonly Piece[]): Section[] {
  const sections: Section[] = [];
  let open: Section | undefined;
  for (const piece of pieces) {
    if (piece.is === 'words' && open && carriesOn(page, open, piece)) {
      open.body = { start: open.pieces[0]?.start ?? piece.start, end: piece.end };
      open.pieces.push(piece);
    } else if (piece.is === 'words')
      sections.push((open = { head: undefined, pieces: [piece], body: piece }));
    else if (piece.is === 'label' || piece.is === 'number')
      sections.push((open = { head: piece, pieces: [], body: piece }));
    else open = undefined;
  }
  return sections;
}

function carriesOn(page: PastedText, { head, pieces, body }: Section, { start }: Span): boolean {
  if (!head) return !page.startsParagraph(start);
  if (head.is === 'number' || head.field === 'skills' || head.field === 'attributes') return false;
  const line = page.lineAt(start);
  const last = pieces.at(-1);
  if (!last || line.verbatim !== undefined) return true;
  if (page.lineAt(last.start).verbatim !== undefined) return false;

  const unfinished = UNFINISHED.test(page.text.slice(body.end - 2, body.end).trim());
  const finished = page.text[body.end - 1] === '.';
  const startsLine = page.startsLine(start);
  if (ONE_LINE.includes(head.field)) return !startsLine && !finished;
  if (
    OF_GEAR.includes(head.field) &&
    page.text[line.start] === '|' &&
    page.text[page.lineAt(head.start).start] !== '|'
  )
    return true;
  if (unfinished || (startsLine && line.bullet && !page.lineAt(head.start).bullet)) return true;
  if (page.startsParagraph(start)) return false;
  if (head.field === 'remark' || head.field === 'notes') return true;
  // Under a label on a line of its own, "Claws: sharp" is one of the list.
  const listsLines = page.startsLine(body.start) && !OF_GEAR.includes(head.field);
  if (startsLine && listsLines) return true;
  if (OF_ABILITIES.includes(head.field) && page.match(RANKED, start)) return true;
  const addsItem = OF_GEAR.includes(head.field) && head.field !== 'armor' && page.startsLine(body.start);
  if (addsItem && page.match(RATED_ITEM, start)) return true;
  if (startsLine && page.match(OTHER_LABEL, start) && (finished || page.startsLine(head.start))) return false;
  // A list of things ends with its sentence. An advantage may take several.
  const things = OF_GEAR.includes(head.field) || head.field === 'natural' || head.field === 'powers';
  return !things || !finished || page.match(HAS_NUMBERS, start) !== null;
}
