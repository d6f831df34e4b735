import type { Table } from '../support/api';
import type { Samples } from './sample';

/** The service under test is the receiver, so whatever is played afterwards is sent nowhere else. */
const toItself = ({ gm }: Table) => ({ url: `${gm.url}/no-receiver` });
const aWebhook = async (table: Table) => ({
  params: { id: (await table.gm.post('/v1/webhooks', toItself(table))).id },
});

export const samples: Samples = {
  createWebhook: (table) => ({ body: { ...toItself(table), types: ['turn-started'] } }),
  webhooks: (table) => aWebhook(table).then(() => ({})),
  webhook: aWebhook,
  resumeWebhook: aWebhook,
  deleteWebhook: aWebhook,
};
