import type { Samples } from './sample';

const text =
  'Lamplighter: Reflexes 3D, Coordination 2D, Physique 3D, Knowledge 2D, Perception 3D, Presence 2D.';

export const samples: Samples = {
  importCharacters: () => ({ body: { text } }),
  exportRoster: () => ({}),
  exportCharacter: async ({ gm }) => {
    const { characters } = await gm.post('/v1/characters/import', { text, open: true });
    return { params: { id: characters[0].id } };
  },
};
