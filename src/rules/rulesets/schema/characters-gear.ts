import { z } from 'zod';
import { LIMITS } from '../../kernel/limits';
import { collectionOf, idText, namedShape, nameText, rating, whole } from './common';
import { modifierRules } from './effects';

export const MAX_PRICE = 1000;
export const MAX_COST = 1_000_000_000;

const distance = (band: string) => z.number().min(0).max(1_000_000).describe(`Where ${band} range ends.`);

const offset = (band: string) => whole(-100, 100).describe(`What is added for ${band} range.`);

export const gearItem = z.strictObject({
  ...namedShape,
  damage: rating
    .optional()
    .describe('Makes it a weapon. With a leading "+" the wielder’s strength is added.'),
  skill: idText.optional().describe('The skill that wields it.'),
  attribute: idText.optional().describe('The attribute that wields it, for someone without that skill.'),
  range: z
    .strictObject({ short: distance('short'), medium: distance('medium'), long: distance('long') })
    .optional()
    .describe('How far it reaches.'),
  melee: z.boolean().optional().describe('Whether it strikes hand to hand. By default, if it has no range.'),
  thrown: z.boolean().optional().describe('Whether it is made for throwing.'),
  loading: whole(0, 10)
    .optional()
    .describe('The actions it takes to load before each shot.')
    .meta({ title: 'actions to load' }),
  loaded: z.boolean().optional().describe('Whether it enters a fight loaded.'),
  ammo: whole(0, 1_000_000).optional().describe('The shots it holds. They are counted under `countAmmo`.'),
  burst: whole(1, 1000).optional().describe('The shots that one attack takes, for an automatic weapon.'),
  stunSetting: z.boolean().optional().describe('Whether it can be set to stun.'),
  blast: z
    .array(z.number().positive().max(1_000_000))
    .min(1)
    .max(LIMITS.blastZones)
    .optional()
    .describe('Makes it an explosive: where each zone ends.')
    .meta({ title: 'blast zones' }),
  strengthRange: z
    .strictObject({ short: offset('short'), medium: offset('medium'), long: offset('long') })
    .optional()
    .describe('In place of `range`: what is added to the thrower’s strength, at 4 a die and 1 a pip.'),
  options: z
    .array(idText)
    .max(LIMITS.attackOptions)
    .optional()
    .describe('The attack options that it always brings.'),
  stun: z.boolean().optional().describe('Whether it stuns rather than wounds.'),
  energy: z.boolean().optional().describe('Whether armor resists it with its energy value.'),
  natural: z.boolean().optional().describe('Whether it is part of the body, like teeth or claws.'),
  armor: rating.optional().describe('Makes it armor: dice where armor is rolled, otherwise a number.'),
  energyArmor: rating.optional().describe('Its armor against energy weapons, where that differs.'),
  magic: whole(0, 1000).optional().describe('How far it lowers the magic maximum while equipped.'),
  bonuses: collectionOf(rating).optional().describe('What it adds to rolls, such as "+1D", by trait.'),
  tool: z
    .boolean()
    .optional()
    .describe('Whether it is a tool. Of several tools for one trait, only the best counts.'),
  modifiers: modifierRules.optional().describe('What else it changes while equipped.'),
  scale: whole(-1000, 1000).optional().describe('The scale that it attacks at, if not its wielder’s.'),
  price: z
    .union([whole(0, MAX_PRICE), nameText])
    .optional()
    .describe('The difficulty of the Funds roll that buys it: a number, or a name on the ladder.'),
  cost: whole(0, MAX_COST).optional().describe('Its price in cash, in the game’s smallest coin.'),
  foreign: z
    .boolean()
    .optional()
    .describe('Whether it belongs to another book. It works by name, but is neither listed nor for sale.'),
});

export const equipment = z.strictObject({
  strengthDamage: z
    .enum(['half', 'whole'])
    .describe('How much strength adds to damage: half its whole dice rounded up, or all of it.'),
  unarmedDamage: rating.describe('The damage of bare hands, written like a weapon’s.'),
  armor: z.enum(['rolled', 'flat']).describe('Whether armor is dice that are rolled or a plain number.'),
  armorLimits: z
    .record(rating, whole(0, 1000))
    .optional()
    .describe('The most armor that counts, by the rating of strength.'),
  playerArmor: whole(0, 1000)
    .optional()
    .describe('The most that a player’s own flat armor may come to in all.'),
  layers: z
    .strictObject({
      hindrance: whole(0, 100).describe('What each layer after the first takes off rolls of agility.'),
      shields: z
        .array(idText)
        .max(20)
        .describe('The words that mark an item’s name as a shield, which is no layer.'),
    })
    .optional()
    .describe(
      'Layers of armor add up, but never two of one name, and a further layer under 1D adds only a pip. Each layer after the first takes the hindrance off rolls of agility. A shield is no layer.',
    ),
  encumbrance: whole(0, 100).optional().describe('What each die of worn armor takes off rolls of agility.'),
  mostResistance: rating.optional().describe('The most that toughness and armor may come to together.'),
  soak: z
    .boolean()
    .optional()
    .describe(
      'Whether resistance is a static score of 3 for each die, plus pips and armor, and is not rolled.',
    ),
  armorSlows: z.boolean().describe('Whether Move falls by the armor that counts.'),
  weaponLimit: z.boolean().describe('Whether a weapon’s damage may be no larger than the trait wielding it.'),
});
