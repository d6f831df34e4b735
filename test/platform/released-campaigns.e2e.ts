import { ENGINE } from '../../src/rules/kernel/revisions';
import { type Bodies, forged } from '../audit/forge';
import { bodiesOf, check, exportOf } from '../audit/support';
import type { Json } from '../contract/requests';
import { Api } from '../support/api';
import { logSize, verifiedLog } from '../support/log';
import { loadDump, readFixture, RELEASES } from '../support/releases';
import { type Service, startService } from '../support/service';
import { newStorage } from '../support/storage';

describe.each(RELEASES)('the campaigns that %s recorded', (release) => {
  const read = (file: string) => readFixture(release, `campaigns/${file}`);
  const recorded: Record<string, Json> = JSON.parse(read('expected.json'));
  const campaigns = Object.entries(recorded);
  const games = campaigns.filter(([, { paused }]) => paused);
  const { engine } = bodiesOf(read('oddities.ndjson')).at(-1)!;
  let service: Service;

  beforeAll(async () => {
    const storage = await newStorage();
    await loadDump(storage, read('dump.sql'));
    service = await startService({}, storage);
  });
  afterAll(async () => {
    await service.stop();
    await service.storage.remove();
  });

  it('left fights paused at every kind of prompt', () => {
    const kinds = games.flatMap(([, { paused }]) => Object.keys(paused).map((wait) => wait.split(' ')[0]));

    expect(games).toHaveLength(release === '1.0.0' ? 10 : 11);
    expect(kinds).toEqual(expect.arrayContaining(['defense', 'boost', 'soak', 'next']));
  });

  it.each(campaigns)('replay from the export of %s, entry for entry', async (name, { size }) => {
    expect(await check(read(`${name}.ndjson`), { replay: true })).toMatchObject({
      failure: null,
      replay: { replayed: size, notReplayed: 0, differing: 0 },
    });
  });

  /** Takes an option that is not to decline wherever there is one, so that waiting rolls are amended. */
  async function playOut(gm: Api, path: string) {
    let { available, pending } = await gm.get(path);
    while (pending) {
      const { body } = available.find(({ command }: Json) => command === 'respond');
      ({ available, pending } = (await gm.post(`${path}/respond`, { ...body, seed: 'on' })).encounter);
    }
  }

  it.each(games)('go on in %s from each pause, and can be undone to their start', async (name, campaign) => {
    const gm = new Api(campaign.gmKey, service.url);
    expect(await exportOf(gm)).toBe(read(`${name}.ndjson`));

    for (const [wait, id] of Object.entries<string>(campaign.paused)) {
      const path = `/v1/encounters/${id}`;
      expect((await new Api(campaign.playerKey, service.url).get(path)).pending.kind).toBe(
        wait.split(' ')[0],
      );
      await playOut(gm, path);
      let status = 'running';
      while (status === 'running') ({ status } = (await gm.post(`${path}/undo`)).encounter);
      expect(status).toBe('preparing');
    }

    const since = (await verifiedLog(gm, { replay: true, since: campaign.checkpoint })).slice(campaign.size);
    const upgrades = since.filter(({ body }) => body.kind === 'engine-upgrade');
    expect(upgrades).toEqual(engine === ENGINE ? [] : [since[0]]);
    for (const { body } of upgrades) expect(body).toMatchObject({ visibility: 'public', engine: ENGINE });
    // The recorded weapons have notes, which the pauses of 1.0.0 held.
    expect(JSON.stringify(since)).not.toContain("'s own.");
  });

  if (engine === ENGINE) return;

  describe('and the entry that upgrades one', () => {
    const { gmKey, size } = recorded.oddities;
    let gm: Api;
    let file: string;

    beforeAll(() => {
      gm = new Api(gmKey, service.url);
    });

    it('waits for a command that is accepted', async () => {
      await gm.refused('post', '/v1/characters/Nobody/rest', { days: 1 });
      expect(await logSize(gm)).toBe(size);

      const { proof } = await gm.post('/v1/rolls', { dice: '2D' });

      expect(proof.index).toBe(size + 1);
      expect((await gm.get(`/v1/log/entries/${size}`)).text).toMatch(
        `rules move from revision ${engine} to ${ENGINE}`,
      );
      await verifiedLog(gm, { replay: true });
      file = await exportOf(gm);
    });

    it.each<[string, (body: Bodies[0]) => unknown, RegExp]>([
      ['left out', (body) => Object.assign(body, bodiesOf(file)[size - 1], { engine }), /without an entry/],
      ['hidden', (body) => (body.visibility = 'blind'), /not a public move/],
      ['false', (body) => (body.command.to = engine), /command\.to/],
    ])('makes a replay fail if it is %s', async (_, change, reason) => {
      const cheated = forged(file, (bodies) => change(bodies[size]));

      expect(await check(cheated, { replay: true })).toMatchObject({
        verdict: 'invalid',
        failure: { reason: expect.stringMatching(reason) },
      });
    });
  });
});
