import { z } from 'zod';
import { slug } from '../../../kernel/names';

/** Unlike `isObject`, it lets a list through, so that the schema refuses it and does not read it as empty. */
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

/** A field that may hold anything. What is no number is judged where it is used, and never stops an import. */
const loose = z
  .unknown()
  .optional()
  .transform((value) => (typeof value === 'string' || typeof value === 'number' ? `${value}`.trim() : ''));
const unlessFalse = z
  .unknown()
  .optional()
  .transform((value) => value !== false && value !== 'false');
const looseMap = z.record(z.string(), loose).catch({});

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

const modified = part({ mod: loose });
const custom = z.preprocess((value) => (isRecord(value) ? value.value : value), loose);
const zone = part({ range: loose, damage: loose, stun_range: loose, stun_damage: loose });
const changes = z.array(part({ key: loose, value: loose, mode: loose, type: loose })).catch([]);

/** Older versions call an effect's name its `label`. The newest keep its changes in `system`, and give its duration a unit. */
const effects = z
  .array(
    part({
      name: loose,
      label: loose,
      origin: loose,
      disabled: flag,
      transfer: unlessFalse,
      changes,
      system: part({ changes }),
      duration: part({ rounds: loose, seconds: loose, value: loose, units: loose }),
    }),
  )
  .catch([]);

const item = document({
  _id: loose,
  effects,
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
    damage: part({ type: text, score: whole, muscle: flag, str: unlessFalse }),
    stun: part({ stun_only: flag, score: whole }),
    ammo: text,
    blast_radius: part({ 1: zone, 2: zone, 3: zone, 4: zone }),
    mods: part({ attack: loose, damage: loose, difficulty: loose }),
    scale: part({ score: loose }),
    damaged: loose,
    rof: loose,
    difficulty: loose,
    price: loose,
    cost: loose,
    consumable: flag,
    value: loose,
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
    stuns: part({ value: loose }),
    roll_mod: loose,
    customeffects: part({ skills: looseMap, specializations: looseMap }),
    ranged: modified,
    melee: modified,
    brawl: modified,
    dodge: modified,
    parry: modified,
    block: modified,
    initiative: modified,
    strengthdamage: modified,
    pr: modified,
    er: modified,
    custom1: custom,
    custom2: custom,
    custom3: custom,
    custom4: custom,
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
  effects,
});

export type FoundryActor = z.output<typeof actorFile>;
export type FoundryEffect = z.output<typeof effects>[number];
export type FoundryItem = z.output<typeof item>;
