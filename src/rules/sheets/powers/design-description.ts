import { z } from 'zod';
import { LIMITS } from '../../kernel/limits';
import { nameText, rating, whole } from '../../rulesets/schema/common';

const traitText = z
  .string()
  .trim()
  .min(1)
  .max(2 * LIMITS.nameLength);
const ofTrait = z.strictObject({ trait: traitText, dice: rating });

/** A power as its caster describes it. Its effects add up. */
export const designDescription = z.strictObject({
  name: nameText.optional(),
  tradition: nameText.optional(),
  skill: traitText.optional(),
  damage: rating.optional(),
  stun: z.boolean().optional(),
  protection: rating.optional(),
  heals: rating.optional(),
  borrow: ofTrait.optional(),
  bonus: ofTrait.optional(),
  ability: z
    .strictObject({
      name: nameText,
      rank: whole(1, LIMITS.rank).optional(),
      traits: z.array(traitText).max(10).optional(),
    })
    .optional(),
  /** The price of anything else, as the game master sets it. */
  other: whole(1, 1000).optional(),
  imperceptible: z.boolean().optional(),
  size: nameText.optional(),
  range: z.union([nameText, z.number().min(0)]).optional(),
  rounds: whole(1, LIMITS.effectRounds).optional(),
  minutes: z.number().positive().max(LIMITS.effectMinutes).optional(),
  concentration: whole(1, 100).optional(),
  feedback: whole(1, 100).optional(),
});

export type DesignDescription = z.infer<typeof designDescription>;
export type DiceOfTrait = z.infer<typeof ofTrait>;
