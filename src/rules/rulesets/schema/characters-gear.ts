import { z } from 'zod';
import { collectionOf, idText, namedShape, rating, whole } from './common';
import { modifierRules } from './effects';

const distance = (band: string) => z.number().min(0).max(1_000_000).describe(`Where ${band} range ends.`);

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
  loading: whole(0, 10).optional().describe('The actions it takes to load before each shot.'),
  loaded: z.boolean().optional().describe('Whether it enters a fight loaded.'),
  ammo: whole(0, 1_000_000).optional().describe('The shots it holds. Kept on the sheet, not counted.'),
  stun: z.boolean().optional().describe('Whether it stuns rather than wounds.'),
  energy: z.boolean().optional().describe('Whether armor resists it with its energy value.'),
  natural: z.boolean().optional().describe('Whether it is part of the body, like teeth or claws.'),
  armor: rating.optional().describe('Makes it armor: dice where armor is rolled, otherwise a number.'),
  energyArmor: rating.optional().describe('Its armor against energy weapons, where that differs.'),
  magic: whole(0, 1000).optional().describe('How far it lowers the magic maximum while equipped.'),
  bonuses: collectionOf(rating).optional().describe('What it adds to rolls, such as "+1D", by trait.'),
  modifiers: modifierRules.optional().describe('What else it changes while equipped.'),
  scale: whole(-1000, 1000).optional().describe('The scale that it attacks at, if not its wielder’s.'),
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
  soak: z.boolean().optional().describe('Whether resistance is a static score, and is not rolled.'),
  armorSlows: z.boolean().describe('Whether Move falls by the armor that counts.'),
  weaponLimit: z.boolean().describe('Whether a weapon’s damage may be no larger than the trait wielding it.'),
});
