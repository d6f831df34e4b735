import fc from 'fast-check';
import { splitRows } from '../../../../modules/stat-blocks/delimited';
import { importVehicles } from '../../../commands/vehicle/import';
import { isRefusal, type Refusal } from '../../../kernel/refusal';
import { inPips, printAmount, printRating, ratingStep } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import { ARCS } from '../../../rulesets/schema/vehicle-stats';
import { accepted, gameOf, sceneOf } from '../../testing/table';
import { describeVehicle } from '../../vehicles/describe';
import type { VehicleDescription } from '../../vehicles/description';
import { vehicleRules } from '../../vehicles/vehicle';
import { type PortableVehicle, preparedVehicles } from '../vehicles/findings';
import { readPastedVehicles } from '../vehicles/source';

const unchecked = (vehicle: unknown) => vehicle as PortableVehicle;
const games = new Map<string, Ruleset>();
const named = (game: Ruleset | string): Ruleset =>
  typeof game === 'string' ? (games.get(game) ?? (games.set(game, gameOf(game)), named(game))) : game;

export function attempt(ruleset: Ruleset | string, text: string) {
  const game = named(ruleset);
  const findings = readPastedVehicles(game, text, unchecked, splitRows);
  const ready = isRefusal(findings) ? findings : preparedVehicles(findings, undefined, unchecked);
  if (isRefusal(ready)) return ready;
  const command = { vehicles: ready.vehicles.map((one, index) => ({ ...one, id: `${index}` })) };
  const sheets = importVehicles.check(sceneOf(game, []), command);
  if (isRefusal(sheets)) return sheets;
  const vehicles = sheets.map((sheet) => describeVehicle(game, sheet));
  return { sheets, vehicles, warnings: ready.warnings, names: sheets.map(({ name }) => name) };
}

/** Text all the way to sheets. `vehicle` describes the first, and `told` has each warning's line and code. */
export function importedCraft(ruleset: Ruleset | string, text: string) {
  const made = accepted(attempt(ruleset, text));
  const vehicle = made.vehicles[0] as (typeof made.vehicles)[number];
  return { ...made, vehicle, told: made.warnings.map(({ line, code }) => `${line ?? '-'} ${code}`) };
}

export function refusedCraft(ruleset: Ruleset | string, text: string): Refusal | undefined {
  const result = attempt(ruleset, text);
  return isRefusal(result) ? result : undefined;
}

/** Words that a reader could take for labels, numbers or marks. */
const AWKWARD =
  'Hull Crew: 4D 2 x3 Mk. II (a) ) Range turret, laser tractor melee - *b* # Ünï 1/2/3 ; | Agility & <b> \\ none 5';
const awkward = fc
  .array(fc.constantFrom(...AWKWARD.split(' ')), { maxLength: 4 })
  .chain((words) => fc.shuffledSubarray([...words, 'Wren'], { minLength: words.length + 1 }))
  .map((words) => words.join(' '));

/** Any vehicle of a game. */
export function vehicleOf(game: Ruleset): fc.Arbitrary<VehicleDescription> {
  const rules = vehicleRules(game);
  const pips = (min: number, max: number) =>
    fc.integer({ min, max }).map((steps) => inPips(steps * ratingStep(game)));
  const rating = pips(0, 20).map((one) => printRating(game, one));
  const amount = pips(-8, 8).map((one) => (one === 0 ? '0' : printAmount(game, one)));
  const skill = fc.constantFrom(...Object.values(game.skills).map(({ name }) => name), 'zeppelins');
  const some = <Shape>(shape: { [Key in keyof Shape]: fc.Arbitrary<Shape[Key]> }) =>
    fc.record<Shape>(shape, { requiredKeys: [] });
  const weapon = fc.tuple(
    fc.record({ name: awkward, damage: rating, custom: fc.constant(true) }),
    some({
      quantity: fc.integer({ min: 1, max: 1000 }),
      range: fc.nat(5000).map((short) => ({ short: short / 2, medium: short + 1, long: short * 3 + 1 })),
      arcs: fc.subarray([...ARCS]),
      fireControl: rating,
      skill,
      difficulty: fc.nat(20),
      every: fc.integer({ min: 1, max: 100 }),
      ammo: fc.nat(2000),
      scale: fc.integer({ min: -3, max: 20 }),
      melee: fc.boolean(),
      energy: fc.boolean(),
      tractor: fc.constant(rules.tractor !== undefined),
      blast: fc.constant([2.5, 8, 16]),
      notes: awkward,
    }),
  );
  return fc
    .tuple(
      fc.record({ name: awkward, toughness: rating, shields: fc.constantFrom('0', '3D') }),
      some({
        class: fc.constantFrom(...Object.keys(rules.classes)),
        skill,
        scale: fc.integer({ min: -5, max: 50 }),
        move: rules.moveInDice ? rating : fc.nat(4000).map((halves) => halves / 2),
        drawn: fc.integer({ min: 1, max: 100 }).map((percent) => percent / 100),
        armor: rating,
        maneuverability: amount,
        seats: fc.integer({ min: 10, max: 30_000 }),
        crew: fc.nat(10),
        enclosed: fc.boolean(),
        hover: fc.constant(rules.hover !== undefined),
        drive: fc.constantFrom(0.01, 0.5, 2, 1000),
        bonuses: fc.uniqueArray(fc.record({ trait: skill, bonus: amount }), {
          maxLength: 3,
          selector: ({ trait }) => trait,
        }),
        weapons: fc.array(
          weapon.map(([needed, more]) => ({ ...needed, ...more })),
          { maxLength: 3 },
        ),
        price: fc.nat(60),
        cost: fc.nat(1_000_000_000),
        health: some({
          wound: fc.constantFrom(...Object.keys(rules.damage.injury.levels)),
          damaged: fc.constant({ engine: 1, weapons: 2 }),
        }),
        notes: fc
          .array(fc.oneof(awkward, fc.constant('')), { maxLength: 3 })
          .map((lines) => lines.join('\n').trim()),
      }),
    )
    .map(([needed, more]) => ({
      ...needed,
      ...more,
      ...(needed.shields !== '0' && { arcs: { fore: '1D', port: '2D' } }),
    }));
}
