import { z } from 'zod';
import { LIMITS } from '../../kernel/limits';
import { collectionOf, idText, namedShape, nameText, rating, whole } from './common';
import { choice, effectRule, oneLine, rank } from './effects';

const difficulty = whole(0, 1000);
const points = whole(-1000, 1000);
const distance = z.number().min(0).max(1e22);

const power = z.strictObject({
  ...namedShape,
  description: oneLine.optional().describe('What it does, in a line.'),
  tradition: idText.optional().describe('One of `traditions`.'),
  skill: idText.optional().describe('The trait that is rolled. By default, what the game casts spells with.'),
  difficulty: difficulty
    .optional()
    .describe('The number to reach. With 0 nothing is rolled, and without one each request gives it.'),
  also: z
    .array(
      z.strictObject({
        skill: idText.describe('The trait that is rolled.'),
        difficulty: difficulty.describe('The number to reach.'),
      }),
    )
    .max(3)
    .optional()
    .describe('Further rolls of the same action, which must all succeed.')
    .meta({ title: 'further rolls' }),
  resistedBy: idText
    .optional()
    .describe('The target rolls this trait, and the total adds to the difficulty.'),
  cost: whole(0, 100).optional().describe('The spell points that it takes, if not those of any spell.'),
  castingRounds: whole(1, 1_000_000).optional().describe('The rounds in a row that it takes; 1 by default.'),
  range: z
    .union([z.enum(['self', 'touch']), distance])
    .optional()
    .describe('How far it reaches. Without one the game master judges.'),
  targets: whole(1, LIMITS.combatants).optional().describe('The most targets; 1 by default.'),
  aim: idText.optional().describe('The trait that is rolled to hit, if it must be aimed.'),
  hostile: z
    .boolean()
    .optional()
    .describe('Marks a power that is meant for foes, where its numbers do not show that.'),
  choose: choice.optional(),
  damage: z
    .strictObject({
      dice: rating.describe('The damage.'),
      stun: z.boolean().optional().describe('Whether it stuns rather than wounds.'),
      energy: z.boolean().optional().describe('Whether armor resists it with its energy value.'),
      ignoresArmor: z.boolean().optional().describe('Whether armor is no help.'),
      area: z
        .number()
        .min(0)
        .max(1000)
        .optional()
        .describe('How far from its centre it is in full. Each unit further takes 1 off.'),
    })
    .optional()
    .describe('Makes it an attack.'),
  heals: z
    .strictObject({
      dice: rating.optional().describe('By default, the caster’s own healing trait.'),
      sure: z.boolean().optional().describe('Whether it lifts a wound level with no roll.'),
    })
    .optional()
    .describe('Treats the target as medicine of this rating would, or gives back a roll of hit points.'),
  dispels: z
    .strictObject({
      upTo: difficulty.optional().describe('The highest casting total that it ends. By default, its own.'),
    })
    .optional()
    .describe('Ends another power on the target.'),
  effect: effectRule
    .extend({
      option: idText.optional().describe('An option whose modifiers it lends.'),
      rank: rank.optional().describe('How many times the modifiers count.'),
    })
    .optional()
    .describe('What it puts on each target.'),
  casterEffect: effectRule
    .optional()
    .describe('What it puts on its caster. Without a duration, that lasts as long as `effect`.'),
  repeatsFor: whole(2, 100)
    .optional()
    .describe('The rounds in which it may be used once each, on the strength of one casting.'),
  bonusPerPip: z
    .number()
    .min(0)
    .max(100)
    .optional()
    .describe('The bonus that adds 1 to its damage, healing or first modifier: 1 by default, 0 for none.'),
  judged: z
    .boolean()
    .optional()
    .describe('Whether some of it is left to the game master, beside its numbers.'),
});

const DESIGNED_EFFECTS = [
  'damage',
  'protection',
  'borrowed-skill',
  'skill-bonus',
  'attribute-bonus',
  'borrowed-extranormal-skill',
  'extranormal-skill-bonus',
  'extranormal-attribute-bonus',
] as const;

