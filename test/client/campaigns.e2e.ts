import { isUtf8 } from 'node:buffer';
import { type ClientOptions, type Trust, WildDie } from '../../src/client';
import { newTable, type Table } from '../support/api';
import { sharedUrl } from '../support/contract';
import { thrown } from './support';

let tables: Record<string, Table>;
beforeAll(async () => (tables = { fridays: await newTable(), 'Zoë 狼': await newTable() }));

/** A client whose `Campaign` header is turned into that game master's key on the way. */
function appClient(options: Partial<ClientOptions> = {}) {
  const route = (request: Request) => {
    const bytes = Buffer.from(request.headers.get('Campaign')!, 'latin1');
    expect(isUtf8(bytes)).toBe(true);
    request.headers.set('Authorization', `Bearer ${tables[bytes.toString()]!.gm.key}`);
    request.headers.delete('Campaign');
    return fetch(request);
  };
  return new WildDie({ url: sharedUrl(), key: 'wda_key', fetch: route, ...options });
}

describe('a client of several campaigns', () => {
  it('keeps each one’s seeds and checkpoints apart, whichever of campaign and member comes first', async () => {
    const saved: Record<string, Trust> = {};
    const app = appClient({ onCheckpoint: (trust, campaign) => (saved[campaign!] = trust) });

    const rolls = await Promise.all([
      app.campaign('fridays').as('Ash').roll('2D'),
      app.as('Ash').campaign('Zoë 狼').roll('2D'),
      app.campaign('fridays').as('Ash').roll('2D'),
    ]);

    const { fridays, 'Zoë 狼': other } = tables;
    expect(rolls.map(({ member }) => member)).toEqual([
      fridays!.player.id,
      other!.player.id,
      fridays!.player.id,
    ]);
    for (const [name, { verifierKey, gm }] of Object.entries(tables)) {
      const { checkpoint } = await gm.get('/v1/log/checkpoint');
      expect([saved[name], app.campaign(name).trust]).toEqual(Array(2).fill({ verifierKey, checkpoint }));
    }
    expect(app.trust).toBeUndefined();
  });

  it('holds a campaign to the trust that it is given', async () => {
    const app = appClient();
    const trust = await app.campaign('fridays').checkLog();

    expect(await appClient().campaign('fridays', trust).checkLog()).toEqual(trust);
    await app.campaign('Zoë 狼').checkLog();
    expect(await thrown(app.campaign('Zoë 狼', trust).checkLog())).toMatchObject({ suspicion: 'log' });
    expect(() => appClient(trust).campaign('fridays')).toThrow('Give it to "campaign()"');
  });

  it('holds every campaign to the signer of the verifier key that it is given', async () => {
    const { verifierKey } = tables.fridays!;
    const stranger = jest.requireActual('../fixtures/receipt-v1.json').verifierKey;

    await appClient({ verifierKey }).campaign('Zoë 狼').roll('2D');
    expect(await thrown(appClient({ verifierKey: stranger }).campaign('fridays').roll('2D'))).toMatchObject({
      suspicion: 'log',
    });
  });
});

it('sends a PUT with an idempotency key', async () => {
  const echo = async (request: Request) =>
    Response.json([request.method, request.headers.has('Idempotency-Key'), await request.json()]);
  const client = new WildDie({ url: sharedUrl(), fetch: echo });

  expect(await client.put('/v1/anything' as never, { body: { name: 'Sam' } } as never)).toEqual([
    'PUT',
    true,
    { name: 'Sam' },
  ]);
});
