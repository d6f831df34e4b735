import { applyDecorators, Delete, Get, HttpCode, Patch, Post, Put, type Type } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiExcludeEndpoint, ApiOperation, ApiResponse } from '@nestjs/swagger';

/**
 * Says who may call an operation, though a rule may still refuse them. `roller` is a game master, a player, or anyone
 * where public rolls are on. `signup` and `operator` need the admin key if there is one, and `admin` always needs it.
 * `founder` is `signup` or an app's key, and `app` is `admin` or an app's key.
 */
export type Access =
  'anyone' | 'roller' | 'member' | 'player' | 'gm' | 'signup' | 'founder' | 'operator' | 'app' | 'admin';

/** Tells whether an operation is about the whole service, and not about one campaign. */
export const isServiceWide = (access: Access): boolean =>
  ['signup', 'founder', 'operator', 'app', 'admin'].includes(access);

/** Swagger UI shows these sections, in the order of play. */
export const SECTIONS = {
  Campaign: 'Start here: make a campaign, then give each player a key.',
  Characters: 'Sheets, and the checks, wounds and rests of one character.',
  Encounters: 'Fights, refereed from initiative to the last wound.',
  Vehicles: 'Vehicles and starships, their repairs and their jumps. They fight in encounters.',
  'Between fights': 'The clock, checks for the whole party, money and adventures.',
  Effects: 'Effects, advantages, special abilities and powers.',
  Dice: 'Rolls without a sheet.',
  Resolution: 'Checks, contests and damage without a sheet.',
  Advancement: 'Awards, and what points buy.',
  Chat: 'One line of text in, and one line with the next moves out.',
  Audit: 'The log, and the proofs that nobody fudged it.',
  Webhooks: 'The log, posted to your app or to a chat channel as it grows.',
  Odds: 'Exact chances, charts and simulated fights.',
  Rulesets: 'The built-in games, and what house rules can change.',
  Apps: 'For bots and other programs that serve many campaigns.',
  Operators: 'For whoever runs the service.',
} as const;

const METHODS = { GET: Get, POST: Post, PUT: Put, PATCH: Patch, DELETE: Delete };

export interface OperationSpec {
  /** The id names the operation in OpenAPI, and is also the name of its GraphQL field. */
  readonly id: string;
  readonly route: `${keyof typeof METHODS} /${string}`;
  readonly section: keyof typeof SECTIONS;
  readonly summary: string;
  readonly description?: string;
  readonly access: Access;
  /** The route answers with this view. With neither this nor `file`, it answers 204. */
  readonly answers?: Type;
  /** The route answers with a file, a picture or a stream of these media types, and needs no GraphQL field. */
  readonly file?: readonly string[];
  /** The route is a POST that changes nothing, so it answers 200 and is a query in GraphQL. */
  readonly computes?: boolean;
  /** The route answers 200 in place of 201 when what it would make is already there. */
  readonly finds?: boolean;
  /** The write reads or computes before it reaches the ledger, so it waits in its campaign's queue as reads do. */
  readonly prepares?: boolean;
  /** Without a key the route reads the public log, so it first asks whether that log has been cleared. */
  readonly readsPublicLog?: boolean;
  /** The route acts on a character or an encounter, so it takes `If-Match`. Any other write refuses that. */
  readonly versioned?: boolean;
  /** The examples are request bodies by title. The first must work unedited in a campaign that followed the tour. */
  readonly examples?: Readonly<Record<string, object>>;
  /** The route also takes a file as its body, such as this one. */
  readonly plainText?: string;
  /** A program may send no body at all. */
  readonly optionalBody?: boolean;
  /** Each path parameter has a description, and may have an example, which must work. */
  readonly params?: Readonly<Record<string, readonly [description: string, example?: string]>>;
}

export interface OperationInfo extends OperationSpec {
  readonly writes: boolean;
}

/** What Fastify's hooks know of a route's operation. */
export interface OperationRoute {
  readonly takesFiles?: boolean;
  readonly answers?: Type;
}

export const OperationMetadata = Reflector.createDecorator<OperationInfo>();
export const PublicMetadata = Reflector.createDecorator<true>();

/** Opens a route that is no operation, such as a health check. It takes no key, and is not limited or documented. */
export const Public = (): MethodDecorator => applyDecorators(PublicMetadata(true), ApiExcludeEndpoint());

/** Declares a route, its documentation, and who may call it or the GraphQL field of the same name. */
export function Operation(spec: OperationSpec): MethodDecorator {
  const [method, path] = spec.route.split(' ') as [keyof typeof METHODS, string];
  const info = { ...spec, writes: method !== 'GET' && !spec.computes };

  const status =
    spec.answers || spec.file ? ((method === 'POST' && info.writes) || spec.finds ? 201 : 200) : 204;
  const description = { 200: 'The answer.', 201: 'Done, and committed to the log.', 204: 'Done.' }[status];
  const content =
    spec.file && Object.fromEntries(spec.file.map((type) => [type, { schema: { type: 'string' } }]));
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
    ...(spec.finds
      ? [ApiResponse({ status: 200, description: 'It was already there.', type: spec.answers })]
      : []),
    RouteConfig({ takesFiles: spec.plainText !== undefined, answers: spec.answers } satisfies OperationRoute),
    OperationMetadata(info),
  );
}
