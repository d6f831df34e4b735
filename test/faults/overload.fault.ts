import { Client } from 'pg';
import { Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';
import { startService } from '../support/service';
import { until } from '../support/wait';

it('turns away the excess of a stalled campaign, and goes on serving the others', async () => {
  const service = await startService();
  const nobody = new Api(undefined, service.url);
  const [busy, quiet] = [await newTable({}, nobody), await newTable({}, nobody)];
  const holder = new Client({ connectionString: service.storage.env.DATABASE_URL });
  await holder.connect();
  try {
    await holder.query('BEGIN');
    await holder.query('SELECT FROM campaigns WHERE id = $1 FOR UPDATE', [busy.id]);
    const statuses: string[] = [];
    const flood = Array.from({ length: 600 }, async () => {
      const { status, headers } = await busy.player.send('post', '/v1/rolls', { dice: '2D' });
      statuses.push(`${status} ${headers['retry-after'] ?? ''}`.trim());
    });

    await until(() => statuses.length === 600 - 512);
    expect(new Set(statuses)).toEqual(new Set(['429 1']));
    await quiet.player.post('/v1/rolls', { dice: '2D' });

    await holder.query('COMMIT');
    await Promise.all(flood);
    expect(statuses.filter((status) => status === '201')).toHaveLength(512);
    expect(await verifiedLog(busy.gm)).toHaveLength(4 + 512);
  } finally {
    await holder.end();
    await service.stop();
  }
});
