import type { ModifierFields } from '../../dice/request';
import { invalid, isRefusal, Refusal } from '../../kernel/refusal';
import { allOf, allParts, pointingAt } from '../../kernel/results';
import { findCharacter, findVehicle } from '../../sheets/find-character';
import type { Sheet } from '../../sheets/sheet';
import { speedNamed } from '../../sheets/vehicles/handling';
import { rulesOfVehicles } from '../../sheets/vehicles/vehicle';
import type { FightScene } from '../fight-scene';
import type { PromptMode } from '../state/encounter';
import type { CrewStation, Station } from '../state/seat';

export interface CrewBody {
  /** A character, or a vehicle that is carried as a passenger. */
  readonly character: string;
  /** `passenger` by default. */
  readonly station?: CrewStation;
}

/** Names either a `character`, which may have a `mount`, or a `vehicle`, which may have a `crew` and a `team`. */
export interface EntrantBody {
  readonly character?: string;
  readonly mount?: string;
  readonly vehicle?: string;
  readonly crew?: readonly CrewBody[];
  readonly team?: readonly string[];
  readonly speed?: string;
  readonly side?: string;
  readonly secret?: boolean;
  readonly unseen?: boolean;
  readonly together?: boolean;
  readonly initiativeModifiers?: readonly ModifierFields[];
  readonly prompts?: PromptMode;
  /** The ids of the numbered copies that join in its place. Each gets copies of its mount, its crew and its team. */
  readonly copies?: readonly string[];
}

/** Someone who comes with an entrant, and the station that the one has with the other. */
export interface Companion {
  readonly sheet: Sheet;
  readonly station: Station;
  readonly pointer: string;
}

/** The sheet that an entrant names, and those of its companions. */
export function readEntrant(
  scene: FightScene,
  body: EntrantBody,
): { sheet: Sheet; companions: Companion[]; speed: number } | Refusal {
  const { character, vehicle, mount, crew = [], team = [] } = body;
  const typed = character ?? vehicle;
  if (typed === undefined || (character !== undefined && vehicle !== undefined))
    return invalid('invalid-request', '/character', 'Give either a "character" or a "vehicle".');
  const stray = (vehicle === undefined ? (['crew', 'team', 'speed'] as const) : (['mount'] as const)).find(
    (field) => body[field] !== undefined,
  );
  if (stray)
    return invalid(
      'invalid-crew',
      `/${stray}`,
      `"${stray}" goes with a "${vehicle === undefined ? 'vehicle' : 'character'}".`,
    );
  const rules =
    (vehicle ?? mount) === undefined
      ? undefined
      : rulesOfVehicles(scene.ruleset, vehicle === undefined ? '/mount' : '/vehicle');
  if (isRefusal(rules)) return rules;

  const companion = (name: string, station: Station, pointer: string): Companion | Refusal => {
    const person = findCharacter(scene, name);
    const found = isRefusal(person) ? findVehicle(scene, name) : person;
    return pointingAt(pointer, isRefusal(found) ? (person as Refusal) : { sheet: found, station, pointer });
  };
  const parts = allParts(
    vehicle === undefined
      ? pointingAt('/character', findCharacter(scene, typed))
      : pointingAt('/vehicle', findVehicle(scene, typed)),
    allOf([
      ...(mount === undefined ? [] : [companion(mount, 'rider', '/mount')]),
      ...crew.map(({ character: name, station = 'passenger' }, at) =>
        companion(name, station, `/crew/${at}`),
      ),
      ...team.map((name, at) => companion(name, 'draft', `/team/${at}`)),
    ]),
    rules && body.speed !== undefined ? speedNamed(rules, body.speed) : undefined,
  );
  return isRefusal(parts) ? parts : { sheet: parts[0], companions: parts[1], speed: parts[2]?.level ?? 0 };
}
