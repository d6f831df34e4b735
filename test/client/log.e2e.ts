import { createPrivateKey, sign } from 'node:crypto';
import type { LogEntry, Trust } from '../../src/client';
import { Api, newTable } from '../support/api';
import { type Service, startService } from '../support/service';
import { between, clientOf, thrown } from './support';

describe('the client’s checkpoint', () => {
  const SIGNING_KEY = '07'.repeat(32);
  let service: Service;
  beforeAll(async () => (service = await startService({ SIGNING_KEY })));
  afterAll(() => service.stop());
  const table = () => newTable({}, new Api(undefined, service.url));

  /** A checkpoint that the service could have signed for another history. */
  function forked({ verifierKey }: { verifierKey: string }, size: number): Trust {
    const [log, keyId] = verifierKey.split('+');
    const text = `${log}\n${size}\n${Buffer.alloc(32, 1).toString('base64')}\n`;
    const key = createPrivateKey({
      key: Buffer.from(`302e020100300506032b657004220420${SIGNING_KEY}`, 'hex'),
      format: 'der',
      type: 'pkcs8',
    });
    const signature = Buffer.concat([Buffer.from(keyId!, 'hex'), sign(null, Buffer.from(text), key)]);
    return { verifierKey, checkpoint: `${text}\n— ${log} ${signature.toString('base64')}\n` };
  }

  it('moves on as the log grows, and can be handed to a later client', async () => {
    const { gm, player } = await table();
    const saved: Trust[] = [];
    const client = clientOf(player, { onCheckpoint: (trust) => saved.push(trust) });
    await client.checkLog();
    await client.checkLog();
    await client.roll('2D');
    await gm.post('/v1/rolls', { dice: '1D' });

    const { checkpoint } = await clientOf(player, saved.at(-1)).checkLog();

    expect([...saved, { checkpoint }].map((trust) => trust.checkpoint.split('\n')[1])).toEqual([
      '4',
      '5',
      '6',
    ]);
  });

  it.each([
    ['was rewritten', 3],
    ['was rewritten at the same size', 4],
    ['has lost entries', 40],
  ])('shows a log that %s', async (_, size) => {
    const campaign = await table();
    const trust = forked(campaign, size);
    const client = clientOf(campaign.player, trust);

    expect(await thrown(client.checkLog())).toMatchObject({ suspicion: 'log' });
    expect(await thrown(client.roll('2D'))).toMatchObject({ suspicion: 'log' });
    expect(client.trust).toEqual(trust);
  });

  it('must be signed by the key that the client was given', async () => {
    const [one, other] = await Promise.all([table(), table()]);
    const client = clientOf(one.player, { verifierKey: other.verifierKey });
    expect(await thrown(client.checkLog())).toMatchObject({ suspicion: 'log' });
    expect(await thrown(client.roll('2D'))).toMatchObject({ suspicion: 'log' });
  });
});

describe('the event stream', () => {
  it('gives each entry once and in order, though every connection breaks', async () => {
    const { gm, spectator } = await newTable();
    let connections = 0;
    // Passes on one whole event and half of the next.
    const fetch = between('GET', /events/, async (_, pass) => {
      connections++;
      const reader = (await pass()).body!.pipeThrough(new TextDecoderStream()).getReader();
      let text = '';
      while (!/^data: .*\n\n/m.test(text)) text += (await reader.read()).value;
      await reader.cancel();
      return new Response(`${/^data: .*\n\n/m.exec(text)![0]}data: {"ind`);
    });
    const seen: LogEntry[] = [];

    for await (const entry of clientOf(spectator, { fetch }).events({ after: 1 })) {
      if (seen.push(entry) === 4) break;
      await gm.post('/v1/rolls', { dice: '2D', label: 'é' });
    }

    expect(seen.map(({ index }) => index)).toEqual([2, 3, 4, 5]);
    expect(seen[3]?.rolls[0]?.label).toBe('é');
    expect(connections).toBe(4);
  });

  it('starts now by default, and ends on its signal', async () => {
    const { gm, player } = await newTable();
    const stop = new AbortController();
    const fetch = between(
      'GET',
      /events/,
      async (_, pass) => (await gm.post('/v1/rolls', { dice: '1D' }), pass()),
    );
    const events = clientOf(player, { fetch }).events({ signal: stop.signal });

    expect((await events.next()).value).toMatchObject({ index: 4 });
    const next = events.next();
    stop.abort();
    expect(await next).toMatchObject({ done: true });
  });

  it('keeps to the encounter that was current at its start', async () => {
    const { gm } = await newTable();
    const { id } = await gm.post('/v1/encounters', { name: 'Ford' });
    let connections = 0;
    // The first connection breaks, and by the second another encounter is current.
    const fetch = between('GET', /events/, async (_, pass) => {
      if (connections++ > 0) return pass();
      await gm.post(`/v1/encounters/${id}/end`);
      await gm.post('/v1/encounters', { name: 'Bridge' });
      return new Response('');
    });
    const events = clientOf(gm, { fetch }).events({ encounter: 'Current' });

    expect((await events.next()).value).toMatchObject({ index: 5 });
    await events.return(undefined);
  });

  it('throws once its key is gone', async () => {
    const { gm, player } = await newTable();
    const events = clientOf(player).events({ after: 2 });
    await events.next();
    await gm.delete(`/v1/members/${player.id}`);
    expect(await thrown(events.next())).toMatchObject({ status: 401 });
  });
});
