import { z } from 'zod';
import { collectionOf, idText, namedShape, whole } from './common';

const woundLevel = z.strictObject({
  ...namedShape,
  order: z.number().min(0).max(1000).describe('Its place on the track. The lowest is unhurt.'),
  margin: whole(-1000, 1000)
    .optional()
    .describe('The least damage over resistance that deals it. Without one, only stacking reaches it.')
    .meta({ title: 'least margin' }),
  percentOver: whole(0, 100)
    .optional()
    .describe('With hit points: it applies while more than this percentage is left.')
    .meta({ title: '% left, over' }),
  percentFrom: whole(0, 100)
    .optional()
    .describe('With hit points: it applies while at least this percentage is left.')
    .meta({ title: '% left, from' }),
  penalty: whole(0, 100)
    .default(0)
    .describe('The dice that it takes off rolls.')
    .meta({ title: 'dice lost' }),
  state: z
    .enum(['able', 'unconscious', 'dying', 'dead'])
    .default('able')
    .describe('Only the able can act. The dying die when the encounter ends.'),
  prone: z.boolean().default(false).describe('Whether reaching it knocks the character down.'),
  grave: z
    .boolean()
    .optional()
    .describe('Under `worsen-if-grave`: whether any further hit but the lightest makes it a level worse.'),
  stun: z
    .strictObject({
      rounds: z
        .union([whole(0, 1000), z.literal('die')])
        .describe('How many rounds after this one its penalty lasts, or "die" for a plain die of rounds.'),
      lingers: z.boolean().describe('Whether the level stays, until rest, once its penalty has ended.'),
    })
    .optional()
    .describe('Makes it a stun: a level that wears off.'),
  stayConscious: whole(0, 1000)
    .optional()
    .describe('The difficulty of the roll to stay conscious on reaching it.'),
  faintDice: whole(1, 100)
    .optional()
    .describe(
      'The dice of minutes that a failure leaves it unconscious. Without them, until it rests or is treated.',
    ),
  deathRoll: z
    .strictObject({
      start: whole(0, 1000).describe('The first difficulty.'),
      rise: whole(0, 1000).describe('How much the difficulty rises.'),
      every: whole(1, 1000).describe('The rounds between rises.'),
    })
    .optional()
    .describe(
      'A roll each round that must meet a difficulty, or the character dies. The difficulty starts at `start`, and goes up by `rise` after `every` rounds.',
    ),
});

export const injury = z.strictObject({
  kind: z
    .enum(['track', 'body-points', 'hit-points'])
    .describe(
      '`track`: the margin of damage over resistance gives a level. `body-points` and `hit-points`: what gets past armor comes off a total, which is rolled at creation or is a stat.',
    ),
  stack: z
    .enum(['worsen', 'add', 'worsen-if-wounded', 'worsen-if-grave'])
    .describe(
      'How a hit joins an old wound. `worsen`: it is at least one level worse, so two stuns make a wound. `add`: their steps add up, and a stun has none. `worsen-if-wounded`: as `worsen`, but stuns alone do not add up. `worsen-if-grave`: the worse of the two stands, until a `grave` level.',
    ),
  least: idText.optional().describe('The level of a hit that reaches no margin, where no hit is harmless.'),
  stunWeaponLighter: whole(0, 20).default(2).describe('How many levels lighter the hit of a stun weapon is.'),
  stunKnocksOut: z
    .boolean()
    .optional()
    .describe(
      'Whether such a hit also leaves its target unconscious, a minute for each point over resistance.',
    ),
  killingBlow: idText.optional().describe('The level at which one blow kills outright.'),
  levels: collectionOf(woundLevel).describe('The wound levels, by id.'),
});

export type WoundLevel = z.output<typeof woundLevel>;

export type Injury = z.output<typeof injury>;
