import * as z from 'zod/mini';
import { DIE_ROLES } from '../rules/dice/pool';
import { SOURCES } from '../rules/dice/roll';
import { SCORINGS, WILD_DIE_MODES } from '../rules/kernel/dice-modes';
import { VISIBILITIES } from '../rules/kernel/log';
import { canonical } from './canonical';
import { Flaw, quoted } from './flaw';

// These shapes hold the fields that the format fixes. Any others are allowed, and are kept but not relied on.

export const EXPORT_FORMAT = 'wild-die-log/1';
export const RECEIPT_FORMAT = 'wild-die-receipt/1';

/** This is far more dice than a roll can have, and few enough that a hostile roll is quick to check. */
const MAX_DICE = 10_000;
const MAX_ROLLS = 10_000;

const between = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
const position = z.int().check(z.gte(0));
const hash = z.string().check(z.regex(/^[0-9a-f]{64}$/));
const sides = between(2, 256);

/** Compiling saves a quarter of the verifier's time, but a page's security policy forbids it. */
const compiled = <Shape extends z.ZodMiniType>(shape: Shape): Shape =>
  'document' in globalThis ? shape : z.compile(shape);

/** Stops at the first bad item, where `z.array` would describe each one of a million. */
function listOf<Item>(shape: z.ZodMiniType<Item>, most: number) {
  const item = compiled(shape);
  return z.custom<Item[]>(
    (list) => Array.isArray(list) && list.length <= most && list.every((one) => z.validate(item, one)),
  );
}

const leaf = compiled(
  z.object({
    v: z.literal(1),
    log: z.string(),
    index: position,
    hidden: z.boolean(),
    bodyHash: hash,
    stream: z.nullable(z.string().check(z.maxLength(256))),
    commitment: z.nullable(hash),
    nextCommitment: z.nullable(hash),
  }),
);

const roll = z.object({
  source: z.enum(SOURCES),
  pool: z.object({
    dice: between(0, MAX_DICE),
    sides,
    wildDie: z.enum(WILD_DIE_MODES),
    scoring: z.enum(SCORINGS),
    bought: between(0, MAX_DICE),
    boughtExplode: z.boolean(),
    successFrom: z.optional(z.int()),
  }),
  dice: listOf(
    z.object({
      sides,
      face: between(1, 256),
      role: z.enum(DIE_ROLES),
      value: z.int(),
      carried: z.optional(z.boolean()),
    }),
    MAX_DICE,
  ),
  bonus: z.int(),
  total: z.int(),
  complication: z.optional(z.boolean()),
  amends: z.nullish(z.object({ index: position, roll: position })),
});

const body = compiled(
  z.object({
    kind: z.string(),
    at: z.string(),
    actor: z.string(),
    visibility: z.enum(VISIBILITIES),
    salt: z.string(),
    serverSeed: z.nullable(z.string()),
    clientSeed: z.string().check(z.maxLength(1024)),
    seed: z.nullable(z.string().check(z.maxLength(1024))),
    pinned: z.boolean(),
    rolls: listOf(roll, MAX_ROLLS),
    reveals: listOf(position, Infinity),
  }),
);

const path = listOf(hash, 128);
const signed = { verifierKey: z.string(), checkpoint: z.string() };
const texts = { leaf: z.string(), body: z.nullable(z.string()) };

const afterwards = z.object({
  undone: z.boolean(),
  amended: listOf(z.object({ roll: position, index: position }), MAX_ROLLS),
});

export const SHAPES = {
  header: z.object({ format: z.literal(EXPORT_FORMAT), ...signed }),
  line: compiled(z.object(texts)),
  receipt: z.object({
    format: z.literal(RECEIPT_FORMAT),
    ...signed,
    ...texts,
    inclusion: path,
    committedIn: z.nullish(z.object({ leaf: z.string(), inclusion: path })),
    /** The amended roll's receipt, whose shape is checked when it is unnested. */
    amended: z.optional(z.unknown()),
    consistency: z.optional(z.object({ from: position, proof: path })),
    afterwards: z.nullish(afterwards),
  }),
};

export type LoggedLeaf = z.infer<typeof leaf>;
export type LoggedRoll = z.infer<typeof roll>;
export type LoggedBody = z.infer<typeof body>;
/** What later entries did to an entry. `amended` names each replaced roll, and the entry that replaced it. */
export type Afterwards = z.infer<typeof afterwards>;
export type Receipt = z.infer<typeof SHAPES.receipt>;

const PLAIN_NAMES = new Map([
  ['leaf', "the entry's fingerprint"],
  ['body', "the entry's text"],
]);

/** Checks a value's shape and returns the value itself, so that the fields beyond the shape are kept. */
export function checkShape<Shape>(
  shape: z.ZodMiniType<Shape>,
  value: unknown,
  what: string,
  index: number | null,
): Shape {
  if (z.validate(shape, value)) return value as Shape;
  const field = shape.safeParse(value).error?.issues[0]?.path.join('.');
  const where = field ? `: ${PLAIN_NAMES.get(field) ?? quoted(field)} is missing or wrong` : '';
  throw new Flaw('format', index, `${what} is not well formed${where}.`);
}

export const parseLeaf = (text: string, index: number | null): LoggedLeaf =>
  checkShape(leaf, parseHashed(text, 'Its fingerprint', index), 'Its fingerprint', index);

export const parseBody = (text: string, index: number): LoggedBody =>
  checkShape(body, parseHashed(text, 'Its text', index), 'Its text', index);

/** Parses only canonical JSON. Text with a repeated key could show two readers different dice under one hash. */
function parseHashed(text: string, what: string, index: number | null): unknown {
  try {
    const value = JSON.parse(text) as object;
    // The quick comparison fails only where keys look like numbers, which JavaScript reorders.
    if (JSON.stringify(value) === text || canonical(value) === text) return value;
  } catch {
    // The text is not JSON, or is nested too deeply to write out again.
  }
  throw new Flaw('format', index, `${what} is not canonical JSON.`);
}

export const eventsOf = (body: LoggedBody | null): readonly unknown[] =>
  body && 'events' in body && Array.isArray(body.events) ? body.events : [];
