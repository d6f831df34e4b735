import { z } from 'zod';
import { collectionOf, idText as id, namedShape, whole } from './common';

const modifier = whole(-1000, 1000);
const count = whole(0, 1000);
const dice = whole(0, 20);
const distance = z.number().min(0).max(1000);

const atRange = (band: string) => count.describe(`At ${band} range.`);

const calledShot = z.strictObject({
  ...namedShape,
  difficulty: modifier.describe('Added to the target number.'),
  damage: modifier.describe('Added to the damage.'),
  effect: id.optional().describe('The listed effect of a hit there that hurts, under `lastingInjuries`.'),
});

export const combatOptions = z.strictObject({
  aim: z
    .strictObject({ most: dice.describe('The most dice that aiming can earn, at one a round.') })
    .optional()
    .describe('Each round of aiming adds a die to the attack, up to a limit.'),
  allOut: z
    .strictObject({
      difficulty: modifier.describe('Added to the target number.'),
      damageDice: dice.describe('Dice added to the damage.'),
      meleeOnly: z.boolean().optional().describe('Whether it is only for hand to hand.'),
      effect: id.optional().describe('The listed effect that it leaves on the attacker.'),
    })
    .optional()
    .describe('An attack that takes the whole turn.'),
  prone: z
    .strictObject({
      near: modifier.describe('Added to the target number up to short range.'),
      far: modifier.describe('Added beyond short range.'),
    })
    .optional()
    .describe(
      'What is added to the number to hit someone who is lying down: up to short range, and beyond it.',
    ),
  calledShots: collectionOf(calledShot)
    .optional()
    .describe('The places that can be aimed at, by id.')
    .meta({ title: 'called shots' }),
  scale: z
    .boolean()
    .describe(
      'Whether a difference in size changes attacks. A larger attacker adds the gap to the target number and the damage. A smaller one adds it to the attack and the target’s resistance.',
    ),
  scaleInDice: z
    .boolean()
    .optional()
    .describe(
      'Whether each step of that difference is a die, and not 1. A die is 3 on the number to hit, even after a rolled dodge, and 3 on a static resistance.',
    ),
  drawing: z
    .boolean()
    .describe('Whether switching weapons takes an action. If not, an attack draws its weapon.'),
  delay: z.boolean().describe('Whether one action may be held for a trigger.'),
  interrupts: z
    .boolean()
    .optional()
    .describe('Whether those who hold an action are asked after each roll to hit.'),
  wrestling: id.optional().describe('The attribute that shoves and grapples. Without one there are neither.'),
  throwing: z
    .strictObject({
      attributes: z
        .array(id)
        .max(10)
        .describe('The attributes that a thrower may roll instead of the skill.'),
      range: z
        .strictObject({
          short: distance.describe('Where short range ends.'),
          medium: distance.describe('Where medium range ends.'),
          long: distance.describe('Where long range ends.'),
        })
        .describe('How far a weapon flies that was not made for it.'),
      missileDice: dice.describe('What a thrown bow or crossbow adds to the damage.'),
    })
    .optional()
    .describe('Lets any weapon be thrown by someone strong enough.'),
  blast: z
    .strictObject({
      difficulty: z
        .strictObject({
          'point-blank': atRange('point-blank'),
          short: atRange('short'),
          medium: atRange('medium'),
          long: atRange('long'),
        })
        .describe('Of hitting the place, by range.'),
      clear: z
        .strictObject({
          difficulty: count.describe('The dodge that gets one zone further out.'),
          step: whole(1, 1000).describe('What each further zone takes.'),
        })
        .optional()
        .describe('Lets those who have not yet acted get clear.'),
    })
    .optional()
    .describe('Explosives. Each zone takes half the damage of the one before.')
    .meta({ title: 'explosives' }),
  combined: z
    .strictObject({
      trait: id.describe('What the leader rolls.'),
      precision: collectionOf(
        z.strictObject({ ...namedShape, difficulty: count.describe('Of the leader’s roll.') }),
      ).describe(
        'The difficulty of the leader’s roll, by how exactly the attackers must act. The easiest is the default.',
      ),
      teams: collectionOf(
        z.strictObject({
          ...namedShape,
          difficulty: modifier.describe('Added to that of the leader’s roll.'),
        }),
      ).describe('What is added to the leader’s difficulty, by how well the attackers work together.'),
    })
    .optional()
    .describe('Several attacks whose damage the target resists as one.')
    .meta({ title: 'combined attacks' }),
  blades: z
    .array(id)
    .max(50)
    .optional()
    .describe(
      'The words that mark a weapon’s name as sharp. With them, a parry between a blade and a bare hand deals the blade’s own dice to the hand, whoever attacked.',
    ),
  slipsFreeWith: z
    .array(id)
    .max(10)
    .optional()
    .describe('The skills that get someone out of a net, besides strength and agility.'),
  countAmmo: z
    .boolean()
    .optional()
    .describe('Whether a weapon with `ammo` runs empty, and must be reloaded.'),
  damageBonus: z
    .strictObject({
      per: whole(1, 100).describe('The points over the target number that add 1 to the damage.'),
      round: z.enum(['up', 'down']).describe('What a remainder does.'),
    })
    .optional()
    .describe('Lets a good hit do more damage.'),
  wholeRound: id
    .optional()
    .describe('The listed effect that a fate point may buy, to double all of a round’s rolls.'),
  lastingInjuries: z.boolean().optional().describe('Whether a called shot that hurts leaves its `effect`.'),
  massiveDamage: z
    .strictObject({
      levels: whole(1, 20).describe('The wound levels within one round that bring it.'),
      rounds: whole(1, 100).describe('How many further rounds it lasts.'),
      difficulty: count.describe('Of the action that shakes it off.'),
    })
    .optional()
    .describe('Leaves the badly hurt able only to defend or move.'),
});
