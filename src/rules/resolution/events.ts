export type ResolutionEvent = never;
