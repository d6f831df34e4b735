import { z } from 'zod';
import { traitsFor } from './characters';
import { collectionOf, idText, namedShape, rating, whole } from './common';
import { namedSituations } from './situations';
import { jumpRules, repairRules, vehicleDamage } from './vehicle-damage';
import { ARCS, mountedWeapon, vehicleTemplate } from './vehicle-stats';

const count = whole(0, 1000);
const graded = collectionOf(z.strictObject({ ...namedShape, difficulty: count.describe('What it adds.') }));

const craftClass = z.strictObject({
  ...namedShape,
  speedDice: whole(0, 100).describe('In a chase, the faster class adds the difference between these.'),
  pilot: traitsFor('to pilot it'),
  repair: traitsFor('to repair it'),
  flies: z.boolean().optional().describe('Whether ramming always costs it control.'),
  unit: z
    .string()
    .trim()
    .min(1)
    .max(20)
    .optional()
    .describe('What its Move and ranges are measured in, if not the game’s unit.'),
  inAtmosphere: whole(1, 1_000_000).optional().describe('What one of those units is in the game’s own.'),
  closest: whole(1, 1000).optional().describe('The least distance that its weapons can fire at.'),
  starship: z
    .boolean()
    .optional()
    .describe('Whether it is the class of a vehicle with shields or a drive that names none.'),
});

const speed = z.strictObject({
  ...namedShape,
  multiple: z
    .number()
    .min(0)
    .max(100)
    .describe('The most ground that it covers, in Moves.')
    .meta({ title: 'Moves' }),
  actions: whole(0, 1).describe('The actions that it takes of the pilot.'),
  difficulty: count.describe('Of keeping control at it. At 0 there is no roll.'),
  collision: rating.optional().describe('The damage of hitting something at it.'),
});

const stunt = z.strictObject({
  ...namedShape,
  difficulty: count.describe('Its base difficulty, unless that of the speed is higher.'),
  ofBothSpeeds: z
    .boolean()
    .optional()
    .describe('Whether the speed that is left counts as well as the new one.'),
  regains: z.boolean().optional().describe('Whether it brings a vehicle back under control.'),
});

const ramming = z.strictObject({
  kind: z
    .enum(['stunt', 'contest'])
    .describe(
      '`stunt`: a roll against a difficulty, for the collision damage of the speed. `contest`: a roll against the other pilot, for the rammer’s Toughness and the difference in Move.',
    ),
  difficulty: count.describe('What a ram adds to the difficulty of a stunt.'),
  angles: collectionOf(
    z.strictObject({ ...namedShape, dice: whole(-20, 20).describe('Added to the damage.') }),
  ).describe('The ways in which two things can meet, by id.'),
});

const shields = z.strictObject({
  trait: traitsFor('to set the shields'),
  difficulties: z.array(count).length(ARCS.length).describe('Of covering one, two, three and four quarters.'),
  overload: whole(1, 100).describe(
    'The shields drop if more gets through than this for each whole die of the quarter.',
  ),
});

const bailingOut = z.strictObject({
  trait: traitsFor('to jump from a moving vehicle'),
  slow: count.describe('The difficulty at a speed that takes no action.'),
  slowFailure: whole(1, 1000)
    .optional()
    .describe('The hit points that a failure then costs, or else a wound level.'),
  fast: count.describe('The difficulty at any higher speed.'),
  harderEvery: whole(1, 1000).describe('The km/h that add 1 to it.'),
  damageEvery: whole(1, 1000).describe('The km/h that deal 1 damage.'),
});

