import { type Effect, modifying } from '../../rulesets/effect';
import { inDice, inPips, NO_DICE, type Rating } from '../../rulesets/rating';
import { moveOf } from '../../sheets/derived';
import { type Trait, traitFor } from '../../sheets/traits';
import { pilotTrait, speedAt, topSpeedOf } from '../../sheets/vehicles/handling';
import { classOf, vehicleRules } from '../../sheets/vehicles/vehicle';
import { ReadonlyFight } from '../readonly-fight';
import { checkControl, strideOf } from './motion';
import { ableAt, vehicleIn } from './seats';

/** One side of a chase. */
export interface Runner {
  /** What runs: a vehicle, a mount or someone on foot. */
  readonly id: string;
  /** Who rolls for it. Nobody does for one that cannot run or be steered, and it loses. */
  readonly roller?: { readonly id: string; readonly trait: Trait; readonly effects: readonly Effect[] };
}

interface Swiftness {
  /** The dice of its class of craft. */
  readonly ofClass: number;
  /** Its Move as dice, or as the ground that it can cover in a round. */
  readonly dice: Rating;
  readonly ground: number | undefined;
}

function swiftnessOf(fight: ReadonlyFight, id: string): Swiftness {
  const { ruleset } = fight;
  const [rules, vehicle] = [vehicleRules(ruleset), vehicleIn(fight, id)];
  if (!vehicle) return { ofClass: 0, dice: NO_DICE, ground: moveOf(ruleset, fight.sheet(id)) };
  const [ofClass, stride] = [classOf(ruleset, vehicle).speedDice, strideOf(fight, vehicle)];
  if (rules.moveInDice) return { ofClass, dice: inPips(Math.floor(stride)), ground: undefined };
  return {
    ofClass,
    dice: NO_DICE,
    ground: (stride * topSpeedOf(ruleset, vehicle).multiple) / speedAt(rules, Infinity).multiple,
  };
}

/**
 * What speed adds to a roll in a chase: Move where that is dice, and the lead of a faster class. Between two of one
 * class whose Move is a distance, the faster gets a die, and one more for each doubling.
 */
function speedEffects(own: Swiftness, other: Swiftness): Effect[] {
  const ratio = own.ofClass === other.ofClass && own.ground && other.ground ? own.ground / other.ground : 1;
  return [
    modifying('Move', 'roll', { rating: ratio > 1 ? inDice(1 + Math.floor(Math.log2(ratio))) : own.dice }),
    modifying('faster class', 'roll', { rating: inDice(Math.max(0, own.ofClass - other.ofClass)) }),
  ];
}

/** Who rolls what for one side of a chase. A pilot rolls their skill, and an animal or someone on foot their own running. */
export function runnerOf(fight: ReadonlyFight, id: string, rival: string): Runner {
  const { ruleset } = fight;
  const [vehicle, own] = [vehicleIn(fight, id), swiftnessOf(fight, id)];
  const roller = vehicle ? ableAt(fight, id, 'pilot')?.id : id;
  if (roller === undefined || own.ground === 0 || checkControl(fight, id)) return { id };
  const sheet = fight.sheet(roller);
  const trait = vehicle ? pilotTrait(ruleset, sheet, vehicle) : traitFor(ruleset, sheet, 'movement');
  return { id, roller: { id: roller, trait, effects: speedEffects(own, swiftnessOf(fight, rival)) } };
}
