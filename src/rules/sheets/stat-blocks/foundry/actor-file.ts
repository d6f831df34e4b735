import { z } from 'zod';
import { slug } from '../../../kernel/names';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Foundry writes numbers as numbers, as text, or as null. */
const number = z.preprocess(
  (value) =>
    typeof value === 'string' ? (value.trim() === '' ? undefined : Number(value)) : (value ?? undefined),
  z.number('Write a number.').min(-1e9).max(1e9).optional(),
);
const whole = number.refine(
  (value) => value === undefined || Number.isInteger(value),
  'Write a whole number.',
);
const text = z.union([z.string(), z.number().transform(String)], 'Write text.').nullish();
const flag = z.preprocess((value) => value === true || value === 'true', z.boolean());

/** A part that is absent, or that an older version kept as a bare value, reads as an empty one. */
const part = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((value) => (isRecord(value) ? value : {}), z.object(shape));

/** Before version 10 of Foundry, `system` was called `data`. */
const document = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(
    (value) => (isRecord(value) ? { ...value, system: value.system ?? value.data } : value),
    z.object({ name: text, type: text.transform((type) => slug(type ?? '')), ...shape }, 'Write an object.'),
  );

const pips = { base: whole, mod: whole };
const content = part({ content: text });

const item = document({
  system: part({
    ...pips,
    attribute: text,
    skill: text,
    isAdvancedSkill: flag,
    quantity: whole,
    equipped: z.preprocess((value) => (isRecord(value) ? value.value : value), z.unknown()).optional(),
    subtype: text,
    stats: part({ attribute: text, skill: text, specialization: text }),
    // A thrown weapon's range may be a formula.
    range: part({ short: text, medium: text, long: text }),
    damage: part({ type: text, score: whole, muscle: flag, str: flag }),
    stun: part({ stun_only: flag, score: whole }),
    ammo: text,
    pr: whole,
    er: whole,
  }),
});

export const actorFile = document({
  system: part({
    attributes: z.record(z.string(), part(pips), 'An actor of OpenD6 Space has "system.attributes".'),
    move: part({ value: whole, mod: whole }),
    scale: part({ score: whole, mod: whole }),
    wounds: part({ value: whole, body_points: part({ max: whole, current: whole }) }),
    characterpoints: part({ value: whole }),
    fatepoints: part({ value: whole }),
    funds: part({ score: whole }),
    credits: part({ value: text }),
    species: content,
    chartype: content,
    description: content,
    background: content,
    personality: content,
    gender: content,
    age: content,
    height: content,
    weight: content,
  }),
  items: z.array(item).nullish(),
  effects: z.array(z.unknown()).nullish(),
});

export type FoundryActor = z.output<typeof actorFile>;
export type FoundryItem = z.output<typeof item>;
