import { z } from 'zod';
import { DEFAULT_SUCCESS_FROM, SCORINGS, WILD_DIE_MODES } from '../../kernel/dice-modes';
import { collectionOf, idText, namedShape, nameText, whole } from './common';
import { injury } from './injury';
import { pointKind } from './points';

export const MAX_SIDES = 256;
const sides = whole(2, MAX_SIDES);

export const coreShape = {
  id: idText.describe('The built-in game that this is, or that its house rules patch. It cannot be changed.'),
  name: nameText.describe('What the game is called.'),
  description: z.string().max(1000).describe('The game in a sentence.'),
  dice: z
    .strictObject({
      sides: sides.describe('The sides of the die that "D" stands for.'),
      wildDie: z
        .enum(WILD_DIE_MODES)
        .describe(
          'What a 1 on the first throw of the wild die does. `cancel`: it is removed with the highest plain die. `confirm`: the same, and a second 1 on a further die is a complication. `complicate`: it counts, and is a complication. `ignore`: it just counts. `lose-success`: it takes a success away. `zero`: the total is 0. `none`: there is no wild die.',
        ),
      scoring: z.enum(SCORINGS).describe('Whether faces are added up or counted as successes.'),
      successFrom: sides
        .default(DEFAULT_SUCCESS_FROM)
        .describe('Where successes are counted: the lowest face that is one.'),
    })
    .describe('How dice are thrown and read.'),
  ratings: z
    .strictObject({
      style: z
        .enum(['dice-and-pips', 'dice', 'number', 'die-size'])
        .describe('How a rating is written: "4D+2"; "4D"; "4", which is added to one die; or "d8".'),
      carry: z.boolean().default(false).describe('Whether three pips become a die in a roll, as on a sheet.'),
      sizes: z
        .array(sides)
        .min(1)
        .max(20)
        .default([4, 6, 8, 10, 12])
        .describe('For die-size ratings: the sizes, smallest first.'),
    })
    .describe('What attributes and skills are measured in. Three pips always make a die.'),
  points: collectionOf(pointKind).describe(
    'The kinds of point that characters hold, by id. Each effect but `none` belongs to one kind at most.',
  ),
  extraActions: z
    .strictObject({
      penalty: whole(0, 10).describe('The dice that each counted action takes off all of them.'),
      count: z
        .enum(['after-first', 'all-when-several'])
        .describe('Whether three actions count as two or as three.'),
    })
    .describe('The price of doing several things in a round.'),
  penaltyFree: z
    .array(idText)
    .max(20)
    .describe('The purposes of the rolls that neither extra actions nor wounds reduce.')
    .meta({ title: 'rolls without penalties' }),
  ladder: collectionOf(
    z.strictObject({
      ...namedShape,
      value: whole(0, 1000).describe('The number to reach.').meta({ title: 'difficulty' }),
    }),
  )
    .describe('The named difficulties, by id.')
    .meta({ title: 'difficulties' }),
  ties: z
    .strictObject({
      check: z.enum(['succeeds', 'fails']).describe('A check whose total equals the difficulty.'),
      attack: z.enum(['succeeds', 'fails']).describe('An attack whose total equals the target number.'),
      contest: z.enum(['first', 'second', 'tie']).describe('Who wins a contest of equal totals.'),
    })
    .describe('What equal numbers mean.'),
  injury: injury.describe('How damage becomes wounds.').meta({ title: 'wounds' }),
};

/** The part of a ruleset that dice, checks and damage need. */
export type CoreRules = z.output<z.ZodObject<typeof coreShape>>;
export type CoreRulesData = z.input<z.ZodObject<typeof coreShape>>;
