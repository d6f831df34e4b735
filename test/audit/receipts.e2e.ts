import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { reportText } from '../../src/cli/verify-text';
import { Api, newTable } from '../support/api';
import { releasedVerifier } from '../support/released-verifier';
import { MAIN, wildDie } from '../support/service';
import { temporaryFolder } from '../support/storage';
import { check, exportOf, fetchAs } from './support';
import { undoneAttack } from './undone-attack';

describe('a receipt', () => {
  it('verifies offline under the key that the campaign was given, and the service agrees', async () => {
    const { player, spectator, verifierKey } = await newTable({ allowSeeds: true, allowRealDice: true });
    const { commitment } = await player.get('/v1/log/commitment');
    const requests = {
      'provably-fair': { commitment, clientSeed: 'fresh' },
      'tamper-evident': {},
      seed: { seed: 'chosen' },
      entered: { faces: [2, 3] },
    };
    for (const [fairness, fields] of Object.entries(requests)) {
      const { id, total } = await player.post('/v1/rolls', { dice: '2D', ...fields });

      expect(await check(await spectator.get(`/v1/rolls/${id}/receipt`), { key: verifierKey })).toMatchObject(
        {
          failure: null,
          entry: { fairness: [fairness], body: { rolls: [{ total }] } },
        },
      );
      expect(await spectator.get(`/v1/rolls/${id}/verification`)).toMatchObject({ valid: true, fairness });
    }
  });

  it('of an amendment holds the rolls before it, and is no fairer than they are', async () => {
    const { gm } = await newTable();
    let roll = await gm.post('/v1/rolls', { dice: '3D', faces: [1, 2, 3, 4] });
    for (const amendment of [{ characterPoints: 1 }, { wildOne: 'complicate' }, { characterPoints: 1 }])
      roll = await gm.post(`/v1/rolls/${roll.id}/amend`, amendment);

    const receipt = await gm.get(`/v1/rolls/${roll.id}/receipt`);

    expect(JSON.parse(receipt.amended.amended.amended.leaf).index).toBe(4);
    expect(await check(receipt)).toMatchObject({ failure: null, entry: { fairness: ['entered'] } });
  });

  it('notes a later undo without the entry that made it, and the released verifier still takes it', async () => {
    const { gm, spectator, attack } = await undoneAttack();
    const path = `/v1/rolls/${attack.rolls[0].id}`;

    const receipt = await gm.get(`${path}/receipt`);

    expect(receipt.afterwards).toEqual({ undone: true, amended: [] });
    expect(await check(receipt)).toMatchObject({ valid: true, afterwards: { undone: true } });
    expect((await (releasedVerifier() ?? check)(receipt)).failure).toBeNull();
    expect((await spectator.get(`${path}/verification`)).text).toContain('later undid');
    expect(reportText(await check(receipt))).toMatch(/later undid.*not signed.*Target number \d+: /s);
  });

  it('notes a later amendment, but only to those who may read the roll', async () => {
    const { player, otherPlayer } = await newTable();
    const { id } = await player.post('/v1/rolls', { dice: '3D', visibility: 'private' });
    expect(await player.get(`/v1/rolls/${id}/receipt`)).not.toHaveProperty('afterwards');

    const { proof } = await player.post(`/v1/rolls/${id}/amend`, { characterPoints: 1 });

    const receipt = await player.get(`/v1/rolls/${id}/receipt`);
    expect(receipt.afterwards).toEqual({ undone: false, amended: [{ roll: 0, index: proof.index }] });
    expect((await (releasedVerifier() ?? check)(receipt)).failure).toBeNull();
    expect(await otherPlayer.get(`/v1/rolls/${id}/receipt`)).not.toHaveProperty('afterwards');
    expect(JSON.stringify(await otherPlayer.get(`/v1/rolls/${id}/verification`))).not.toContain('amended');
    expect((await player.get(`/v1/rolls/${id}/verification`)).publicText).not.toContain('amended');
  });

  it('speaks for one roll of a batch, and an entry for its least fair roll', async () => {
    const { gm } = await newTable();
    const { items } = await gm.post('/v1/rolls/batch', {
      rolls: [{ dice: '2D' }, { dice: '2D', faces: [2, 2] }],
    });
    const fairnessAt = async (path: string) => (await gm.get(`/v1/${path}/verification`)).fairness;

    expect(
      await Promise.all(
        [`rolls/${items[0].id}`, `rolls/${items[1].id}`, 'log/entries/4', 'log/entries/1'].map(fairnessAt),
      ),
    ).toEqual(['tamper-evident', 'entered', 'entered', null]);
  });

  it('proves growth since an older checkpoint when asked', async () => {
    const { gm } = await newTable();
    await gm.post('/v1/rolls', { dice: '2D' });
    const { checkpoint, size } = await gm.get('/v1/log/checkpoint');
    const { id } = await gm.post('/v1/rolls', { dice: '2D' });

    expect(
      await check(await gm.get(`/v1/rolls/${id}/receipt?since=${size}`), { since: checkpoint }),
    ).toMatchObject({ failure: null, since: 5 });
    expect(await gm.refused('get', `/v1/rolls/${id}/receipt?since=7`)).toMatchObject({
      code: 'beyond-the-log',
    });
  });

  it('of a blind roll shows its sender only that it is sealed in the log', async () => {
    const { player } = await newTable();
    const { id } = await player.post('/v1/rolls', { dice: '2D', visibility: 'blind' });

    expect(await check(await player.get(`/v1/rolls/${id}/receipt`))).toMatchObject({
      valid: true,
      entry: { body: null },
    });
    expect(await player.get(`/v1/rolls/${id}/verification`)).toMatchObject({ fairness: 'hidden' });
  });

  it('of a roll without a key is found by its id, and not by counting', async () => {
    const anyone = new Api();
    const { id } = await anyone.post('/v1/rolls', { dice: '4D+2' });

    expect((await check(await anyone.get(`/v1/rolls/${id}/receipt`))).failure).toBeNull();
    expect(await anyone.get(`/v1/rolls/${id}/verification`)).toMatchObject({
      valid: true,
      fairness: 'tamper-evident',
    });
    for (const guess of [id.replace(/\w+$/, '0'.repeat(16)), id.replace('-0-', '-1-'), id.split('-')[0]])
      expect(await anyone.refused('get', `/v1/rolls/${guess}/receipt`)).toMatchObject({ status: 404 });
  });
});

