import type { FastifyRequest } from 'fastify';
import { accepted, badField } from '../../platform/problems/problem';
import { readShape } from '../../platform/shapes/reader';
import type { ImportParams } from './import.dto';

const SOURCES = ['text', 'foundry', 'json'];
const OPTIONS = ['dryRun', 'kind', 'owner', 'open', 'seed', 'clientSeed', 'commitment', 'entered'];
const FILE_FIELDS = ['format', 'system', 'data'];

/** Whether a JSON body is itself a file. One with a single stray word is more likely a request with a misspelled field. */
function isFile(body: unknown): boolean {
  if (typeof body !== 'object' || body === null) return false;
  const fields = Object.entries(body);
  if (Array.isArray(body) || fields.some(([field]) => FILE_FIELDS.includes(field))) return true;
  if (fields.some(([field]) => SOURCES.includes(field))) return false;
  const strays = fields.filter(([field]) => !OPTIONS.includes(field));
  return strays.length > 1 || strays.some(([, value]) => value instanceof Object);
}

/** Wraps a body that is itself a file as the `text` of an import request. */
async function asRequest(body: unknown, contentType: string | undefined): Promise<unknown> {
  if (body === undefined)
    throw badField(
      'one-source',
      '/text',
      'The body is empty. Send a file, or exactly one of "text", "foundry" and "json".',
    );
  if (!Buffer.isBuffer(body)) return isFile(body) ? { text: JSON.stringify(body) } : body;
  // The detector of encodings takes some 3 MB, so it is loaded with the first file.
  const { decodeText } = await import('./decode.js');
  return { text: decodeText(body, contentType) };
}

function refuseDisagreement(params: ImportParams, input: ImportParams): void {
  for (const option of ['kind', 'owner', 'open'] as const) {
    if (params[option] === undefined || (input[option] ?? params[option]) === params[option]) continue;
    throw badField(
      'invalid-request',
      `/${option}`,
      `The query and the body differ on "${option}". Give it once.`,
    );
  }
}

/** Reads an import of characters or of vehicles. Its options may be in the query or in the body. */
export async function importRequest<Input extends ImportParams>(
  shape: new () => Input,
  body: unknown,
  params: ImportParams,
  { headers }: FastifyRequest,
): Promise<Input> {
  const input = accepted(readShape(shape, await asRequest(body, headers['content-type'])));
  refuseDisagreement(params, input);
  // Either the query or the body may ask for a dry run, and neither can cancel the other.
  return { ...params, ...input, dryRun: params.dryRun === true || input.dryRun === true };
}
