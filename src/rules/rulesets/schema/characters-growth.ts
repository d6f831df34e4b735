import { z } from 'zod';
import { collectionOf, idText, rating, whole } from './common';

const budget = (what: string) =>
  z
    .strictObject({
      base: rating.optional().describe('A fixed part.'),
      perAttribute: rating.optional().describe('A part for each attribute that is not extranormal.'),
    })
    .describe(`The dice to share out among ${what}.`);

const allowance = z.strictObject({
  attributes: budget('attributes').optional().describe('The dice to share out among attributes.'),
  skills: budget('skills'),
  points: collectionOf(whole(0, 1000)).describe('The points to start with, by kind.'),
});

export const creation = z.strictObject({
  pc: allowance.describe('What a player character starts with.').meta({ title: 'player characters' }),
  npc: allowance.describe('What any other character starts with.').meta({ title: 'other characters' }),
  attributeMin: rating.describe('The least in an attribute, unless the species says otherwise.'),
  attributeMax: rating.describe('The most in an attribute, unless the species says otherwise.'),
  attributeArray: z
    .array(rating)
    .max(50)
    .optional()
    .describe('Ratings to hand out one each, in place of a budget.'),
  skillMax: rating.optional().describe('The most that a skill may stand above its attribute.'),
  specializations: z
    .strictObject({
      perSkillDie: z.int().min(1).max(10).describe('The specialization dice that one skill die buys.'),
      max: rating.describe('The most that one may stand above its skill.'),
    })
    .optional()
    .describe('The price and the limit of specializations. A game without this has none.'),
  attributeDie: whole(1, 100)
    .optional()
    .describe('The skill dice that an attribute die is worth, when disadvantages or a pool pay for it.'),
  pool: whole(1, 10_000)
    .optional()
    .describe('The points of `creation: "points"`, of which a skill die is one.')
    .meta({ title: 'creation points' }),
  statShift: whole(0, 1000).describe('How many points may be moved from one stat to another.'),
  species: idText.optional().describe('The species of a character that names none.'),
});

const factor = z.number().min(0).max(1000);

export const advancement = z.strictObject({
  step: z.enum(['pip', 'die', 'die-size']).describe('How far one advancement raises a trait.'),
  milestones: z
    .boolean()
    .describe('Whether the game master grants advancement, in place of points buying it.'),
  paidIn: idText.describe('The kind of point that pays.'),
  skillCost: factor.describe('The points that a step costs, for each whole die of the skill.'),
  attributeCost: factor.describe('The same for an attribute, whose skills rise with it, and for Funds.'),
  specializationFactor: factor.describe('Multiplies the price for a specialization, which is rounded up.'),
  extranormalFactor: factor.describe('Multiplies the price for an extranormal skill.'),
  firstExtranormalDie: whole(0, 10_000)
    .optional()
    .describe('The price of the first die of an extranormal attribute, which is bought whole.'),
  untaughtFactor: factor
    .optional()
    .describe('Multiplies the price for an extranormal skill again, without a teacher.'),
  bodyPointsPerPip: whole(0, 100).optional().describe('The Body Points that each new pip of strength adds.'),
  paced: z
    .boolean()
    .optional()
    .describe('Whether characters advance only between adventures, and each trait by one step each time.'),
  priceFactor: z.int().min(1).max(1000).describe('Multiplies every price, after rounding.'),
  attributeMax: rating.optional().describe('The most that an attribute can reach, whatever the species.'),
  limitRoll: z
    .strictObject({
      against: rating.describe('The game master’s roll. If the new rating rolls higher, it is not gained.'),
      refund: z.number().min(0).max(1).describe('The share of the price that then comes back.'),
    })
    .optional()
    .describe(
      'A raised attribute that rolls higher than these dice is not raised after all, and is capped for good. Extranormal attributes and Funds skip the roll.',
    ),
});
