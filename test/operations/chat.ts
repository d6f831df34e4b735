import type { Samples } from './sample';

export const samples: Samples = {
  chat: () => ({ body: { line: 'odds 4D vs 15' } }),
  chatSuggestions: () => ({ query: { line: 'att' } }),
};
