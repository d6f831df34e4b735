import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Problem } from '../../platform/problems/problem';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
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

  const charset = /;\s*charset="?([\w.:-]{1,40})/i.exec(contentType)?.[1];
  const declared = charset === undefined || VAGUE.test(charset) ? undefined : charset;
  if (declared !== undefined && !iconv.encodingExists(declared))
    throw unreadable(`The charset "${charset ?? ''}" is not known. Send UTF-8, UTF-16 or Windows-1252.`);
  const { encoding, confidence } = detect(bytes);
  // The library is certain only of a format that it knows, such as a picture's.
  if (encoding === null && confidence === 1 && declared === undefined)
    throw unreadable(
      'The body does not look like text. If it is, save it as UTF-8 or name its charset in Content-Type.',
    );
  // A byte order mark outranks a charset. The byte order of UTF-16 is left to iconv, which is surer of it in short texts.
  const isMarked = confidence === 1 && /^utf/i.test(encoding ?? '');
  const detected = encoding?.replace(/-(?:sig|le|be)$/i, '') ?? 'windows-1252';
  return iconv.decode(bytes, isMarked ? detected : (declared ?? detected));
}

/** The library takes text that begins as some format does, such as "BMX rider", for that format. Spaces hide the start. */
function detect(bytes: Buffer): { encoding: string | null; confidence: number } {
  const options = { includeEncodings: UNDECLARED, maxBytes: SERVICE_LIMITS.bodyBytes };
  const verdict = chardet.detect(bytes, options);
  if (verdict.encoding) return verdict;
  const second = chardet.detect(Buffer.concat([Buffer.from('  '), bytes]), options);
  return second.encoding ? second : verdict;
}
