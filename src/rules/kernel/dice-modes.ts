export const WILD_DIE_MODES = [
  'confirm',
  'cancel',
  'complicate',
  'ignore',
  'lose-success',
  'zero',
  'none',
] as const;

export type WildDieMode = (typeof WILD_DIE_MODES)[number];

export const SCORINGS = ['sum', 'successes'] as const;

export type Scoring = (typeof SCORINGS)[number];

export const DEFAULT_SUCCESS_FROM = 3;
