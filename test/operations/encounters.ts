import { FIGHT, lineUp, MAGIC, send, SHEETS } from '../encounters/fight';
import type { Table } from '../support/api';
import type { Sample, Samples } from './sample';

type Options = Parameters<typeof lineUp>[1];

const command =
  (body?: object, options?: Options, prepare?: (table: Table) => Promise<unknown>): Sample =>
  async (table) => {
    const { encounter } = await lineUp(table, options);
    await prepare?.(table);
    return { params: { id: encounter }, body };
  };

/** The table's game has neither delayed actions nor loading until house rules bring them. */
const withHouseRules =
  (sample: Sample): Sample =>
  async (table) => {
    await table.gm.patch('/v1/campaign', {
      houseRules: { combat: { options: { delay: true } }, gear: { pistol: { loading: 1 } } },
    });
    return sample(table);
  };

export const samples: Samples = {
  createEncounter: async ({ gm }) => {
    const { id } = await gm.post('/v1/characters', { ...SHEETS.classic, name: 'Bandit', kind: 'npc' });
    return { body: { combatants: [{ character: id, count: 2 }] } };
  },
  encounters: async (table) => {
    await lineUp(table);
    return {};
  },
  encounter: command(),
  startEncounter: command({ surprised: true }, { order: null }),
  declare: command({ actions: 2 }),
  attack: command({ target: 'Bandit' }),
  cast: async (table) => {
    const { encounter } = await lineUp(table, { order: null });
    await table.gm.patch('/v1/characters/Kestrel', MAGIC);
    await send(table.gm, 'start', { order: ['Kestrel', 'Bandit'] });
    return { params: { id: encounter }, body: { power: 'Mystic Bolt', target: 'Bandit' } };
  },
  combineAttacks: command(
    { target: 'Bandit', attackers: [{ combatant: 'Kestrel' }, { combatant: 'Hound' }] },
    {},
    async ({ gm, player }) => {
      await gm.post('/v1/characters', { ...SHEETS.classic, name: 'Hound', owner: player.id });
      await send(gm, 'join', { character: 'Hound' });
    },
  ),
  harm: command({ targets: [{ combatant: 'Bandit' }], hazard: 'fall', distance: 3 }),
  spendInFight: command({ points: { character: 1 } }),
  doMove: async (table) => {
    const { encounter } = await lineUp(table);
    const { available } = await table.gm.get(FIGHT);
    return { params: { id: encounter }, body: { move: available[0].id } };
  },
  updateEncounter: command({ name: 'The bridge' }),
  deleteEncounter: command(undefined, { order: null }),
  defend: command({ defense: 'dodge' }),
  move: command({ pace: 'run' }),
  reload: withHouseRules(command({})),
  act: command({ trait: 'search', difficulty: 'Easy' }),
  delay: withHouseRules(command({ trigger: 'a sound' })),
  trigger: withHouseRules(
    command({}, {}, async ({ gm }) => {
      await send(gm, 'delay', { trigger: 'a sound' });
      await send(gm, 'end-turn');
    }),
  ),
  respond: command({ choice: 'dodge' }, { order: ['Bandit'] }, ({ gm }) =>
    send(gm, 'attack', { target: 'Kestrel' }),
  ),
  endTurn: command({}),
  joinEncounter: command({ character: 'Bandit', count: 2 }),
  leaveEncounter: command({ combatant: 'Bandit' }),
  adjust: command({ combatant: 'Bandit', wound: 'wounded', reason: 'A trap' }),
  undo: command(),
  endEncounter: command(),
};
