import { nodeCrypto } from '../platform/runtime/node-crypto';
import { verify } from '.';
import { check, rejected } from './testing/check';
import { Scribe, session, signerFrom } from './testing/scribe';

/** Line 0 is the header, so entry `index` is line `index + 1`. */
function altered(change: (lines: string[]) => unknown): string {
  const lines = session().export(4).trimEnd().split('\n');
  change(lines);
  return lines.join('\n');
}

describe('an honest export', () => {
  it('verifies, and counts each kind of roll apart', async () => {
    const scribe = session();

    const report = await check(scribe.export(4));

    expect(report).toMatchObject({
      valid: true,
      kind: 'export',
      size: 10,
      verifierKey: scribe.verifierKey,
      keyGiven: false,
    });
    expect(report.counts).toEqual({
      entries: 10,
      hidden: 1,
      retired: 1,
      rolls: { 'provably-fair': 2, 'tamper-evident': 2, seed: 1, entered: 1, hidden: 0 },
    });
    expect(report.checks.map(({ status }) => status)).toEqual(Array(6).fill('passed'));
  });

  it('gives the same report with the built-in cryptography', async () => {
    const file = session().export(4);

    expect(await verify(file)).toEqual(await check(file));
  });

  it('says that the key was the one given', async () => {
    const scribe = session();

    expect(await check(scribe.export(), { key: ` ${scribe.verifierKey}\r\n` })).toMatchObject({
      valid: true,
      keyGiven: true,
    });
  });

  it('counts an amendment as no fairer than the roll that it replaces', async () => {
    const scribe = new Scribe();
    const typed = scribe.roll({ faces: [2, 3, 4, 5] });
    const bought = scribe.roll({ amends: typed, pool: { bought: 1 }, clientSeed: 'a', pinned: true });
    scribe.roll({ amends: bought, reroll: true, clientSeed: 'b', pinned: true });

    expect((await check(scribe.export())).counts.rolls).toMatchObject({ entered: 3, 'provably-fair': 0 });
  });

  it('accepts an amendment that drops the confirmation die, and one with real dice', async () => {
    const scribe = new Scribe();
    const first = scribe.roll({ wild: 1, pool: { wildDie: 'confirm' } });
    const ruled = scribe.roll({ amends: first, pool: { wildDie: 'complicate' } });
    scribe.roll({ amends: ruled, pool: { wildDie: 'complicate', bought: 1 }, faces: [6, 1] });

    expect((await check(scribe.export())).failure).toBeNull();
  });

  it('does not vouch for dice carried from a roll that is withheld', async () => {
    const scribe = new Scribe();
    const first = scribe.roll({ visibility: 'private' });
    scribe.roll({ visibility: 'private', amends: first, pool: { bought: 1 } });

    expect(await check(scribe.export(first))).toMatchObject({
      valid: true,
      counts: { rolls: { hidden: 1 } },
    });
  });

  it('accepts keys that look like numbers, which canonical JSON sorts as text', async () => {
    const scribe = new Scribe();
    scribe.write({}, { kind: 'note', table: { 9: 'nine', 10: 'ten' } });

    expect((await check(scribe.export())).failure).toBeNull();
  });
});

describe('an altered export', () => {
  it.each([
    ['face', /\\"face\\":\d/, '\\"face\\":0'],
    ['seed', /serverSeed\\":\\"../, 'serverSeed\\":\\"zz'],
  ])('is rejected at the entry whose %s was changed', async (_, from, to) => {
    const file = altered((lines) => (lines[4] = lines[4]!.replace(from, to)));

    expect(await check(file)).toMatchObject(rejected('bodies', 3, /has been changed/));
  });

  it('is rejected at a removed entry', async () => {
    expect(await check(altered((lines) => lines.splice(7, 1)))).toMatchObject(rejected('tree', 6, /missing/));
  });

  it('is rejected at the first of two swapped entries', async () => {
    const file = altered((lines) => lines.splice(7, 2, lines[8]!, lines[7]!));

    expect(await check(file)).toMatchObject(rejected('tree', 6, /out of order: entry 7/));
  });

  it('is cut short without its tail', async () => {
    expect(await check(altered((lines) => lines.splice(-2)))).toMatchObject({
      verdict: 'cut-short',
      failure: { index: 8, reason: expect.stringContaining('8 of the 10') },
    });
  });

  it('is rejected with an entry that the checkpoint does not cover', async () => {
    const longer = session();
    longer.roll();
    const file = altered((lines) => lines.push(JSON.stringify(longer.lines[10])));

    expect(await check(file)).toMatchObject(rejected('tree', 10, /goes on past/));
  });

  it('is rejected when a body was changed together with its hash', async () => {
    const { leaf, body } = session().lines[7]!;
    const forged = body.replace('20:15', '20:16');
    const line = {
      leaf: leaf.replace(nodeCrypto.sha256Hex(body), nodeCrypto.sha256Hex(forged)),
      body: forged,
    };

    const report = await check(altered((lines) => (lines[8] = JSON.stringify(line))));

    expect(report).toMatchObject(rejected('tree', null, /not the ones that were signed/));
  });

  it('is rejected when the checkpoint was shortened to match a dropped tail', async () => {
    const file = altered((lines) => lines.pop()).replace('\\n10\\n', '\\n9\\n');

    expect(await check(file)).toMatchObject(rejected('signature', null, /does not match the key/));
  });

  it('is rejected under a wrong key, though it is sound under its own', async () => {
    const forged = new Scribe(signerFrom('a forger')).export();

    expect((await check(forged)).valid).toBe(true);
    expect(await check(forged, { key: session().verifierKey })).toMatchObject(
      rejected('signature', null, /not signed by the key that you gave/),
    );
    expect(await check(forged, { key: '' })).toMatchObject(rejected('signature', null, /not a verifier key/));
  });
});

describe('an older checkpoint', () => {
  it.each([0, 1, 7, 10])('of size %i is part of an honest log', async (size) => {
    const scribe = session();

    expect(await check(scribe.export(), { since: scribe.checkpoint(size) })).toMatchObject({
      valid: true,
      since: size,
    });
  });

  it('may be pasted loosely, or be in an answer, a receipt or an export', async () => {
    const scribe = session();
    const note = scribe.checkpoint();
    const forms = [
      note.trim().replaceAll('\n', '\r\n  '),
      JSON.stringify(note),
      JSON.stringify({ checkpoint: note }),
      JSON.stringify(scribe.receipt(2), null, 2),
      scribe.export(),
    ];
    scribe.roll();

    for (const since of forms)
      expect(await check(scribe.export(), { since })).toMatchObject({ valid: true, since: 10 });
  });

  it('exposes a history that was rewritten and signed again', async () => {
    const [shown, rewritten] = [new Scribe(), new Scribe()];
    shown.roll({ wild: 1 });
    rewritten.roll({ wild: 6 });
    rewritten.roll();

    expect((await check(rewritten.export())).valid).toBe(true);
    expect(await check(rewritten.export(), { since: shown.checkpoint() })).toMatchObject(
      rejected('history', null, /rewritten/),
    );
  });

  it('exposes a log that shrank', async () => {
    expect(await check(new Scribe().export(), { since: session().checkpoint() })).toMatchObject(
      rejected('history', null, /lost entries/),
    );
  });

  it('must be signed by the same key, and be readable', async () => {
    const file = session().export();
    const since = new Scribe(signerFrom('a forger')).checkpoint();

    expect(await check(file, { since })).toMatchObject(rejected('history', null, /same key/));
    expect(await check(file, { since: 'yesterday' })).toMatchObject({ valid: false, verdict: 'undecided' });
  });
});
