export type EncounterEvent = never;
