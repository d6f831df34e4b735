import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Problem } from '../../platform/problems/problem';
import { otherKind } from './not-text';

const unreadable = (detail: string): Problem => new Problem(415, 'not-text', detail);

/** The encodings that a file may be in without saying so. */
const UNDECLARED = [
  'ascii',
  'utf-8',
  'utf-8-sig',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'utf-32',
  'windows-1252',
];

/** Tools put these charsets on any text, so they say nothing. */
const VAGUE = /^(?:utf-?8|utf-?16|(?:us-)?ascii|iso-8859-1|latin-?1)$/i;

/** Decodes a file that was sent as the body. */
export function decodeText(bytes: Buffer, contentType = ''): string {
  const kind = otherKind(bytes);
  if (kind) throw unreadable(`The body is ${kind}`);
  if (/^multipart\//i.test(contentType))
    throw unreadable('Send the file itself as the body, not as a form: curl --data-binary @FILE.');
  const declared = declaredCharset(contentType);
  return iconv.decode(bytes, declared && !getBOMEncoding(bytes) ? declared : detectedEncoding(bytes));
}

function declaredCharset(contentType: string): string | undefined {
  const charset = /;\s*charset="?([\w.:-]{1,40})/i.exec(contentType)?.[1];
  if (charset === undefined || VAGUE.test(charset)) return undefined;
  if (iconv.encodingExists(charset)) return charset;
  throw unreadable(`The charset "${String(charset)}" is not known. Send UTF-8, UTF-16 or Windows-1252.`);
}

function detectedEncoding(bytes: Buffer): string {
  // The detector is not shown a first letter, or it would take "BMX rider" for a bitmap and "OTTO" for a font.
  const sample = Buffer.from(bytes.toString('latin1').replace(/^\w/, ' '), 'latin1');
  const { encoding } = chardet.detect(sample, { includeEncodings: UNDECLARED, maxBytes: bytes.length });
  if (encoding === null && bytes.includes(0))
    throw unreadable(
      'The body does not look like text. If it is, save it as UTF-8 or name its charset in Content-Type.',
    );
  // The byte order of UTF-16 is left to iconv, which is surer of it in short texts.
  return encoding?.replace(/-(?:sig|le|be)$/i, '') ?? 'windows-1252';
}
