import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { Problem } from '../../platform/problems/problem';

const unreadable = (detail: string): Problem => new Problem(415, 'not-text', detail);

/** How files that are not plain text begin. */
const SIGNATURES = [
  ['%PDF-', 'a PDF'],
  ['PK\x03\x04', 'a zip archive or an office document'],
  ['\xd0\xcf\x11\xe0', 'an office document'],
  ['{\\rtf', 'rich text'],
  ['\x1f\x8b', 'compressed'],
] as const;

const MARKS = [
  ['\xef\xbb\xbf', 'utf-8'],
  ['\xff\xfe\0\0', 'utf-32le'],
  ['\0\0\xfe\xff', 'utf-32be'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
] as const;

/** Tools put these charsets on any text, so the encoding is guessed from the bytes instead. */
const VAGUE = /^(?:utf-?8|utf-?16|(?:us-)?ascii|iso-8859-1|latin-?1)$/i;

/** Decodes a raw body. A byte order mark decides the encoding, then a `charset`, then the bytes themselves. */
export function decodeText(bytes: Buffer, contentType = ''): string {
  const start = bytes.toString('latin1', 0, 5);
  const kind = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
  if (kind) throw unreadable(`The body is ${kind}. Copy the text out of it, and send that.`);
  if (/^multipart\//i.test(contentType))
    throw unreadable('Send the file itself as the body, not as a form: curl --data-binary @FILE.');

  const charset = /;\s*charset="?([\w.:-]{1,40})/i.exec(contentType)?.[1];
  const declared = charset === undefined || VAGUE.test(charset) ? undefined : charset;
  if (declared !== undefined && !iconv.encodingExists(declared))
    throw unreadable(`The charset "${charset ?? ''}" is not known. Send UTF-8, UTF-16 or Windows-1252.`);
  return iconv.decode(
    bytes,
    MARKS.find(([mark]) => start.startsWith(mark))?.[1] ?? declared ?? guessed(bytes),
  );
}

/** Guesses an encoding. In UTF-16, every digit, space and Latin letter has a zero byte on the same side. */
function guessed(bytes: Buffer): string {
  const sample = bytes.subarray(0, 4096);
  const zeros = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) > sample.length / 16) return odd > even ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
