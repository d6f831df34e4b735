import { own } from '../../kernel/objects';
import { invalid, Refusal } from '../../kernel/refusal';
import { type Effect, modifying, type Quantity } from '../../rulesets/effect';
import { inDice } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import type { VehiclePart } from '../../rulesets/schema/vehicle-damage';
import type { CraftClass, VehicleRules } from '../../rulesets/schema/vehicles';
import type { NewSheet, Sheet, VehicleBody } from '../sheet';
import type { Trait } from '../traits';

export type NewVehicleSheet = NewSheet & { readonly vehicle: VehicleBody };
export type VehicleSheet = Sheet & NewVehicleSheet;

export const isVehicle = <One extends NewSheet>(sheet: One): sheet is One & NewVehicleSheet =>
  sheet.vehicle !== undefined;

/** The rules of vehicles, for a request that may come to a game without them. */
export const rulesOfVehicles = ({ name, vehicles }: Ruleset, pointer = ''): VehicleRules | Refusal =>
  vehicles ??
  invalid(
    'not-in-this-game',
    pointer,
    `${name} has no vehicles, mounts or chases here. An upgrade or a house rule may bring them.`,
  );

/** The rules of a campaign that has a vehicle, which cannot give them up. */
export function vehicleRules({ vehicles }: Ruleset): VehicleRules {
  if (!vehicles) throw new RangeError('This game has no vehicles.');
  return vehicles;
}

export function classOf(ruleset: Ruleset, { vehicle }: NewVehicleSheet): CraftClass {
  const craft = own(vehicleRules(ruleset).classes, vehicle.class);
  if (!craft) throw new RangeError(`There is no class of craft "${vehicle.class}".`);
  return craft;
}

/** A vehicle's Toughness, as the trait that it resists with. */
export const hullOf = ({ vehicle }: NewVehicleSheet): Trait => ({
  kind: 'attribute',
  id: 'toughness',
  name: 'Toughness',
  rating: vehicle.toughness,
  attribute: 'toughness',
  learned: true,
});

const QUANTITY_OF: Record<VehiclePart, Quantity> = {
  maneuverability: 'maneuverability',
  engine: 'move',
  weapons: 'damage',
  shields: 'shields',
  armor: 'worn-armor',
};

/** What a part's damage does. An engine loses dice where Move is in dice, and otherwise levels of top speed. */
export function lossEffect(ruleset: Ruleset, part: VehiclePart, count: number): Effect {
  const name = `damaged ${part === 'maneuverability' ? 'steering' : part}`;
  return part === 'engine' && !ruleset.vehicles?.moveInDice
    ? modifying(name, 'top-speed', { flat: -count })
    : modifying(name, QUANTITY_OF[part], { rating: inDice(-count) });
}
