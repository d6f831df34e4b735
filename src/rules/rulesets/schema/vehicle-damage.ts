import { z } from 'zod';
import { collectionOf, namedShape, whole } from './common';
import { injury } from './injury';
import { namedSituations } from './situations';

const count = whole(0, 1000);

/** What can be knocked out of a vehicle, besides its hull. */
export const VEHICLE_PARTS = ['maneuverability', 'engine', 'weapons', 'shields', 'armor'] as const;
export type VehiclePart = (typeof VEHICLE_PARTS)[number];

const hit = z.strictObject({
  loses: whole(1, 20)
    .optional()
    .describe('The dice of Maneuverability, or the levels of top speed, that it costs.'),
  rounds: whole(1, 1000)
    .optional()
    .describe('The rounds that must end for the loss to wear off. Without them it needs a repair.'),
  aboard: z
    .number()
    .positive()
    .max(1)
    .optional()
    .describe('The share of the damage that those aboard take.')
    .meta({ title: 'share to those aboard' }),
  slows: whole(1, 20)
    .optional()
    .describe('Leaves the vehicle out of control, and slower by so many levels each round.'),
  repair: whole(1, 20).optional().describe('The grade of its repair, from 1.'),
});

export const vehicleDamage = z.strictObject({
  injury: injury
    .describe('A vehicle’s damage track. A level’s `penalty` comes off its Maneuverability.')
    .meta({ title: 'damage track' }),
  levels: collectionOf(hit).describe('What each level of a vehicle’s damage track does, by its id.'),
  topSpeed: z
    .enum(['at-zero', 'either'])
    .describe(
      'Whether top speed is lost only once no Maneuverability is left, or a die decides between them.',
    ),
  parts: z
    .strictObject({
      briefAt: z
        .number()
        .positive()
        .max(100)
        .describe('The multiple of the resistance that does harm for a round.'),
      lastingAt: z.number().positive().max(100).describe('The multiple that does harm until a repair.'),
      wreckedAt: z.number().positive().max(100).describe('The multiple that destroys a system.'),
      faces: z
        .array(z.enum(['maneuverability', 'system', 'hull']))
        .min(2)
        .max(20)
        .describe('What is hit, for each face of a die.'),
    })
    .optional()
    .describe('Replaces margins with multiples of the resistance, and lets a die pick what is hit.')
    .meta({ title: 'vehicle parts' }),
});

export const repairRules = z.strictObject({
  grades: z
    .array(
      z.strictObject({
        difficulty: count.describe('Of the mechanic’s roll.'),
        minutes: whole(1, 1_000_000).describe('How long it takes.'),
        percent: whole(0, 100)
          .describe('What it costs of the vehicle’s price.')
          .meta({ title: '% of price' }),
      }),
    )
    .min(1)
    .max(20)
    .describe(
      'The grades of repair, from the lightest up. Under `damage.parts`, each die or level lost is a grade.',
    ),
  situations: namedSituations.describe('Circumstances that a repair may name, by id.'),
});

export const JUMP_OUTCOMES = ['arrives', 'damaged', 'wrong-place', 'cuts-out', 'plot-again'] as const;
export type JumpOutcome = (typeof JUMP_OUTCOMES)[number];

export const jumpRules = z.strictObject({
  difficulty: count.describe('Of the navigator’s roll.'),
  distances: collectionOf(
    z.strictObject({
      ...namedShape,
      dice: whole(1, 20).describe('The dice of its base time.'),
      hours: whole(1, 10_000).describe('The hours that each point of them stands for.'),
    }),
  ).describe('How far a jump may go, by id.'),
  busyRoute: z.number().positive().max(1).describe('Multiplies the time on a well-travelled route.'),
  hourSavedEvery: whole(1, 1000).describe('The points over the difficulty that save an hour.'),
  mishaps: z
    .array(
      z.strictObject({
        from: whole(1, 1000).describe('The least that the roll fails by.'),
        outcome: z.enum(JUMP_OUTCOMES).describe('What comes of it.'),
        delayDice: whole(1, 20).optional().describe('The dice of hours that it adds.'),
        share: z
          .number()
          .min(0)
          .max(1)
          .optional()
          .describe('The part of the trip’s time that passes; all by default.'),
      }),
    )
    .max(20)
    .describe('What a failed jump does.'),
  situations: namedSituations.describe('Circumstances that a jump may name, by id.'),
});
