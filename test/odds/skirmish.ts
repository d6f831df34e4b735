import type { Table } from '../support/api';

/** A running fight in which the player's Ada is about to attack Brute. */
export async function skirmish({ gm, player }: Table, ada: object = {}, brute: object = {}) {
  await gm.post('/v1/characters', { name: 'Ada', template: 'explorer', owner: player.id, ...ada });
  await gm.post('/v1/characters', { name: 'Brute', template: 'soldier', ...brute });
  await gm.post('/v1/encounters', {
    prompts: 'never',
    combatants: [{ character: 'Ada' }, { character: 'Brute' }],
  });
  return gm.post('/v1/encounters/current/start', { order: ['Ada', 'Brute'] });
}
