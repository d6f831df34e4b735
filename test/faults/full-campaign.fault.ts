import { Api, newTable } from '../support/api';
import { logSize, verifiedLog } from '../support/log';
import { startService } from '../support/service';

it('refuses more sheets in a full campaign at no cost, and lets it fight, heal, undo and delete', async () => {
  const service = await startService();
  const { storage } = service;
  try {
    const { gm } = await newTable({}, new Api(undefined, service.url));
    const advantages = Array.from({ length: 50 }, () => 'x'.repeat(2000));
    const npc = (name: string, more = {}) => ({ name, kind: 'npc', freeform: true, ...more });
    await gm.post('/v1/characters', npc('Wordy', { advantages }));
    await gm.post('/v1/characters', npc('Plain'));
    for (const [character, most] of [
      ['Wordy', 32],
      ['Plain', 128],
    ] as const) {
      for (let count = most; count > 1;) {
        const { ok } = await gm.send('post', '/v1/encounters', { combatants: [{ character, count }] });
        if (ok) await gm.post('/v1/encounters/current/end', {});
        else count /= 2;
      }
    }
    while ((await gm.send('post', '/v1/characters', npc('Filler'))).ok);

    const statements = async () => {
      const { text } = await new Api(undefined, service.url).send('get', '/metrics');
      return Number(/^wild_die_sql_statements_total (\d+)/m.exec(text)![1]);
    };
    const [size, commitment] = [await logSize(gm), await gm.get('/v1/log/commitment')];
    const before = await statements();
    for (let n = 0; n < 3; n++)
      expect(await gm.refused('post', '/v1/characters', npc('Extra'))).toMatchObject({
        code: 'campaign-full',
      });
    // Each refusal only confirms the head: the campaign is not loaded again.
    expect((await statements()) - before).toBe(3);
    expect([await logSize(gm), await gm.get('/v1/log/commitment')]).toEqual([size, commitment]);

    const fight = (command: string, body = {}) => gm.post(`/v1/encounters/current/${command}`, body);
    await gm.post('/v1/encounters', { combatants: [{ character: 'Wordy' }, { character: 'Plain' }] });
    await fight('join', { character: 'Wordy 1' });
    await fight('start', { order: ['Wordy', 'Plain'] });
    await fight('attack', { target: 'Plain' });
    await fight('undo');
    await fight('adjust', { combatant: 'Plain', reason: 'A trap', conditions: [{ name: 'prone' }] });
    await fight('end');
    await gm.post('/v1/characters/Plain/rest', { minutes: 600 });
    await gm.patch('/v1/characters/Plain', { name: 'Plain and simple' });
    await gm.post('/v1/log/reveal');
    expect((await verifiedLog(gm, { replay: true })).map(({ body }) => body.kind)).not.toContain('retire');
    expect(service.lines.filter((line) => line.includes('"level":"error"'))).toEqual([]);

    // Another instance reads the sheets in many steps, and must arrive at the same total.
    const other = await startService({}, storage);
    const there = gm.at(other.url);
    try {
      expect(await there.refused('post', '/v1/characters', npc('Extra'))).toMatchObject({
        code: 'campaign-full',
      });
      await there.delete('/v1/characters/Wordy 2');
      await there.post('/v1/characters', npc('Extra'));
    } finally {
      await other.stop();
    }
  } finally {
    await service.stop();
  }
});
