import { readFileSync } from 'node:fs';
import { code, page, table } from './markdown.mjs';

export function pages() {
  const { schemas } = JSON.parse(readFileSync('openapi/openapi.json', 'utf8')).components;
  const fieldsOf = (name) => [
    `## ${name}`,
    schemas[name].description,
    table(
      ['Field', 'Meaning'],
      Object.entries(schemas[name].properties).map(([field, { description }]) => [code(field), description]),
    ),
  ];
  const pageOf = (title, names) => page(title, 'the OpenAPI document', names.flatMap(fieldsOf));
  return {
    'docs/reference/odds.md': pageOf('The fields of odds and simulations', [
      'Odds',
      'ContestOdds',
      'DamageOddsInput',
      'DamageOdds',
      'AttackOdds',
      'SimulationInput',
      'Simulation',
      'SimulatedSide',
      'SimulatedCombatant',
    ]),
    'docs/reference/vehicles.md': pageOf('The fields of vehicles', [
      'VehicleInput',
      'MountedWeaponInput',
      'VehicleParts',
      'VehicleDerived',
      'RepairInput',
      'JumpInput',
      'Jump',
    ]),
  };
}
