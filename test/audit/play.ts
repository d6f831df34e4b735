import fc from 'fast-check';
import type { Table } from '../support/api';

/** Sets up a fight between a player's character and two of the game master's, one of them secret, and starts it. */
export async function startFight({ gm, player }: Table) {
  const { items } = await gm.get('/v1/templates');
  const hero = await gm.post('/v1/characters', {
    name: 'Kestrel',
    template: items[0].id,
    kind: 'pc',
    owner: player.id,
  });
  const foe = (name: string) => gm.post('/v1/characters', { name, template: items.at(-1).id, kind: 'npc' });
  const combatants = [
    { character: hero.id },
    { character: (await foe('Bandit')).id },
    { character: (await foe('Shade')).id, secret: true },
  ];
  const { id } = await gm.post('/v1/encounters', { name: 'Ambush', combatants });
  await gm.post(`/v1/encounters/${id}/start`);
  return id as string;
}

/** Sends commands that the encounter offers, leaning to attacks, and from the player wherever they may send one. */
export async function playFight({ gm, player }: Table, id: string, commands: number) {
  for (const pick of fc.sample(fc.noBias(fc.nat(9999)), { seed: 6, numRuns: commands })) {
    const path = `/v1/encounters/${id}`;
    const offered = (await player.get(path)).available;
    const [sender, available] =
      offered.length > 0 && pick % 5 > 0 ? [player, offered] : [gm, (await gm.get(path)).available];
    const wanted = ['attack', 'respond', ...(pick % 2 ? ['end-turn'] : [])];
    const likely = available.filter(({ command }: { command: string }) =>
      pick % 3 > 0 ? wanted.includes(command) : command !== 'end',
    );
    const choices =
      likely.length > 0 ? likely : available.filter(({ command }: { command: string }) => command !== 'end');
    if (choices.length === 0) return;
    const { command, body } = choices[(pick >> 3) % choices.length];
    await sender.post(`${path}/${command}`, body);
  }
}
