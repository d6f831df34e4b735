import { type Api, newTable, type Table } from '../support/api';

export const FIGHT = '/v1/encounters/current';

/** Sends one command of the current encounter. */
export const send = (api: Api, command: string, body?: object) => api.post(`${FIGHT}/${command}`, body);
export const refused = (api: Api, command: string, body?: object) =>
  api.refused('post', `${FIGHT}/${command}`, body);

export const entered = (faces: Record<string, number[]>) =>
  Object.entries(faces).map(([purpose, shown]) => ({ purpose, faces: shown }));

/** With the pistol that both carry: a sure hit, and 12 damage against 6. */
export const WOUNDING = entered({ attack: [5, 5, 5], damage: [4, 4, 2], resistance: [2, 2, 2] });

const sheet = (names: string[], ...gear: string[]) => ({
  attributes: names.map((name) => ({ name, rating: '3D' })),
  gear: gear.map((name) => ({ name })),
  freeform: true,
});

export const SHEETS = {
  classic: sheet(['Reflexes', 'Coordination', 'Physique', 'Knowledge', 'Perception', 'Presence'], 'pistol'),
  dnd6: sheet(['Brain', 'Brawn', 'Finesse', 'Heart', 'Will'], 'bow', 'sword'),
};

/** Makes a caster of the classic sheet. */
export const MAGIC = {
  attributes: [{ name: 'Magic', rating: '3D' }],
  skills: ['alteration', 'conjuration'].map((name) => ({ name, rating: '4D' })),
  powers: [{ name: 'Mystic Bolt' }, { name: 'Heighten Attribute' }],
};

interface Options {
  readonly ruleset?: keyof typeof SHEETS;
  readonly prompts?: string;
  readonly secret?: boolean;
  /** Null leaves the encounter preparing. */
  readonly order?: string[] | null;
}

/** Kestrel, whom `player` plays, against the game master's Bandit. */
export async function lineUp(table: Table, options: Options = {}) {
  const { gm, player } = table;
  const { ruleset = 'classic', prompts, secret, order = ['Kestrel', 'Bandit'] } = options;
  const kestrel = await gm.post('/v1/characters', {
    ...SHEETS[ruleset],
    name: 'Kestrel',
    kind: 'pc',
    owner: player.id,
  });
  const bandit = await gm.post('/v1/characters', { ...SHEETS[ruleset], name: 'Bandit', kind: 'npc' });
  const combatants = [{ character: 'kestrel' }, { character: bandit.id, secret }];
  const { id } = await gm.post('/v1/encounters', { name: 'The ford', prompts, combatants });
  if (order) await send(gm, 'start', { order });
  return { ...table, kestrel, bandit, encounter: id as string };
}

export const newFight = async (options: Options = {}, founder?: Api) =>
  lineUp(await newTable({ ruleset: options.ruleset }, founder), options);
