export const RANGES = ['melee', 'point-blank', 'short', 'medium', 'long'] as const;

export type Range = (typeof RANGES)[number];
