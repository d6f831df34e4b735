import { z } from 'zod';
import { LIMITS } from '../../kernel/limits';
import { ACTIVITIES, DAMAGE_TYPES, MODIFIABLE } from '../effect';
import { RANGES } from '../range';
import { collectionOf, idText, namedShape, rating, whole } from './common';

export const rank = whole(1, LIMITS.rank);

export const oneLine = z.string().max(300);

export const modifierRule = z.strictObject({
  on: z
    .enum(MODIFIABLE)
    .describe(
      'The number that it changes. `roll`: checks, attacks and dodges. `evasion`: a dodge or a parry. `defense`: the number to hit the character. `piercing`: the armor that its attacks cancel. `actions`: the actions that cost no dice. `minimum`: the least total for each die. `recovery`: natural healing. `skill-price`: the price of raising a skill. `influence`: the difficulty of swaying the character. `maneuverability`, `top-speed` (in levels) and `shields` are a vehicle’s.',
    ),
  trait: z
    .union([idText, z.array(idText).min(1).max(20)])
    .optional()
    .describe('Limits it to these traits, and to all that rests on them.'),
  chosen: z.boolean().optional().describe('Limits it to the traits that `choose` asks for.'),
  add: z
    .string()
    .regex(/^[+-]?(\d{1,4}|\d{1,2}[dD]([+-]\d{1,2})?)$/, 'Write dice or a number, such as "+1D" or "-2".')
    .optional()
    .describe('What it adds for each rank, such as "+1D" or "-2".'),
  times: z
    .number()
    .min(0)
    .max(10)
    .optional()
    .describe('In place of `add`: multiplies the unmodified number.'),
  atLeast: rating.optional().describe('In place of `add`: raises a lower rating to this one.'),
  diceOf: idText.optional().describe('In place of `add`: adds the character’s rating in this trait.'),
  range: z.array(z.enum(RANGES)).min(1).max(RANGES.length).optional().describe('Limits it to these ranges.'),
  against: z.enum(DAMAGE_TYPES).optional().describe('Limits armor or resistance to one type of damage.'),
  passive: z.boolean().optional().describe('Limits defense to a target that does not dodge or parry.'),
  fromRank: rank.optional().describe('The first rank that counts; 1 by default.'),
  once: z.boolean().optional().describe('Whether it counts once, whatever the rank.'),
});

export const modifierRules = z.array(modifierRule).max(LIMITS.modifiersPerEffect);

export const choice = z
  .strictObject({
    of: z.enum(['attribute', 'skill', 'specialization', 'trait']).describe('What is chosen.'),
    count: whole(1, 10).optional().describe('How many; 1 by default.'),
  })
  .describe('The traits that must be named with it, for the modifiers marked `chosen`.');

export const durationShape = {
  rounds: whole(1, LIMITS.effectRounds)
    .optional()
    .describe('The rounds that must end for it to wear off. It ends with the fight at the latest.'),
  minutes: z.number().positive().max(LIMITS.effectMinutes).optional().describe('How long it lasts.'),
};

export const harmRule = z.strictObject({
  damage: rating.describe('The dice of damage.'),
  armor: z.boolean().optional().describe('False where armor is no help.'),
  energy: z.boolean().optional().describe('Whether armor resists it with its energy value.'),
  stun: z.boolean().optional().describe('Whether it stuns rather than wounds.'),
});

/** An effect without a duration lasts until it is ended. */
export const effectRule = z.strictObject({
  modifiers: modifierRules.optional().describe('The numbers that it changes.'),
  forbids: z.array(z.enum(ACTIVITIES)).max(ACTIVITIES.length).optional().describe('What it rules out.'),
  harm: harmRule.optional().describe('The damage that it deals at the end of each round of a fight.'),
  ...durationShape,
  untilUsed: z.boolean().optional().describe('Whether it ends with the first action that it changes.'),
  untilHurt: z
    .boolean()
    .optional()
    .describe('Whether it ends when its caster, or else its bearer, is stunned or wounded.'),
});

const affliction = z.strictObject({
  trait: idText.describe('What its bearer rolls each time that its `minutes` run out. A success ends it.'),
  difficulty: whole(0, 1000).describe('Of that roll.'),
  damage: rating
    .optional()
    .describe('What a failure deals, past any armor. Without it, a failure costs a wound level.'),
  points: whole(0, 1000).optional().describe('The hit points or Body Points that stand for that level.'),
  treatable: z.boolean().optional().describe('Whether a successful treatment ends it.'),
});

const listedEffect = effectRule.extend({
  affliction: affliction
    .optional()
    .describe('Makes it a poison or a disease, which lasts until it is shaken off.'),
  ...namedShape,
  description: oneLine.optional().describe('What it is, in a line.'),
  choose: choice.optional(),
  stacking: z
    .enum(['refresh', 'add'])
    .optional()
    .describe('Whether a second one replaces the first, as by default, or adds its rank to it.'),
});

export const effectsShape = {
  effects: collectionOf(listedEffect).optional().describe('Effects that can be given by name.'),
};

export type ModifierRule = z.infer<typeof modifierRule>;
export type HarmRule = z.infer<typeof harmRule>;
export type EffectRule = z.infer<typeof effectRule>;
export type ListedEffect = z.infer<typeof listedEffect>;
export type Choice = z.infer<typeof choice>;
export type EffectsPart = z.infer<z.ZodObject<typeof effectsShape>>;
export type Affliction = z.infer<typeof affliction>;
