import { check, rejected } from './testing/check';
import { Scribe, session, signerFrom } from './testing/scribe';

const changed = (index: number, fields: object) => ({ ...session().receipt(index), ...fields });

describe('a receipt', () => {
  it.each([
    [2, 'provably-fair'],
    [3, 'tamper-evident'],
    [5, 'provably-fair'],
    [6, 'seed'],
    [7, 'entered'],
  ])('of entry %i verifies as %s', async (index, fairness) => {
    expect(await check(session().receipt(index))).toMatchObject({
      valid: true,
      kind: 'receipt',
      entry: { leaf: { index }, fairness: [fairness] },
    });
  });

  it('is not provably fair with a named commitment but no client seed', async () => {
    const scribe = new Scribe();

    expect((await check(scribe.receipt(scribe.roll({ pinned: true })))).entry?.fairness).toEqual([
      'tamper-evident',
    ]);
  });

  it('of a hidden entry proves its place, and does not claim to have checked its dice', async () => {
    const report = await check(changed(4, { body: null }));

    expect(report).toMatchObject({ valid: true, counts: { hidden: 1 }, entry: { body: null } });
    expect(report.checks).toContainEqual(expect.objectContaining({ name: 'dice', status: 'skipped' }));
  });

  it('is rejected with a changed body', async () => {
    const body = session().lines[2]!.body.replace('"bonus":2', '"bonus":9');

    expect(await check(changed(2, { body }))).toMatchObject(rejected('bodies', 2, /changed/));
  });

  it("is rejected with another entry's path", async () => {
    const { inclusion } = session().receipt(3);

    expect(await check(changed(2, { inclusion }))).toMatchObject(rejected('tree', 2, /not in the log/));
  });

  it.each([
    ['no commitment', null],
    ["another stream's commitment", session().receipt(3).committedIn],
    ['a commitment that was already used', session().receipt(2).committedIn],
  ])('is rejected with %s', async (_, committedIn) => {
    expect(await check(changed(4, { committedIn }))).toMatchObject(rejected('seeds', 4, /No earlier entry/));
  });

  it('is rejected when the commitment was published only afterwards', async () => {
    const scribe = new Scribe();
    const { commitment } = JSON.parse(scribe.lines[scribe.roll()]!.leaf);
    const later = scribe.write({ stream: 'kira', nextCommitment: commitment }, { kind: 'join' });
    const { leaf, inclusion } = scribe.receipt(later);
    const receipt = { ...scribe.receipt(1), committedIn: { leaf, inclusion } };

    expect(await check(receipt)).toMatchObject(rejected('seeds', 1, /No earlier entry/));
  });

  it('is rejected under a wrong key', async () => {
    const key = new Scribe(signerFrom('another server')).verifierKey;

    expect(await check(session().receipt(2), { key })).toMatchObject(
      rejected('signature', null, /not signed/),
    );
  });

  it('cannot be replayed', async () => {
    expect(await check(session().receipt(2), { replay: true })).toMatchObject({ verdict: 'undecided' });
  });
});

describe('the receipt of an amendment', () => {
  it.each([
    ['without the roll before it', undefined],
    ['with some other roll', session().receipt(3)],
  ])('is rejected %s', async (_, amended) => {
    expect(await check(changed(5, { amended }))).toMatchObject(rejected('dice', 5, /entry 2, whose receipt/));
  });

  it('accepts an earlier receipt made under an earlier checkpoint, but not under another key', async () => {
    const earlierReceipt = (scribe: Scribe) => {
      scribe.join('oren');
      return scribe.receipt(scribe.roll({ clientSeed: 'héros 🎲', pinned: true }));
    };

    expect((await check(changed(5, { amended: earlierReceipt(new Scribe()) }))).failure).toBeNull();
    expect(
      await check(changed(5, { amended: earlierReceipt(new Scribe(signerFrom('a forger'))) })),
    ).toMatchObject(rejected('signature', null, /same key/));
  });

  it('names the earlier entry when that is the false one', async () => {
    const scribe = new Scribe();
    const first = scribe.roll({ cheat: ({ roll }) => roll.total++ });
    const amendment = scribe.roll({ amends: first, pool: { bought: 1 } });

    expect(await check(scribe.receipt(amendment))).toMatchObject(rejected('dice', first, /totals/));
  });
});

describe('a receipt and an older checkpoint', () => {
  it('agree at the same size, or through the proof in the receipt', async () => {
    const scribe = session();

    expect((await check(scribe.receipt(2), { since: scribe.checkpoint() })).failure).toBeNull();
    expect((await check(scribe.receipt(2, 3), { since: scribe.checkpoint(3) })).failure).toBeNull();
  });

  it('cannot be compared without that proof', async () => {
    const scribe = session();

    expect(await check(scribe.receipt(2), { since: scribe.checkpoint(3) })).toMatchObject({
      verdict: 'undecided',
    });
  });

  it('expose a fork', async () => {
    const fork = new Scribe();
    fork.roll();

    expect(await check(session().receipt(2, 2), { since: fork.checkpoint() })).toMatchObject(
      rejected('history', null, /rewritten/),
    );
  });
});
