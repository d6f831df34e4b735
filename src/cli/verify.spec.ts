import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Scribe, session, signerFrom } from '../proof/testing/scribe';
import { ENGINE } from '../rules/kernel/revisions';
import { DiskShelf } from './disk-shelf';
import { runVerify, type VerifyFlags } from './verify';

const folder = mkdtempSync(join(tmpdir(), 'wild-die-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
function saved(content: string | Buffer): string {
  const path = join(folder, `file-${files++}`);
  writeFileSync(path, content);
  return path;
}

async function run(path: string, flags: VerifyFlags = {}, isTTY = false) {
  const printed = { out: '', err: '' };
  const code = await runVerify(path, flags, {
    stdout: { write: (text) => (printed.out += text) },
    stderr: { write: (text) => (printed.err += text), isTTY },
  });
  return { code, ...printed };
}

describe('wild-die verify', () => {
  const scribe = session();
  const file = saved(scribe.export(4));

  it('exits 0 on a valid export, with its counts and the key that it trusted', async () => {
    const { code, out, err } = await run(file);

    expect([code, err]).toEqual([0, '']);
    expect(out).toMatch(/^Valid\. .*10 entries/);
    for (const words of [
      '1 hidden entry',
      '1 retired seed',
      '1 roll from a seed',
      '1 roll entered',
      scribe.verifierKey,
    ])
      expect(out).toContain(words);
  });

  it("shows a receipt's dice and what they prove", async () => {
    const { out } = await run(saved(JSON.stringify(scribe.receipt(7))));

    expect(out).toContain('4D+2: 6 2 3 4 5, total 22 (entered)');
    expect(out).toContain('typed these faces in');
  });

  it('exits 1 naming the first bad entry', async () => {
    expect(await run(saved(scribe.export(3, 5)))).toMatchObject({
      code: 1,
      out: expect.stringMatching(/^Not valid\. Entry 3: What it says is withheld/),
    });
  });

  it('exits 1 on a file cut short', async () => {
    expect(await run(saved(scribe.export().slice(0, -50)))).toMatchObject({
      code: 1,
      out: expect.stringContaining('cut short'),
    });
  });

  it('exits 2 on a file that is not ours, or is not there', async () => {
    expect(await run(saved('hello'))).toMatchObject({ code: 2 });
    expect(await run(join(folder, 'nothing'))).toMatchObject({
      code: 2,
      err: expect.stringContaining('no such file'),
    });
    expect(await run(folder)).toMatchObject({ code: 2, err: expect.stringContaining('a folder') });
  });

  it('prints nothing but JSON with --json', async () => {
    const failed = await run(saved(scribe.export(3)), { json: true });

    expect(JSON.parse(failed.out)).toMatchObject({ valid: false, failure: { index: 3 } });
    expect(JSON.parse((await run(folder, { json: true })).out)).toMatchObject({ valid: false });
  });

  it('takes a key and a checkpoint as text or as files', async () => {
    const [key, since] = [scribe.verifierKey, scribe.checkpoint(4)];
    const redirected = (text: string) =>
      saved(Buffer.from(`\ufeff${text}\n`.replaceAll('\n', '\r\n'), 'utf16le'));

    for (const flags of [
      { key, since },
      { key: redirected(key), since: redirected(since) },
    ])
      expect(await run(file, flags)).toMatchObject({
        code: 0,
        out: expect.stringMatching(/only grown.*key that you gave/s),
      });
    expect(await run(file, { key: new Scribe(signerFrom('another')).verifierKey })).toMatchObject({
      code: 1,
    });
  });

  it('shows progress only on a terminal', async () => {
    expect((await run(file, {}, true)).err).toContain('of 10 entries');
  });

  it("does not call a player's export replayed", async () => {
    const played = session();
    played.write({}, { kind: 'roll', engine: ENGINE });

    expect(await run(saved(played.export(4)), { replay: true })).toMatchObject({
      code: 2,
      out: expect.stringContaining("game master's export"),
    });
  });
});

it('keeps the bodies of a replay on disk', () => {
  const shelf = new DiskShelf();
  for (const text of ['héros 🎲', '', 'last']) shelf.push(text);

  expect([2, 0, 1, 3].map((index) => shelf.at(index))).toEqual(['last', 'héros 🎲', '', undefined]);
  shelf.close();
});
