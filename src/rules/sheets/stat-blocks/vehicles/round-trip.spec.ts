import fc from 'fast-check';
import { BUILT_IN_RULESETS } from '../../../rulesets';
import type { Ruleset } from '../../../rulesets/ruleset';
import { readEffects } from '../../creation/revise-options';
import { Faults } from '../../../kernel/faults';
import { accepted, gameOf } from '../../testing/table';
import { buildVehicle } from '../../vehicles/build';
import type { VehicleDescription } from '../../vehicles/description';
import { type NewVehicleSheet, vehicleRules } from '../../vehicles/vehicle';
import { importedCraft, vehicleOf } from '../testing/vehicles';
import { vehicleFile } from './vehicle-file';
import { vehicleActor } from './write-actor';
import { vehicleBlock } from './write-text';

const FORMATS: [string, (game: Ruleset, sheet: NewVehicleSheet) => string][] = [
  ['text', vehicleBlock],
  ['json', (game, sheet) => JSON.stringify(vehicleFile(game, sheet))],
  ['foundry', (game, sheet) => JSON.stringify(vehicleActor(game, sheet))],
];
const GAMES = BUILT_IN_RULESETS.map(({ id }) => [id, gameOf(id)] as const).filter(
  ([, game]) => game.vehicles,
);

const built = (game: Ruleset, description: VehicleDescription) =>
  accepted(buildVehicle(game, description, { id: '0', owner: null }));

describe.each(FORMATS)('an export as %s', (_, write) => {
  it.each(GAMES)('imports again as the same vehicle in %s', (__, game) => {
    const templates = Object.keys(vehicleRules(game).templates).map((template) => [
      { name: template, template },
    ]);
    fc.assert(
      fc.property(vehicleOf(game), (description) => {
        const sheet = built(game, description);
        const { sheets, warnings } = importedCraft(game, write(game, sheet));
        expect({ sheets, warnings }).toEqual({ sheets: [sheet], warnings: [] });
      }),
      { seed: 19, numRuns: 80, examples: templates as [VehicleDescription][] },
    );
  });
});

it('writes a stat block that reads like one', () => {
  const game = gameOf('space');
  expect(
    vehicleBlock(game, built(game, { name: 'Gnat', template: 'in-system defender', notes: 'Red.' })),
  ).toBe(
    [
      'Name: Gnat',
      'Class: spacecraft',
      'Scale: 18',
      'Move: 8',
      'Maneuverability: +2D',
      'Toughness: 1D',
      'Shields: 2D',
      'Crew: 1',
      'Passengers: 0',
      'Cover: full',
      'Bonuses: comm +1D, gunnery +1D, sensors +1D',
      'Price: 27',
      'Cost: 61500 credits',
      'Weapons:',
      '- 2 × small blaster cannon (damage 3D; range 8/25/40; fore arc; energy)',
      'Notes:',
      '> Red.',
      '',
    ].join('\n'),
  );
});

it('keeps effects, conditions and the external id in its own file, and skills under other names', () => {
  const here = gameOf('space');
  const there = gameOf('space', { skills: { gunnery: { name: 'artillery' } } });
  const health = { conditions: [{ name: 'shields-down', roundsLeft: 1 }] };
  const bare = built(here, { name: 'Gnat', template: 'shuttle', externalId: 'g-1', open: true, health });
  const tuned = { name: 'Tuned', modifiers: [{ on: 'maneuverability' as const, add: '+1D' }], minutes: 60 };
  const sheet = { ...bare, effects: readEffects(here, bare, [tuned], new Faults()) };

  expect(sheet.effects).toHaveLength(1);
  expect(importedCraft(there, JSON.stringify(vehicleFile(here, sheet))).sheets).toEqual([sheet]);
});
