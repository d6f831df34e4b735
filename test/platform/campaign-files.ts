import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { sealedText } from '../../src/platform/operations/backup-format';
import { nodeCrypto } from '../../src/platform/runtime/node-crypto';
import { logName } from '../../src/proof/entry';
import { formatVerifierKey, signNote } from '../../src/proof/note';
import type { Json } from '../contract/requests';
import type { Api } from '../support/api';

export const requestBackup = ({ url, key }: Api, signal?: AbortSignal) =>
  fetch(`${url}/v1/campaign/backup`, { method: 'POST', headers: { authorization: `Bearer ${key}` }, signal });

export async function download(gm: Api): Promise<Buffer> {
  const response = await requestBackup(gm);
  if (!response.ok) throw new Error(await response.text());
  return Buffer.from(await response.arrayBuffer());
}

export const linesIn = (file: Buffer): Json[] =>
  gunzipSync(file)
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const textOf = (lines: Json[]) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

export const rowsIn = (lines: Json[], table: string): Json[] =>
  lines.filter((line) => line[0] === table).map((line) => line[1]);

/** Edits a backup and signs it with a new key, as anyone who has the file can. */
export function resigned(file: Buffer, edit: (lines: Json[]) => unknown): string {
  const lines = linesIn(file).slice(0, -1);
  edit(lines);
  const keys = generateKeyPairSync('ed25519');
  const signer = {
    publicKey: keys.publicKey.export({ format: 'der', type: 'spki' }).subarray(-32),
    sign: (message: Uint8Array) => sign(null, message, keys.privateKey),
  };
  const log = logName(lines[0].campaign);
  lines[0].verifierKey = formatVerifierKey(nodeCrypto, log, signer.publicKey);
  const head = lines.find((line) => line.checkpoint);
  head.checkpoint = signNote(nodeCrypto, `${head.checkpoint.split('\n\n')[0]}\n`, log, signer);
  const sha256 = createHash('sha256').update(textOf(lines).replaceAll('\n', '')).digest('hex');
  return textOf([...lines, { seal: signNote(nodeCrypto, sealedText(sha256), log, signer) }]);
}
