import type { JumpOutcome } from '../rulesets/schema/vehicle-damage';
import type { CharacterEvent, Subject } from '../sheets/events';

// A vehicle is a sheet, and its events are a sheet's. Outside a fight they name it as `vehicle`, and their types begin
// with that word, so that a program that follows only characters never meets one.

const LIFE = ['created', 'edited', 'deleted'];

type OfVehicle<One> = One extends { readonly type: infer Type extends string }
  ? Omit<One, 'character' | 'type'> & {
      readonly type: `vehicle-${Type extends `character-${infer Rest}` ? Rest : Type}`;
      readonly vehicle: string;
    }
  : never;

type Headline<Type extends string, Fields> = {
  readonly type: Type;
  readonly vehicle: string;
  readonly subject: Subject;
} & Readonly<Fields>;

/** Without a `mechanic` it is the game master's word. The `cost` is null for a vehicle without one. */
export type RepairTried = Headline<
  'repair-tried',
  {
    mechanic: Subject | null;
    success: boolean;
    total: number | null;
    difficulty: number;
    minutes: number;
    percent: number;
    cost: number | null;
  }
>;

export type JumpMade = Headline<
  'jump-made',
  { navigator: Subject; outcome: JumpOutcome; total: number | null; difficulty: number; minutes: number }
>;

export type VehicleEvent = OfVehicle<CharacterEvent> | RepairTried | JumpMade;

export const vehicleOf = (event: object): string | undefined =>
  'vehicle' in event && typeof event.vehicle === 'string' ? event.vehicle : undefined;

export function asVehicleEvent({ character, type, ...rest }: CharacterEvent): VehicleEvent {
  return { ...rest, type: `vehicle-${type.replace(/^character-/, '')}`, vehicle: character } as VehicleEvent;
}

/** An event as the rules of sheets know it. */
export function asSheetEvent<One extends { readonly type: string }>(event: One): One | CharacterEvent {
  const character = vehicleOf(event);
  if (character === undefined) return event;
  const type = event.type.replace(/^vehicle-/, '');
  return { ...event, type: LIFE.includes(type) ? `character-${type}` : type, character };
}
