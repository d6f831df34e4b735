import { z } from 'zod';
import { collectionOf, idText, namedShape, rating, whole } from './common';
import { modifierRules, oneLine } from './effects';

const modifier = whole(-1000, 1000);
const flag = (meaning: string) => z.boolean().optional().describe(meaning);

const ATTACK_KINDS = ['unarmed', 'hand-weapon', 'gun', 'missile', 'blast'] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

const attackOption = z.strictObject({
  ...namedShape,
  description: oneLine.optional().describe('What it is, in a line.'),
  for: z
    .array(z.enum(ATTACK_KINDS))
    .min(1)
    .max(ATTACK_KINDS.length)
    .optional()
    .describe('The attacks that may take it; all by default. A `gun` is shot, and adds no strength.'),
  group: idText.optional().describe('An attack takes one option of a group at most.'),
  most: whole(1, 20).optional().describe('How often one attack may take it; once by default.'),
  offered: flag('Whether `available` lists it. For a gun, that is only where the gun fires bursts.'),
  favorable: flag(
    'Whether it is a lucky circumstance, which in a strict campaign only the game master may name.',
  ),
  actions: whole(1, 10).optional().describe('The actions that the attack takes; one by default.'),

  difficulty: modifier.optional().describe('Added to the target number.'),
  damageDice: whole(-20, 20).optional().describe('Dice added to the damage.'),
  damage: modifier.optional().describe('Added to the damage.'),
  damageInstead: rating.optional().describe('Takes the place of the weapon’s damage and of strength.'),
  modifiers: modifierRules.optional().describe('What else it changes about the attack.'),
  calledShot: idText.optional().describe('The place that it is aimed at.'),
  reach: z.number().min(0).max(100).optional().describe('Added to the reach of a hand weapon.'),
  targets: whole(1, 20).optional().describe('The most targets that it may have; one by default.'),
  shots: z
    .union([whole(1, 1000), z.literal('all')])
    .optional()
    .describe('The ammunition that it takes for each target, if not the weapon’s usual.'),
  extraShots: whole(1, 1000).optional().describe('The ammunition that it takes besides.'),
  pastShield: flag('Whether the target’s shield does not face it.'),
  flimsy: flag('Whether a larger target adds nothing for its size to its resistance.'),
  hold: z
    .enum(['keeps', 'ends'])
    .optional()
    .describe(
      'It needs a target that the attacker holds, and cannot miss. This is what becomes of the hold.',
    ),

  harmless: flag('Whether a hit deals no damage.'),
  outcome: z
    .enum(['prone', 'held', 'pinned', 'entangled', 'disarmed', 'knockout'])
    .optional()
    .describe(
      'What a hit brings. The `pinned` are held, and may only try to escape. The `entangled` must meet the damage total to get free.',
    ),
  effect: idText.optional().describe('The listed effect that a hit puts on the target.'),
});

export const attackOptions = collectionOf(attackOption)
  .optional()
  .describe('Maneuvers and circumstances that an attack may name, by id.');

export type AttackOption = z.infer<typeof attackOption>;