const design = z.strictObject({
  perDie: z.record(z.enum(DESIGNED_EFFECTS), points).describe('The price of each die of an effect.'),
  ability: points.describe('Multiplies the price of a lent option.'),
  imperceptible: z
    .strictObject({
      price: points.describe('For each die, or for each step of an effect that has no dice.'),
      step: whole(1, 1000).describe('The points of such a step.'),
    })
    .describe('Hiding the power.'),
  sizes: collectionOf(
    z.strictObject({
      ...namedShape,
      price: points.describe('What it adds.'),
      targets: whole(1, LIMITS.combatants).describe('The most targets.'),
    }),
  ).describe('What a designed power can cover. The cheapest that holds its targets is the default.'),
  size: idText.describe('The size of a power that names none, and has one target.'),
  ranges: collectionOf(
    z.strictObject({
      ...namedShape,
      price: points.describe('What it adds.'),
      reach: z.union([z.enum(['self', 'touch']), distance]).describe('How far it goes.'),
    }),
  ).describe('How far a designed power can reach.'),
  range: idText.describe('The range of a power that names none.'),
  durations: z
    .array(
      z.strictObject({
        fromSeconds: whole(0, 1e9).describe('Where this band starts.'),
        everySeconds: whole(1, 1e9).describe('The time, or part of it, that adds 1.'),
      }),
    )
    .min(1)
    .max(10)
    .describe('The bands of time, shortest first. What comes before the first is free.'),
  skills: z
    .strictObject({
      damage: idText.describe('For damage and protection.'),
      borrowing: idText.describe('For a borrowed skill.'),
      changing: idText.describe('For healing, bonuses and abilities.'),
    })
    .describe('The skill of a power that names none.'),
  aim: idText.describe('The trait that aims damage.'),
  concentration: z
    .strictObject({
      skill: idText.describe('The trait that holds it.'),
      difficulty: difficulty.describe('To which the rounds are added.'),
    })
    .describe('Each round of concentration takes 1 off the difficulty, and calls for this roll.'),
  feedback: z
    .strictObject({
      resistance: whole(1, 100).describe('The resistance that is lost for each 1 off the difficulty.'),
      minutes: whole(1, LIMITS.effectMinutes).describe('How long the loss lasts.'),
    })
    .describe('Paying with the body.'),
});

const tradition = z.strictObject({
  ...namedShape,
  attribute: idText.optional().describe('The attribute that its skills rest on.'),
  untrained: difficulty.optional().describe('Added for a caster with no dice in the skill.'),
  unschooled: difficulty.optional().describe('Added in its place for one with no dice in any of the skills.'),
  least: difficulty.optional().describe('The lowest that circumstances can bring a difficulty.'),
  bonus: z
    .number()
    .min(0)
    .max(10)
    .optional()
    .describe('The share of the margin that is a bonus, rounded up.')
    .meta({ title: 'share of the margin' }),
  degrees: z
    .array(
      z.strictObject({
        name: nameText.describe('What it is called.'),
        from: difficulty.describe('The least margin.'),
      }),
    )
    .max(10)
    .optional()
    .describe('The names of degrees of success, from the lowest up.'),
  circumstances: collectionOf(z.strictObject({ ...namedShape, difficulty: points.describe('What it adds.') }))
    .optional()
    .describe('What a request may name to change the difficulty.'),
  requires: z
    .array(idText)
    .max(10)
    .optional()
    .describe('The options needed to learn its powers. They stand outside the limits of their kinds.'),
  startingPerDie: whole(0, 100)
    .optional()
    .describe('The powers of a new character, for each die of their skill.'),
  learn: whole(0, 1000)
    .optional()
    .describe('The points to learn one later. Without it the game master gives them.'),
  oncePerTurn: z.boolean().optional().describe('Whether a turn has room for only one of its powers.'),
  aimIsAction: z.boolean().optional().describe('Whether aiming a power is a second action.'),
  onePerTarget: z
    .boolean()
    .optional()
    .describe('Whether a helpful effect replaces any other helpful one of this tradition.'),
  lockout: z
    .boolean()
    .optional()
    .describe('Whether a failure bars the skill for a minute a point of margin.'),
  after: z
    .strictObject({
      cast: idText.optional().describe('After every casting.'),
      failure: idText.optional().describe('After a failure.'),
      fumble: idText.optional().describe('After a failure with a wild 1.'),
    })
    .optional()
    .describe('The listed effects that casting puts on the caster.'),
  design: design
    .optional()
    .describe(
      'Lets a tradition’s powers be described on the spot. The prices of a power’s parts add up to its difficulty.',
    )
    .meta({ title: 'designing a power' }),
});

export const powersShape = {
  traditions: collectionOf(tradition).optional().describe('The ways of casting, such as magic or miracles.'),
  powers: collectionOf(power).optional().describe('The powers that characters may know.'),
};

export type PowerRule = z.infer<typeof power>;
export type Tradition = z.infer<typeof tradition>;
export type DesignRules = z.infer<typeof design>;
export type PowersPart = z.infer<z.ZodObject<typeof powersShape>>;
