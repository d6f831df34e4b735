import type { Pair } from './pairs';
import type { Span } from './pasted-text';
import type { NumberField, TextField } from './vocabulary';

export type AttributePiece = Pair & {
  readonly is: 'attribute';
  readonly id: string;
  readonly opens: boolean;
};
/** It `narrows` the skill before the parentheses that it is in. */
export type SkillPiece = Pair & { readonly is: 'skill'; readonly narrows?: boolean };
export type NumberPiece = Pair & {
  readonly is: 'number';
  readonly field: NumberField;
  readonly kind?: string;
  /** Only in `CP/FP: 6/2`, where the first number has the rest. */
  readonly others?: readonly NumberPiece[];
};
export type LabelPiece = Pair & {
  readonly is: 'label';
  readonly field: TextField;
  readonly textOnly?: boolean;
};

/** `words` run to the end of a sentence or of a line. */
export type Piece =
  | AttributePiece
  | SkillPiece
  | NumberPiece
  | LabelPiece
  | (Span & { readonly is: 'words' })
  | (Span & { readonly is: 'heading' });

/** The labels whose words end with their line. */
export const ONE_LINE: readonly TextField[] = [
  'name',
  'kind',
  'species',
  'vocation',
  'funds',
  'cash',
  'scale',
  'wound',
  'static',
  'fact',
];
/** The labels of lists that may name options. */
export const OF_ABILITIES: readonly TextField[] = [
  'advantages',
  'disadvantages',
  'specialAbilities',
  'natural',
  'perks',
  'complications',
  'options',
];

/** Words and then a rank, as in `Size: Large (R4)`. */
export const RANKED = /[^;.:()]{0,60}(?::[^;.:()]{1,60})?\((?:R|rank) ?\d{1,3}[),;]/iy;
