export const STAT_NAMES = ['hitPoints', 'luck', 'magic', 'move', 'defense'] as const;

export type StatName = (typeof STAT_NAMES)[number];

export const CHARACTER_KINDS = ['pc', 'npc'] as const;

export type CharacterKind = (typeof CHARACTER_KINDS)[number];