const riding = z.strictObject({
  trait: traitsFor('to ride'),
  will: traitsFor('by an animal that has a mind of its own'),
  wounded: whole(-1000, 1000).describe('Added to the roll of someone who rides a wounded animal.'),
  situations: namedSituations.describe('How the animal feels about its rider, by id.'),
  refusals: z
    .array(
      z.strictObject({
        from: whole(1, 1000).describe('The least that the rider loses by.'),
        does: z.enum(['balks', 'bolts', 'bucks']).describe('What the animal does.'),
        rounds: z
          .union([whole(1, 100), z.literal('die')])
          .optional()
          .describe('For how long, or "die" for a plain die of rounds.'),
        keepSeat: count.optional().describe('The difficulty of staying on.'),
      }),
    )
    .max(20)
    .describe('What comes of losing to the animal.'),
});

const teams = z.strictObject({
  runaways: z
    .array(idText)
    .max(10)
    .describe('The listed effects under which a team runs wild, at its top speed.'),
  stop: count.describe('Added to the will of such a team, for the difficulty of stopping it.'),
});

const vehicles = z.strictObject({
  classes: collectionOf(craftClass).describe('The classes of craft, by id.'),
  usualClass: idText.describe('The class of a vehicle that names none.'),
  moveInDice: z.boolean().optional().describe('Whether Move is dice for chases, and no distance.'),
  gunnery: traitsFor('to fire a mounted weapon that names no skill'),
  speeds: collectionOf(speed).describe(
    'The levels of speed, by id. The slowest is that of a vehicle at rest.',
  ),
  speedChange: whole(1, 20).describe('The most levels that speed changes by in a round.'),
  busyDifficulty: count.describe('The least difficulty of driving while doing anything else.'),
  firingDifficulty: count
    .optional()
    .describe('Makes a pilot’s attack take a piloting roll as well, against this.'),
  terrains: graded.describe('Kinds of ground, water and air, by id.'),
  stunts: collectionOf(stunt).describe('The stunts, by id.'),
  situations: namedSituations.describe('Circumstances that a piloting roll may name, by id.'),
  ramming: ramming.describe('Driving into something.').meta({ title: 'ramming' }),
  damage: vehicleDamage.describe('What a hit does to a vehicle.').meta({ title: 'vehicle damage' }),
  repair: repairRules.describe('How a damaged vehicle is mended.'),
  shields: shields.optional().describe('Shields that are split among four quarters.'),
  tractor: z
    .array(whole(1, 1000))
    .min(1)
    .max(10)
    .optional()
    .describe(
      'The margins by which a tractor beam costs a struggling ship one level of top speed, two and so on.',
    ),
  salvo: z
    .strictObject({
      trait: traitsFor('to fire several guns as one'),
      difficulty: count.describe('For two guns.'),
      step: count.describe('What each further doubling adds.'),
    })
    .optional()
    .describe('Linked guns, which add a pip of damage for each doubling.'),
  bailingOut: bailingOut
    .optional()
    .describe('Jumping from a moving vehicle. Without it, that takes no roll.'),
  riding: riding
    .optional()
    .describe('A mount’s own will. Without it, a mount always obeys.')
    .meta({ title: 'riding' }),
  teams: teams.optional().describe('Draft animals that crash their vehicle if they fall, and may run wild.'),
  jumps: jumpRules
    .extend({ trait: traitsFor('to plot a jump') })
    .optional()
    .describe('Travel between stars.'),
  hover: z
    .strictObject({
      maneuverability: rating.describe('What it adds.'),
      price: count.describe('What it adds to the price.'),
      repair: count.describe('What it adds to the difficulty of a repair.'),
    })
    .optional()
    .describe('The hovering version of a vehicle.'),
  weapons: collectionOf(mountedWeapon)
    .describe('Mounted weapons that can be asked for by name.')
    .meta({ title: 'mounted weapons' }),
  templates: collectionOf(vehicleTemplate)
    .describe('Vehicles that are ready to use.')
    .meta({ title: 'ready-made vehicles' }),
});

export const vehiclesShape = {
  vehicles: vehicles.optional().describe('Vehicles, mounts and chases. A game without this has none.'),
};

export type VehicleRules = z.infer<typeof vehicles>;
export type CraftClass = z.infer<typeof craftClass>;
export type SpeedRule = z.infer<typeof speed>;
