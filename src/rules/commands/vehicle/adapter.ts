import { summarizeFight } from '../../combat/summary';
import { inChat } from '../../kernel/chat';
import { SHEETS, type Summary } from '../../kernel/log';
import { checkVersion } from '../../kernel/permission';
import { isRefusal, Refusal } from '../../kernel/refusal';
import type { CharacterEvent } from '../../sheets/events';
import { findVehicle } from '../../sheets/find-character';
import { checkMayCommand } from '../../sheets/ownership';
import type { VehicleSheet } from '../../sheets/vehicles/vehicle';
import type { ForCharacter } from '../character/access';
import type { CommandRecord } from '../command-record';
import { characterOf, encounterOf, type Event } from '../events';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
import { asSheetEvent, asVehicleEvent } from '../vehicle-events';

/** Names the vehicle that a command is about, and the version of it that the sender saw. */
export interface ForVehicle {
  readonly vehicle: string;
  readonly ifVersion?: number;
}

/** A character's command, as it is sent for a vehicle. */
export type VehicleCommand<Command> = Omit<Command, 'character'> & ForVehicle;

/** The vehicle that a command names, if the sender may act for it. */
export function commandedVehicle(scene: Scene, { vehicle, ifVersion }: ForVehicle): VehicleSheet | Refusal {
  const sheet = findVehicle(scene, vehicle);
  return isRefusal(sheet)
    ? sheet
    : (checkMayCommand(scene.actor, sheet) ?? checkVersion(sheet, ifVersion) ?? sheet);
}

export const asSheetRecord = <Logged extends Pick<CommandRecord, 'events'>>(logged: Logged): Logged => ({
  ...logged,
  events: logged.events.map(asSheetEvent),
});

export const attendsToVehicle = ({ actorName }: CommandRecord): Summary => ({
  text: `${inChat(actorName ?? 'Someone')} attends to a vehicle.`,
  events: [],
});

/** Lets a rule of characters serve vehicles, under a kind of its own. */
export function forVehicles<Command extends ForCharacter, Plan>(
  kind: string,
  rule: Rule<Command, Plan>,
): Rule<VehicleCommand<Command>, Plan> {
  const asSent = ({ vehicle, ...rest }: VehicleCommand<Command>) =>
    ({ ...rest, character: vehicle }) as unknown as Command;
  const asLogged = (logged: CommandRecord<VehicleCommand<Command>>) =>
    asSheetRecord({ ...logged, command: asSent(logged.command) });
  const isOfVehicle = ({ characters }: Scene, event: Event): event is CharacterEvent =>
    encounterOf(event) === undefined && characters.get(characterOf(event) ?? '')?.vehicle !== undefined;
  return {
    kind,
    needs: () => [SHEETS],
    check(scene, command) {
      const amongVehicles = { ...scene, finds: 'vehicle' };
      return rule.check(amongVehicles, asSent(command));
    },
    play: (scene, plan, dice) =>
      rule
        .play(scene, plan, dice)
        .map((event) => (isOfVehicle(scene, event) ? asVehicleEvent(event) : event)),
    visibility: (scene, plan, events) => rule.visibility?.(scene, plan, events) ?? 'public',
    tell: (logged) => rule.tell(asLogged(logged)),
    summarize: (logged) =>
      logged.events.some(encounterOf) ? summarizeFight(logged) : attendsToVehicle(logged),
  };
}