describe('a share link', () => {
  const open = (token: string) => new Api().send('get', `/v1/shares/${token}`);

  it('opens that one entry without a key, and is no key itself', async () => {
    const { player } = await newTable();
    const { id } = await player.post('/v1/rolls', { dice: '4D', visibility: 'private' });

    const { url, receiptUrl, token } = await player.post(`/v1/rolls/${id}/share`);

    expect([url, receiptUrl]).toEqual([
      `${player.url}/verify#share=${token}`,
      `${player.url}/v1/shares/${token}`,
    ]);
    expect((await open(token)).body).toEqual(await player.get(`/v1/rolls/${id}/receipt`));
    expect(await new Api(token).refused('get', '/v1/log/entries')).toMatchObject({ status: 401 });
    expect(await new Api().refused('get', `/v1/events/${token}`)).toMatchObject({ status: 404 });
  });

  it('opens nothing with any character changed or missing', async () => {
    const { gm } = await newTable();
    const { token } = await gm.post('/v1/log/entries/1/share');

    for (let at = 0; at < token.length; at++)
      expect(
        (await open(token.slice(0, at) + (token[at] === 'A' ? 'B' : 'A') + token.slice(at + 1))).status,
      ).toBe(404);
    for (const spoiled of [token.slice(0, -1), token.slice(0, 10), '%F0%9F%8E%B2'])
      expect((await open(spoiled)).status).toBe(404);
  });

  it('cannot be made of what the sharer may not see', async () => {
    const { player, otherPlayer } = await newTable();
    const blind = await player.post('/v1/rolls', { dice: '4D', visibility: 'blind' });
    const mine = await player.post('/v1/rolls', { dice: '4D', visibility: 'private' });

    expect(await player.refused('post', `/v1/rolls/${blind.id}/share`)).toMatchObject({
      status: 403,
      code: 'entry-hidden',
    });
    expect(await otherPlayer.refused('post', `/v1/rolls/${mine.id}/share`)).toMatchObject({
      code: 'entry-hidden',
    });
  });

  it('stops working when its sharer may no longer see the entry', async () => {
    const { gm, player, otherPlayer } = await newTable();
    await gm.patch(`/v1/members/${player.id}`, { role: 'gm' });
    const { id } = await gm.post('/v1/rolls', { dice: '4D', visibility: 'blind' });
    const links = [
      await player.post(`/v1/rolls/${id}/share`),
      await otherPlayer.post('/v1/log/entries/1/share'),
    ];
    const statuses = () => Promise.all(links.map(async ({ token }) => (await open(token)).status));
    expect(await statuses()).toEqual([200, 200]);

    await gm.patch(`/v1/members/${player.id}`, { role: 'player' });
    await gm.delete(`/v1/members/${otherPlayer.id}`);

    expect(await statuses()).toEqual([404, 404]);
  });

  it('works for a roll without a key, and names the address that a proxy was asked for', async () => {
    const proxied = new Api().with({ 'x-forwarded-proto': 'https', 'x-forwarded-host': 'dice.example' });
    const { id } = await proxied.post('/v1/rolls', { dice: '4D' });

    const { shareRoll } = await proxied.query('query ($id: ID!) { shareRoll(id: $id) { url token } }', {
      id,
    });

    expect(shareRoll.url).toMatch(/^https:\/\/dice\.example\/verify#share=/);
    expect((await check((await open(shareRoll.token)).body)).valid).toBe(true);
  });
});

describe('the command line', () => {
  it('checks what the service gave, with no database and without loading the server', async () => {
    const { gm, verifierKey } = await newTable();
    const { id } = await gm.post('/v1/rolls', { dice: '4D' });
    const folder = await temporaryFolder();
    const files = {
      export: await exportOf(gm),
      receipt: await (await fetchAs(gm, `/v1/rolls/${id}/receipt`)).text(),
      cut: (await exportOf(gm)).slice(0, -20),
      stranger: 'hello',
      'watch.cjs': `process.on('exit', () => console.error(Object.keys(require.cache).join(' ')));`,
    };
    for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
    const run = (name: string, ...flags: string[]) =>
      wildDie(['verify', join(folder, name), '--key', verifierKey, ...flags], {
        NODE_OPTIONS: `--require "${join(folder, 'watch.cjs')}"`,
      });

    const runs = await Promise.all([
      run('export', '--replay'),
      run('receipt', '--json'),
      run('cut'),
      run('stranger'),
    ]);

    expect(runs.map(({ code }) => code)).toEqual([0, 0, 1, 2]);
    expect(JSON.parse(runs[1].stdout)).toMatchObject({ valid: true, kind: 'receipt' });
    expect(runs[0].stderr).toContain(MAIN);
    expect(runs[0].stderr).not.toMatch(/node_modules.(@nestjs|typeorm|pg|@electric-sql)\b/);
    await rm(folder, { recursive: true });
  });
});
