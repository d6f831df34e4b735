import { startFight } from '../audit/play';
import type { Table } from '../support/api';
import type { Samples } from './sample';

const roll = ({ player }: Table, visibility = 'public') =>
  player.post('/v1/rolls', { dice: '4D', visibility });
const aRoll = async (table: Table) => ({ params: { id: (await roll(table)).id } });
const anEntry = () => ({ params: { index: 1 } });

export const samples: Samples = {
  logEntries: () => ({ query: { limit: 2 } }),
  logEntry: anEntry,
  commitment: () => ({}),
  checkpoint: () => ({}),
  consistency: () => ({ query: { from: 3 } }),
  exportLog: () => ({}),
  statistics: () => ({}),
  revealRoll: async (table) => ({ params: { id: (await roll(table, 'blind')).id } }),
  revealEntry: async (table) => ({ params: { index: (await roll(table, 'blind')).proof.index } }),
  revealEncounter: async (table) => ({ params: { id: await startFight(table) } }),
  revealLog: (table) => roll(table, 'blind').then(() => ({})),
  rollReceipt: aRoll,
  rollVerification: aRoll,
  shareRoll: aRoll,
  entryReceipt: anEntry,
  entryVerification: anEntry,
  shareEntry: anEntry,
  sharedReceipt: async ({ gm }) => ({ params: { token: (await gm.post('/v1/log/entries/1/share')).token } }),
  events: () => ({}),
  eventTicket: () => ({}),
  eventsByTicket: async ({ gm }) => ({ params: { ticket: (await gm.post('/v1/events/tickets')).ticket } }),
};
