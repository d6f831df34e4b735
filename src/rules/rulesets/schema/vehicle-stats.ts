import { z } from 'zod';
import { gearItem, MAX_COST, MAX_PRICE } from './characters-gear';
import { collectionOf, idText, namedShape, rating, whole } from './common';
import { oneLine } from './effects';

export const ARCS = ['fore', 'aft', 'port', 'starboard'] as const;
export type Arc = (typeof ARCS)[number];

export const MAX_SEATS = 1_000_000;
export const MAX_VEHICLE_MOVE = 1_000_000;
export const MAX_MOUNTED_WEAPONS = 50;
export const MAX_GUNS = 1000;
export const MAX_DRIVE = 1000;
export const MAX_SCALE = 1000;

export const mountedWeapon = gearItem
  .pick({
    name: true,
    aliases: true,
    skill: true,
    range: true,
    melee: true,
    energy: true,
    scale: true,
    blast: true,
  })
  .extend({
    damage: rating.describe('Its damage, or the strength of a tractor beam.'),
    quantity: whole(1, MAX_GUNS).optional().describe('How many of them there are.'),
    arcs: z
      .array(z.enum(ARCS))
      .min(1)
      .max(ARCS.length)
      .optional()
      .describe('Where it can fire; all round by default.'),
    fireControl: rating.optional().describe('What it adds to the roll to hit.'),
    difficulty: whole(0, 1000).optional().describe('What it adds to the target number.'),
    every: whole(1, 100)
      .optional()
      .describe('It fires once in so many rounds; 1 by default.')
      .meta({ title: 'rounds for each shot' }),
    ammo: whole(1, 1_000_000).optional().describe('The shots that it has in one fight.'),
    tractor: z.boolean().optional().describe('Whether it takes hold of a vehicle, and does no damage.'),
  });

export const vehicleTemplate = z.strictObject({
  ...namedShape,
  description: oneLine.optional().describe('What it is, in a line.'),
  class: idText.optional().describe('Its class of craft.'),
  skill: idText.optional().describe('The skill that pilots it, if not that of its class.'),
  scale: whole(-MAX_SCALE, MAX_SCALE).optional().describe('Its size.'),
  move: z
    .union([whole(0, MAX_VEHICLE_MOVE), rating])
    .optional()
    .describe('The ground that it covers in a round at cruising speed, or dice under `moveInDice`.'),
  drawn: z
    .number()
    .positive()
    .max(1)
    .optional()
    .describe('Its share of the Move of a team, while one draws it.'),
  toughness: rating.describe('What it resists damage with.'),
  armor: rating.optional().describe('What is added to that.'),
  maneuverability: rating.optional().describe('What it adds to its pilot’s rolls. It may be negative.'),
  shields: rating.optional().describe('The dice to split among its quarters.'),
  seats: whole(1, MAX_SEATS).optional().describe('How many it carries, crew included.'),
  crew: whole(0, MAX_SEATS).optional().describe('How many it takes to run.'),
  enclosed: z.boolean().optional().describe('Whether those aboard are in full cover.'),
  drive: z.number().positive().max(MAX_DRIVE).optional().describe('The rating of its interstellar drive.'),
  bonuses: collectionOf(rating).optional().describe('What it adds to the rolls of its crew, by trait.'),
  weapons: z.array(mountedWeapon).max(MAX_MOUNTED_WEAPONS).optional().describe('What is mounted on it.'),
  price: whole(0, MAX_PRICE).optional().describe('The difficulty of the Funds roll that buys it.'),
  cost: whole(0, MAX_COST).optional().describe('Its price in cash, in the game’s smallest coin.'),
});

export type ListedMountedWeapon = z.infer<typeof mountedWeapon>;
export type VehicleTemplate = z.infer<typeof vehicleTemplate>;
