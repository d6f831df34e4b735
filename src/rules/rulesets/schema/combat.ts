import { z } from 'zod';
import { attackOptions } from './attack-options';
import { combatOptions } from './combat-options';
import { collectionOf, idText as id, namedShape, whole } from './common';

const modifier = whole(-1000, 1000);
const count = whole(0, 1000);
const dice = whole(0, 20);
const distance = z.number().min(0).max(1000);

const turnOrder = z.strictObject({
  kind: z
    .enum(['initiative', 'free', 'table'])
    .describe(
      '`initiative`: the highest roll first. `free`: party and enemies alternate, and each picks who goes. `table`: they alternate in seating order.',
    ),
  everyRound: z.boolean().describe('Whether initiative is rolled again each round.'),
  tieBreakers: z
    .array(id)
    .max(10)
    .describe(
      'The attributes that settle tied initiative, in order. After them, whoever joined first goes first.',
    ),
});

const attack = z.strictObject({
  difficulty: count.describe('The target number before modifiers, for a target without a defense stat.'),
  floor: count.describe('The least that a target number can be.'),
  defenseReplaces: z
    .enum(['difficulty', 'everything'])
    .describe(
      'What a dodge or parry roll replaces, even when it is lower: the `difficulty` alone, or `everything`, range and cover included.',
    ),
  reach: distance.describe('How far a hand weapon reaches.'),
  pointBlank: distance.describe('The distance up to which a shot is at point blank.'),
});

const ranges = z.strictObject({
  melee: modifier.describe('Hand to hand.'),
  'point-blank': modifier.describe('A shot from a step or two away.'),
  short: modifier.describe("Within the weapon's first band."),
  medium: modifier.describe('Within its second band.'),
  long: modifier.describe('Within its last band.'),
});

const cover = z.strictObject({
  percent: z.int().min(1).max(99).describe('The least cover that earns the modifier.'),
  modifier: modifier.describe('Added to the target number.'),
});

const defense = z.strictObject({
  ...namedShape,
  kind: z
    .enum(['dodge', 'parry', 'block', 'spell', 'static'])
    .describe(
      "A `dodge` roll sets the target number, and so does a `parry` in melee. A `block` takes the defender's weapon damage off the blow, and a `spell` its own difficulty. A `static` one is taken on one's own turn, and adds its bonus to a static defense.",
    ),
  full: z.boolean().describe('Whether it takes a whole turn.'),
  bonus: count.describe('Added to the roll.'),
  difficulty: count.optional().describe('Of a spell whose caster names none.'),
  raises: id.optional().describe('The static defense that it adds to. By default, all of them.'),
});

const staticDefense = z.strictObject({
  ...namedShape,
  from: z
    .enum(['dodge', 'parry', 'unarmed', 'weapon'])
    .describe(
      'The purpose whose trait gives the score, or `weapon` for the trait of the hand weapon that is held.',
    ),
  meleeOnly: z
    .boolean()
    .describe('Whether it counts only hand to hand, and then without the modifiers for range and scale.'),
});

const reactions = z.strictObject({
  cost: z
    .enum(['coming-action', 'round-action', 'coming-penalty'])
    .describe(
      'What a defense out of turn costs. `coming-action`: one more action of the coming turn. `round-action`: a declared action if any is left, else one more this round. `coming-penalty`: a die off the coming turn, and none off the defense.',
    ),
  lasts: z
    .enum(['until-next-turn', 'one-attack'])
    .describe('How long an ordinary defense out of turn protects.'),
  limit: id.optional().describe('The attribute whose dice limit the defenses between two turns.'),
  allowed: z.boolean().optional().describe('False where a defense is made only on one’s own turn.'),
  fullTakesMove: z
    .boolean()
    .optional()
    .describe('Whether the turn that a full defense has taken has no free move either.'),
});

const pace = z.strictObject({
  ...namedShape,
  multiple: z
    .number()
    .positive()
    .max(100)
    .describe('The most ground it covers, in Moves.')
    .meta({ title: 'Moves' }),
  actions: dice.describe('The actions it takes.'),
  terrainSteps: z
    .int()
    .min(0)
    .max(10)
    .optional()
    .describe(
      "Calls for a check, this many steps up the ladder from the terrain's difficulty, which is the lowest rung by default.",
    ),
  addsRoll: z.boolean().optional().describe('Whether the total of a movement roll is added to the ground.'),
  alone: z.number().min(1).max(10).optional().describe('Multiplies the ground when it is the only action.'),
});

const movement = z.strictObject({
  unit: z.string().trim().min(1).max(20).describe('What distances are measured in.'),
  paces: collectionOf(pace).describe('The ways to move, by id.').meta({ title: 'paces' }),
  perMultiple: z
    .strictObject({
      first: count.describe('The difficulty of covering up to two Moves.'),
      step: count.describe('What each further Move adds.'),
    })
    .optional()
    .describe(
      'Lets one action cover any distance, at a difficulty that grows with each Move after the first. A failure covers one Move.',
    )
    .meta({ title: 'longer moves' }),
});

export const combatShape = {
  combat: z
    .strictObject({
      roundSeconds: z
        .int()
        .min(1)
        .max(3600)
        .describe('The length of a round.')
        .meta({ title: 'seconds in a round' }),
      turnOrder: turnOrder.describe(
        'Who goes when: by `initiative` rolls, or with the sides alternating in a `free` order or round the `table`.',
      ),
      actionsPerTurn: z.int().min(1).max(20).optional().describe('The most actions that a turn may have.'),
      keepsADie: z
        .boolean()
        .optional()
        .describe('Whether a turn may have only as many actions as leave its best trait a die.'),
      attack: attack.describe('What it takes to hit.'),
      ranges: ranges.describe(
        'What each range adds to the target number. Nothing beyond long range can be hit.',
      ),
      cover: collectionOf(cover).describe(
        'Degrees of cover or poor light, by id. Nobody in full cover can be hit.',
      ),
      defenses: collectionOf(defense).describe('The ways to defend, by id.'),
      staticDefenses: collectionOf(staticDefense)
        .optional()
        .describe(
          'Scores of 3 for each die of a trait, plus its pips, by id. The best that applies is the target number, unless a dodge is rolled in its place.',
        ),
      reactions: reactions.describe('Defending out of turn.'),
      movement: movement.describe('Getting about.'),
      options: combatOptions.describe('Rules that only some games have.').meta({ title: 'special rules' }),
      attackOptions,
    })
    .describe('The rules of a fight.'),
};

export type CombatRules = z.infer<typeof combatShape.combat>;
export type DefenseRule = z.infer<typeof defense>;
export type StaticDefense = z.infer<typeof staticDefense>;
export type Pace = z.infer<typeof pace>;
