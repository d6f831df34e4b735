import { newTable } from '../support/api';

/** A campaign in which Kestrel has attacked the Bandit, and the game master has taken it back. */
export async function undoneAttack() {
  const table = await newTable();
  const { gm } = table;
  const names = ['Kestrel', 'Bandit'];
  for (const name of names) await gm.post('/v1/characters', { name, template: 'thug' });
  const combatants = names.map((character) => ({ character, side: character }));
  await gm.post('/v1/encounters', { name: 'Ambush', prompts: 'never', combatants });
  await gm.post('/v1/encounters/current/start', { order: names });
  const attack = await gm.post('/v1/encounters/current/attack', { target: 'Bandit' });
  await gm.post('/v1/encounters/current/undo');
  return { ...table, attack };
}
