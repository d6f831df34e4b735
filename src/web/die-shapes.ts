// How a die is drawn in a box of 100 by 100.

interface Die {
  readonly sides: number;
  readonly face: number;
  readonly role: string;
  readonly value: number;
}

export interface Shape {
  readonly tag: 'polygon' | 'rect' | 'circle' | 'text' | 'path';
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly text?: string;
}

/** Each face lists the cells of its pips, on a grid of nine that is read left to right. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const OUTLINES: Readonly<Partial<Record<number, string>>> = {
  4: '50,2 99,92 1,92',
  8: '50,0 98,50 50,100 2,50',
  10: '50,0 98,58 50,98 2,58',
  12: '50,1 99,38 80,96 20,96 1,38',
};
const ROUND_OUTLINE = '50,0 94,25 94,75 50,100 6,75 6,25';
const STRIKE: Shape = { tag: 'path', attributes: { class: 'strike', d: 'M0 62 100 38' } };

export const isRemoved = (die: Die): boolean => die.value === 0 && die.role !== 'confirmation';

export const describeDie = (die: Die): string =>
  `${die.role} d${die.sides} showing ${die.face}${isRemoved(die) ? ', not counted' : ''}`;

export const classOfDie = (die: Die): string => `die ${die.role}${isRemoved(die) ? ' removed' : ''}`;

export const shapesOf = (die: Die): Shape[] => [...faceOf(die), ...(isRemoved(die) ? [STRIKE] : [])];

function faceOf({ sides, face }: Die): Shape[] {
  if (sides !== 6) {
    return [
      { tag: 'polygon', attributes: { class: 'body', points: OUTLINES[sides] ?? ROUND_OUTLINE } },
      { tag: 'text', attributes: { x: 50, y: sides === 4 ? 78 : 65 }, text: String(face) },
    ];
  }
  const pips = (PIPS[face - 1] ?? []).map((spot): Shape => ({
    tag: 'circle',
    attributes: { cx: 27 + 23 * (spot % 3), cy: 27 + 23 * Math.floor(spot / 3), r: 9 },
  }));
  return [{ tag: 'rect', attributes: { class: 'body', x: 3, y: 3, width: 94, height: 94, rx: 20 } }, ...pips];
}
