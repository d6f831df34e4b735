import { type Api, newTable } from '../support/api';

export const say = (api: Api, line: string, more: object = {}) => api.post('/v1/chat', { line, ...more });
export const refusal = (api: Api, line: string, more: object = {}) =>
  api.refused('post', '/v1/chat', { line, ...more });

export const labels = (moves: { text: string }[]) => moves.map(({ text }) => text);
export const idOf = (moves: { id: string; text: string }[], text: string) =>
  moves.find((move) => move.text === text)!.id;

/** The kind and the command of the entry that an answer names. */
export async function logged(gm: Api, { logIndex }: { logIndex: number }) {
  const { kind, command, label, visibility } = JSON.parse((await gm.get(`/v1/log/entries/${logIndex}`)).body);
  return { kind, label, visibility, ...command };
}

export const suggestions = async (api: Api, line: string): Promise<string[]> =>
  (await api.get(`/v1/chat/suggestions?line=${encodeURIComponent(line)}`)).items.map(
    (item: { line: string }) => item.line,
  );

/** A fantasy table, where Ash plays the knight Kestrel and Birch the battle mage Wren. */
export async function newParty() {
  const table = await newTable({ ruleset: 'fantasy', allowRealDice: true, allowSeeds: true });
  await say(table.player, 'new Kestrel as knight');
  await say(table.otherPlayer, 'new battle mage Wren');
  const [kestrel, wren] = (await table.gm.get('/v1/characters')).items.map(({ id }: { id: string }) => id);
  return { ...table, kestrel: kestrel as string, wren: wren as string };
}

/** That party in a running fight, in which Kestrel is first. With `quiet`, no choice pauses it. */
export async function newBrawl({
  foes = 'a bandit and an ogre',
  order = 'Kestrel, bandit, Wren',
  quiet = false,
} = {}) {
  const table = await newParty();
  await say(table.gm, `fight ${foes}`);
  for (const combatant of quiet ? ['Kestrel', 'Wren'] : [])
    await table.gm.post('/v1/encounters/current/adjust', { combatant, prompts: 'never', reason: 'Quiet' });
  const started = await say(table.gm, `start ${order}`);
  const { combatants } = await table.gm.get('/v1/encounters/current');
  const ids: Record<string, string> = Object.fromEntries(
    combatants.map(({ name, id }: { name: string; id: string }) => [name, id]),
  );
  return { ...table, started, ids };
}
