import { applyDecorators, Delete, Get, HttpCode, Patch, Post, type Type } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';

/**
 * Who may call at all; a rule may still refuse. `roller` is a game master, a player, or anyone where public rolls
 * are on. `signup` and `operator` need the admin key if there is one, and `admin` needs it always.
 */
export type Access = 'anyone' | 'roller' | 'member' | 'player' | 'gm' | 'signup' | 'operator' | 'admin';

/** The sections of Swagger UI, in the order of play. */
export const SECTIONS = {
  Campaign: 'Start here: make a campaign, then give each player a key.',
  Characters: 'Sheets, checks from a sheet, and life between fights.',
  Encounters: 'Fights, refereed from initiative to the last wound.',
  Dice: 'Rolls without a sheet.',
  Resolution: 'Checks, contests and damage without a sheet.',
  Advancement: 'Awards, and what points buy.',
  Audit: 'The log, and the proofs that nobody fudged it.',
  Odds: 'Exact chances, charts and simulated fights.',
  Rulesets: 'The built-in games, and what house rules can change.',
  Operators: 'For whoever runs the service.',
} as const;

const METHODS = { GET: Get, POST: Post, PATCH: Patch, DELETE: Delete };

export interface OperationSpec {
  /** The OpenAPI operation id, and the name of its GraphQL twin. */
  readonly id: string;
  readonly route: `${keyof typeof METHODS} /${string}`;
  readonly section: keyof typeof SECTIONS;
  readonly summary: string;
  readonly description?: string;
  readonly access: Access;
  /** The view that it answers with. With neither this nor `file`, it answers 204. */
  readonly answers?: Type;
  /** The media types of an answer that is a file, a picture or a stream. It needs no GraphQL twin. */
  readonly file?: readonly string[];
  /** A POST that changes nothing: it answers 200, and is a query in GraphQL. */
  readonly computes?: boolean;
  /** It acts on a character or an encounter, so it takes `If-Match`. */
  readonly versioned?: boolean;
  /** Request bodies by title. The first must work unedited in a campaign that followed the tour. */
  readonly examples?: Readonly<Record<string, object>>;
  /** It also takes a file as its body. This is an example of one. */
  readonly plainText?: string;
  /** Each path parameter's description, and an example that works. */
  readonly params?: Readonly<Record<string, readonly [description: string, example?: string]>>;
}

export interface OperationInfo extends OperationSpec {
  readonly writes: boolean;
}

const byId = new Map<string, OperationInfo>();
const byHandler = new WeakMap<object, OperationInfo>();

/** Declares a route, its documentation, and who may call it and its GraphQL twin. */
export function Operation(spec: OperationSpec): MethodDecorator {
  const [method, path] = spec.route.split(' ') as [keyof typeof METHODS, string];
  const info = { ...spec, writes: method !== 'GET' && !spec.computes };
  if (byId.has(spec.id)) throw new Error(`Two operations are called ${spec.id}.`);
  byId.set(spec.id, info);

  const status = spec.answers || spec.file ? (method === 'POST' && info.writes ? 201 : 200) : 204;
  const description = { 200: 'The answer.', 201: 'Done, and committed to the log.', 204: 'Done.' }[status];
  const content =
    spec.file && Object.fromEntries(spec.file.map((type) => [type, { schema: { type: 'string' } }]));
  const remember: MethodDecorator = (_target, _key, descriptor) =>
    void byHandler.set(descriptor.value as object, info);
  return applyDecorators(
    METHODS[method](path.replace(/\{(\w+)\}/g, ':$1')),
    HttpCode(status),
    ApiOperation({
      operationId: spec.id,
      summary: spec.summary,
      description: spec.description,
      tags: [spec.section],
    }),
    ApiResponse(content ? { status, description, content } : { status, description, type: spec.answers }),
    remember,
  );
}

export const operationOf = (handler: object): OperationInfo | undefined => byHandler.get(handler);

export const findOperation = (id: string): OperationInfo | undefined => byId.get(id);

export function operationNamed(id: string): OperationInfo {
  const operation = byId.get(id);
  if (!operation) throw new Error(`The GraphQL field ${id} has no route with that operation id.`);
  return operation;
}
