import { Faults } from '../../kernel/faults';
import type { Fault } from '../../kernel/refusal';
import { notARating, storedRating } from '../rating';
import type { CoreRules } from './core';
import { nameClashes } from './core-faults';
import type { EffectsPart } from './effects';
import type { VehicleRules } from './vehicles';

interface WithVehicles extends Pick<CoreRules, 'ratings'>, EffectsPart {
  readonly vehicles?: VehicleRules;
}

/**
 * The references and ratings of the vehicle rules that make no sense. A trait that the game lacks is none of them,
 * since a roll falls back to the next, and a template is checked when it is used.
 */
export function vehiclesFaults(ruleset: WithVehicles): Fault[] {
  const { vehicles, effects = {} } = ruleset;
  if (!vehicles) return [];
  const { classes, usualClass, speeds, damage, templates, teams } = vehicles;
  const faults = new Faults();
  const refer = (pointer: string, id: string | undefined, items: object, what: string): void => {
    if (id !== undefined && !Object.hasOwn(items, id))
      faults.add(`/vehicles${pointer}`, `There is no ${what} "${id}".`);
  };

  refer('/usualClass', usualClass, classes, 'class');
  for (const [id, template] of Object.entries(templates))
    refer(`/templates/${id}/class`, template.class, classes, 'class');
  for (const id of Object.keys(damage.levels))
    refer(`/damage/levels/${id}`, id, damage.injury.levels, 'level of damage');
  for (const id of teams?.runaways ?? []) refer('/teams/runaways', id, effects, 'effect');
  for (const [id, { collision }] of Object.entries(speeds)) {
    if (collision !== undefined && storedRating(ruleset, collision) === undefined)
      faults.add(`/vehicles/speeds/${id}/collision`, notARating(ruleset, collision));
  }
  if (!Object.values(speeds).some(({ multiple }) => multiple === 0))
    faults.add('/vehicles/speeds', 'Keep a speed whose multiple is 0, for a vehicle at rest.');
  if (damage.injury.kind !== 'track' || Object.keys(damage.injury.levels).length < 2)
    faults.add('/vehicles/damage/injury', 'A vehicle needs a "track" of two levels or more.');
  const named = (['classes', 'speeds', 'stunts', 'templates', 'weapons'] as const).flatMap((part) =>
    nameClashes(`/vehicles/${part}`, vehicles[part]),
  );
  return [...faults.all, ...named];
}
