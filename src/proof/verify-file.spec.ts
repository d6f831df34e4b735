import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { MAX_LINE } from './read-json';
import { check, rejected } from './testing/check';
import { Scribe, session } from './testing/scribe';

const EXPORT = session().export(4);
const RECEIPT = JSON.stringify(session().receipt(5));

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const indent = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.stringify(JSON.parse(line), null, 2))
    .join('\n');
const dribble = (bytes: Buffer) => Readable.from([...bytes].map((byte) => Uint8Array.of(byte)));

const FORMS: [string, (text: string) => Parameters<typeof check>[0]][] = [
  ['CRLF', (text) => `${text}\n`.replaceAll('\n', '\r\n')],
  ['bare CR', (text) => text.replaceAll('\n', '\r')],
  ['a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16 from a PowerShell redirect', (text) => utf16(`\ufeff${text}\n`.replaceAll('\n', '\r\n'))],
  ['big-endian UTF-16', (text) => utf16(`\ufeff${text}`).swap16()],
  ['blank lines', (text) => `\n${text}\n\n  \r\n\t\n`],
  ['no last line end', (text) => text.trimEnd()],
  ['indentation', indent],
  ['a Markdown fence', (text) => `\`\`\`json\n${text}\n\`\`\``],
  ['gzip', (text) => gzipSync(text)],
  ['gzip in two parts', (text) => Buffer.concat([gzipSync(text.slice(0, 900)), gzipSync(text.slice(900))])],
  ['gzipped UTF-16, a byte at a time', (text) => dribble(gzipSync(utf16(`\ufeff${text}`)))],
  ['UTF-8, a byte at a time', (text) => dribble(Buffer.from(text))],
  ['an array buffer', (text) => new TextEncoder().encode(text).buffer],
  ['a blob', (text) => new Blob([text])],
  ['a web stream', (text) => new Blob([text]).stream()],
];

describe.each([
  ['an export', EXPORT],
  ['a receipt', RECEIPT],
])('%s as people pass it on', (_, text) => {
  it.each(FORMS)('reads the same with %s', async (_, save) => {
    const report = await check(save(text));

    expect(report.failure).toBeNull();
    expect(report).toEqual(await check(text));
  });

  it.each([
    ['plain', Buffer.from(text.trimEnd())],
    ['indented', Buffer.from(indent(text))],
    ['in UTF-16', utf16(`\ufeff${text.trimEnd()}`)],
    ['gzipped', gzipSync(text)],
  ])('is cut short wherever it is cut, %s', async (_, bytes) => {
    const lengths = [
      ...fc.sample(fc.integer({ min: 80, max: bytes.length - 1 }), { seed: 4, numRuns: 40 }),
      bytes.length - 1,
    ];

    for (const length of lengths)
      expect([length, (await check(bytes.subarray(0, length))).verdict]).toEqual([length, 'cut-short']);
  });

  it('is not valid with other text after it', async () => {
    expect(await check(`${text}\nthanks!`)).toMatchObject(rejected('format', null, /other text after/));
  });
});

describe('a file that is not ours', () => {
  it.each([
    ['', /empty/],
    ['Dear game master,\nI rolled a 6.', /neither/],
    ['{"name": "wild-die"}', /neither/],
    ['null', /neither/],
    [utf16(RECEIPT), /save it as UTF-8/],
    ['PK\x03\x04…', /zip archive/],
    ['{"format":"wild-die-log/2"}', /newer/],
    ['{"status":401,"detail":"Send a key."}', /saved error: "Send a key."/],
    [EXPORT.slice(EXPORT.indexOf('\n')), /without its first line/],
  ])('is told apart: %#', async (file, reason) => {
    expect(await check(file)).toMatchObject({
      verdict: 'unrecognized',
      failure: { reason: expect.stringMatching(reason) },
    });
  });
});

describe('a hostile file', () => {
  it('has its damaged line named, and is not taken for cut short', async () => {
    const lines = EXPORT.split('\n');
    lines[3] = lines[3]!.slice(0, -1);

    expect(await check(lines.join('\n'))).toMatchObject(rejected('format', 2, /damaged/));
  });

  it('is reported when its gzip data is damaged', async () => {
    const packed = gzipSync(EXPORT);
    packed[packed.length - 6]! ^= 1;

    expect(await check(packed)).toMatchObject(rejected('format', null, /gzip data is damaged/));
  });

  it('is left undecided at a line that never ends', async () => {
    let read = 0;
    function* endless() {
      yield Buffer.from(`${EXPORT.split('\n', 2).join('\n')}\n`);
      for (; ; read += 65_536) yield Buffer.alloc(65_536, 'x');
    }

    expect(await check(Readable.from(endless()))).toMatchObject({
      valid: false,
      verdict: 'undecided',
      failure: { check: 'format', index: 1, reason: expect.stringMatching(/longer than/) },
    });
    expect(read).toBeLessThan(MAX_LINE * 1.1);
  });

  it('cannot overflow the stack', async () => {
    const scribe = new Scribe();
    scribe.write({}, {}, () => '['.repeat(200_000) + ']'.repeat(200_000));
    const nested = `${RECEIPT.slice(0, RECEIPT.indexOf('"amended"'))}"amended":`.repeat(300);

    expect(await check(scribe.export())).toMatchObject(
      rejected('format', 1, /not canonical|not well formed/),
    );
    expect(await check(`${nested}null${'}'.repeat(300)}`)).toMatchObject(
      rejected('format', null, /nests more than/),
    );
  });

  it('never passes with one byte changed, and never throws', async () => {
    const change = fc.tuple(fc.constantFrom(EXPORT, RECEIPT), fc.nat(), fc.integer({ min: 33, max: 255 }));
    await fc.assert(
      fc.asyncProperty(change, async ([text, place, byte]) => {
        const bytes = Buffer.from(text.trimEnd());
        const at = place % bytes.length;
        // A nested receipt's own copy of the key is never used.
        const unused = bytes.indexOf('"verifierKey"', 100);
        fc.pre(bytes[at] !== byte && !(unused > 0 && at > unused && at < unused + 120));
        bytes[at] = byte;
        expect((await check(bytes)).valid).toBe(false);
      }),
      { seed: 4, numRuns: 300 },
    );
  });

  it('gives a report whatever a signed entry holds', async () => {
    const fields = [
      'rolls',
      'reveals',
      'serverSeed',
      'clientSeed',
      'pool',
      'dice',
      'amends',
      'bonus',
      'stream',
      'index',
      'engine',
      'events',
    ];
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...fields), fc.jsonValue({ maxDepth: 2 }), async (field, value) => {
        const scribe = new Scribe();
        scribe.roll({
          cheat: ({ leaf, body, roll }) =>
            [leaf, body, roll].map((part) => Object.assign(part, { [field]: value })),
        });
        // The scribe names no revision of the rules, so a replay never finds its log valid.
        expect(['undecided', 'invalid']).toContain((await check(scribe.export(), { replay: true })).verdict);
      }),
      { seed: 4, numRuns: 150 },
    );
  });
});
