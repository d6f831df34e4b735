const COPY = 'Copy the text out of it, and send that.';
const SAVE = `${COPY} Save a spreadsheet as CSV.`;

/** How the files begin that are not plain text. */
const SIGNATURES = [
  ['%PDF-', `a PDF. ${COPY}`],
  ['PK\x03\x04', `a zip archive or an office document. ${SAVE}`],
  ['\xd0\xcf\x11\xe0', `an office document. ${SAVE}`],
  ['{\\rtf', `rich text. ${COPY}`],
  ['\x1f\x8b', `compressed. ${COPY}`],
] as const;

/** A pack's log begins with a key such as `!actors!`. Its other files name its comparator or its manifest. */
const LEVELDB_START = /\0.{0,8}![a-z.]+!|leveldb\.Bytewise|^MANIFEST-\d+\n$/s;
const LEVELDB_TABLE_END = Buffer.from('57fb808b247547db', 'hex');

/** What a file is and what to send in its place, if it is of a kind that people mistake for text. */
export function otherKind(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 64);
  if (LEVELDB_START.test(start) || bytes.subarray(-8).equals(LEVELDB_TABLE_END))
    return 'part of a LevelDB pack, in which Foundry keeps a compendium. In Foundry, save each actor with "Export Data", and send that JSON.';
  return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
}
