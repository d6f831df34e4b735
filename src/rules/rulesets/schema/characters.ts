import { z } from 'zod';
import { LIMITS } from '../../kernel/limits';
import { equipment, gearItem } from './characters-gear';
import { advancement, creation } from './characters-growth';
import { healing } from './characters-healing';
import { collectionOf, idText, namedShape, nameText, rating, whole } from './common';
import { injury } from './injury';
import { bundledOption } from './options';
import { CHARACTER_KINDS, STAT_NAMES } from './sheet-fields';

const order = z.number().optional().describe('Its place on a sheet. Those without one come last, by name.');
const stats = z.partialRecord(z.enum(STAT_NAMES), whole(0, 1_000_000));

const attribute = z.strictObject({
  ...namedShape,
  order,
  extranormal: z
    .boolean()
    .optional()
    .describe('Whether it may have no dice and has no cap. Its skills then need dice in it.'),
});

const skill = z.strictObject({
  ...namedShape,
  order,
  attribute: idText.describe(
    'The attribute that it rests on, which is rolled by someone without dice in the skill.',
  ),
  specializes: z.boolean().optional().describe('False for a skill that can have no specializations.'),
});

const bounds = {
  min: rating.optional().describe('The least at creation.'),
  max: rating.optional().describe('The most at creation.'),
  advancesTo: rating.optional().describe('The most that advancement can reach.'),
};

const bundle = z.array(bundledOption).max(LIMITS.optionsPerCharacter).optional();

const species = z.strictObject({
  ...namedShape,
  ...bounds,
  attributes: collectionOf(z.strictObject(bounds)).optional().describe('Bounds that differ, by attribute.'),
  stats: stats.optional().describe('Starting stats that differ.'),
  injury: injury
    .optional()
    .describe(
      'How its body is hurt and healed, if not as the game’s `injury` says. Two tracks may share a level’s id only if it has the same name and state on both.',
    ),
  options: bundle.describe('The options that it brings, at their prices.'),
  sample: z
    .boolean()
    .optional()
    .describe('While a game has only samples, a sheet may name any other species.'),
});

export const traitsFor = (action: string) =>
  z
    .strictObject({
      skills: z.array(idText).max(20).optional().describe('The best of these skills is rolled.'),
      attributes: z.array(idText).max(20).describe('Failing those, the first of these that the game has.'),
    })
    .describe(`What is rolled ${action}.`);

const purposes = z.strictObject({
  strength: traitsFor('for raw strength: Body Points, recovery, shoving and bearing armor'),
  damage: traitsFor('for the strength behind a blow'),
  resistance: traitsFor('to resist damage'),
  initiative: traitsFor('for turn order'),
  agility: traitsFor('for quickness'),
  unarmed: traitsFor('to hit with bare or natural weapons'),
  melee: traitsFor('to hit with a hand weapon that names no trait'),
  ranged: traitsFor('to hit with a ranged weapon that names no trait'),
  throwing: traitsFor('to hit with a thrown weapon'),
  dodge: traitsFor('to dodge'),
  parry: traitsFor('to parry'),
  movement: traitsFor('to move fast or over bad ground'),
  consciousness: traitsFor('to stay conscious'),
  survival: traitsFor('to survive a mortal wound'),
  medicine: traitsFor('to treat a wound'),
  spell: traitsFor('to cast a spell'),
});

const template = z.strictObject({
  ...namedShape,
  description: z.string().max(LIMITS.labelLength).optional().describe('One line on who this is.'),
  kind: z.enum(CHARACTER_KINDS).describe('Whose budgets it is built to.'),
  freeform: z
    .boolean()
    .optional()
    .describe('Whether it is held to no budget. Only the game master may then use it.'),
  attributes: collectionOf(rating).describe('Ratings by attribute.'),
  skills: collectionOf(rating).optional().describe('Totals by skill.'),
  skillAttributes: collectionOf(idText)
    .optional()
    .describe('The attribute of each skill that the game does not list.'),
  gear: z
    .array(nameText)
    .max(50)
    .optional()
    .describe('From the list of gear. The first weapon starts in hand.'),
  stats: stats.optional().describe('Stats that differ from the starting ones.'),
  species: idText.optional().describe('Its species.'),
  vocation: nameText.optional().describe('Its vocation.'),
  woundLevels: z
    .int()
    .min(1)
    .max(50)
    .optional()
    .describe('Fewer wound levels, for a minor character. Past the last it is out of the fight.'),
  scale: whole(-1000, 1000).optional().describe('Its size, where a human is 0.'),
  options: bundle.describe('Its options.'),
  powers: z
    .array(idText)
    .max(LIMITS.powersPerCharacter)
    .optional()
    .describe('The ids of the powers that it knows.'),
});

export const charactersShape = {
  attributes: collectionOf(attribute).describe('The attributes that every character has.'),
  skills: collectionOf(skill).describe('The listed skills. A sheet may add others under any attribute.'),
  species: collectionOf(species).describe('Species, with their bounds.'),
  sizes: collectionOf(
    z.strictObject({ ...namedShape, scale: whole(-1000, 1000).describe('Its scale, where a human is 0.') }),
  )
    .optional()
    .describe('Sizes that a sheet may name in place of a scale.')
    .meta({ title: 'named sizes' }),
  stats: stats.describe('The plain numbers that a character has, and what each starts at.'),
  purposes: purposes.describe('Which trait serves which purpose.'),
  gear: collectionOf(gearItem).describe('Gear that can be asked for by name.'),
  equipment: equipment.describe('How weapons and armor work.'),
  creation: creation.describe('The budgets and bounds of a new character.'),
  advancement: advancement.describe('How traits are raised. Nobody advances during a fight.'),
  healing: healing.describe('Medicine, rest and the roll against death.'),
  templates: collectionOf(template).describe('Characters that are ready to play.'),
};

export type CharactersPart = z.infer<z.ZodObject<typeof charactersShape>>;
export type Purpose = keyof CharactersPart['purposes'];
export type TraitChoice = CharactersPart['purposes'][Purpose];
export type ListedGear = z.infer<typeof gearItem>;
export type Template = z.infer<typeof template>;
