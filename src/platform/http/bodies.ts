import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { FastifyInstance } from 'fastify';
import { Problem } from '../problems/problem';
import { SERVICE_LIMITS } from '../runtime/limits';
import type { OperationRoute } from './operation';

const unreadable = (detail: string): Problem => new Problem(400, 'unreadable-json', detail);

/** Parses JSON bodies, and passes any other body on as bytes for the routes that read files. */
export function addBodyParsers(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) =>
    done(null, bytes.length > 0 ? bytes : undefined),
  );
  for (const type of ['application/json', 'application/merge-patch+json']) {
    fastify.addContentTypeParser(type, { parseAs: 'buffer' }, (request, bytes, done) => {
      let body: unknown;
      try {
        const { takesFiles } = request.routeOptions.config as OperationRoute;
        body = takesFiles && isFile(bytes as Buffer) ? bytes : parseJson(bytes as Buffer);
      } catch (error) {
        done(error as Error);
        return;
      }
      done(null, body);
    });
  }
}

/** Swagger UI calls whatever is pasted over its example JSON. Prose is not, and nor is a document on each line. */
function isFile(bytes: Buffer): boolean {
  const text = legacyHookDecode(bytes).trim();
  return text !== '' && (!/^(?:\[\s*)?\{/.test(text) || /^\{.*\}\r?\n\s*\{/.test(text));
}

/** Treats an empty body as absent, so that a command without fields needs no body. */
function parseJson(bytes: Buffer): unknown {
  const text = decode(bytes);
  if (text.trim() === '') return undefined;
  if (isTooDeep(text))
    throw new Problem(422, 'too-deep', `JSON may be nested ${SERVICE_LIMITS.bodyDepth} levels deep at most.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw unreadable(
      `The body is not JSON: ${(error as Error).message.toWellFormed()}. Names and text go in straight double quotes.`,
    );
  }
}

/** Decodes UTF-8 or UTF-16, because Windows saves JSON with a byte order mark and PowerShell saves it as UTF-16. */
function decode(bytes: Buffer): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw unreadable('The body is not UTF-8. Save or send it in that encoding.');
  }
}

export function isTooDeep(json: string): boolean {
  let depth = 0;
  let inText = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (inText && character === '\\') at++;
    else if (character === '"') inText = !inText;
    else if (inText) continue;
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && ++depth > SERVICE_LIMITS.bodyDepth) return true;
  }
  return false;
}
