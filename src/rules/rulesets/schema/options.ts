import { z } from 'zod';
import { gearItem } from './characters-gear';
import { collectionOf, idText, namedShape, nameText, rating, whole } from './common';
import { choice, durationShape, modifierRules, oneLine, rank } from './effects';

const price = whole(0, 1000);

const optionKind = z.strictObject({
  ...namedShape,
  gives: z
    .boolean()
    .optional()
    .describe('Whether its price is given to the character, as a disadvantage’s is.'),
  mostPoints: price
    .optional()
    .describe('The most that its prices may add up to at creation.')
    .meta({ title: 'most points at creation' }),
  mostCount: price.optional().describe('The most options of this kind at creation.'),
  furtherRanks: price
    .optional()
    .describe('The price of each rank after the first, if not that of the first.'),
  later: price
    .optional()
    .describe(
      'After creation, the points for each point of price. Without it only the game master gives one.',
    )
    .meta({ title: 'later price' }),
  laterRises: z
    .boolean()
    .optional()
    .describe('Whether the ranks already held are added to that price.')
    .meta({ title: 'plus the ranks held' }),
  buyOff: price.optional().describe('The points for each point of price to be rid of one.'),
});

const switched = z.strictObject({
  when: oneLine.describe('When it applies, or what a use buys.'),
  modifiers: modifierRules.optional().describe('What it changes then.'),
  uses: whole(1, 100).optional().describe('How often each rank may be used in an adventure.'),
  ...durationShape,
  staysOn: z.boolean().optional().describe('Whether it lasts until it is ended, and not for one roll.'),
});

const naturalWeapon = gearItem
  .pick({ skill: true, attribute: true, range: true, melee: true, stun: true, energy: true })
  .extend({
    damage: rating.describe('At the first rank. With a leading "+" the character’s strength is added.'),
    perRank: rating.optional().describe('The damage that each further rank adds.'),
  });

const option = z.strictObject({
  ...namedShape,
  kind: idText.describe('One of `optionKinds`.'),
  description: oneLine.optional().describe('What it does, in a line.'),
  price: price.describe('Of one rank, in creation points or skill dice.'),
  minRank: rank.optional().describe('Its lowest rank; 1 by default.'),
  maxRank: rank.optional().describe('Its highest rank.'),
  most: whole(1, 100)
    .optional()
    .describe('How often it may be taken, with other details or traits.')
    .meta({ title: 'times taken, at most' }),
  choose: choice.optional(),
  modifiers: modifierRules.optional().describe('What it always changes.'),
  switched: switched
    .optional()
    .describe('The part that a request switches on by the option’s name.')
    .meta({ title: 'switched on' }),
  weapon: naturalWeapon.optional().describe('The natural weapon that it gives.'),
  regenerates: whole(1, 10_000_000)
    .optional()
    .describe('The minutes of rest in which a wound level heals by itself.'),
  attributeMax: collectionOf(rating).optional().describe('The most that these attributes may be.'),
  grants: z
    .array(z.enum(['no-surprise', 'steady-recovery', 'fixed-traits']))
    .max(3)
    .optional()
    .describe(
      '`no-surprise`: it is never surprised. `steady-recovery`: a wild 1 just counts in natural healing. `fixed-traits`: the chosen traits cannot be raised.',
    ),
  judged: z
    .boolean()
    .optional()
    .describe('Whether some of it is left to the game master, beside its numbers.'),
});

/** An option as a species or a template holds it. */
export const bundledOption = z.strictObject({
  option: idText.describe('One of `options`.'),
  rank: rank.optional().describe('By default, its lowest.'),
  detail: nameText.optional().describe('Such as `hearing`.'),
  traits: z.array(z.string().max(200)).max(10).optional().describe('The ids of the chosen traits.'),
});

export const optionsShape = {
  optionKinds: collectionOf(optionKind)
    .optional()
    .describe('How each kind of option is priced: advantages, disadvantages, special abilities, perks.'),
  options: collectionOf(option).optional().describe('The options that characters may have.'),
};

export type OptionRule = z.infer<typeof option>;
export type OptionKind = z.infer<typeof optionKind>;
export type BundledOption = z.infer<typeof bundledOption>;
export type OptionsPart = z.infer<z.ZodObject<typeof optionsShape>>;
