export type CharacterEvent = never;
