import fc from 'fast-check';
import { nameKey } from '../../../kernel/names';
import { defined } from '../../../kernel/objects';
import { printAmount, printRating, ratingStep } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import { usualTrack } from '../../../rulesets/wound-track';
import type { Description, GearDescription } from '../../creation/description';
import { describePoints } from '../../points';
import type { Sheet } from '../../sheet';
import { inOrder } from '../../traits';

const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
const some = <Value>(value: fc.Arbitrary<Value>, maxLength = 3) => fc.array(value, { maxLength });

const NAMES = [
  'Ysolde',
  'Dr. Quill',
  'Moth, Giant (Old)',
  'K-7',
  '*Star*_Eater_',
  'Move: 3',
  'Ægir 狼',
  '<b>@all</b>',
  '__proto__',
];
const PROSE = [
  'Debt (R2), owes the guild',
  'Quirk: hums; loudly',
  'Keen (eyes',
  'Brave. Move: 30 when afraid',
  'a | b & [c]',
  'Size: Large (R2), scale value 6',
  'Claws: STR+1D',
];
const NOTES = ['', 'Born at sea.', 'Move: 99\n\n  # Twin\nName: Echo\n> so \\*she\\* says'];
const OWN_SKILLS = ['knot tying', 'cook (field)', 'droid R2 repair', 'initiative', 'claws'];
const GEAR = [
  'rope, 10 m',
  'war bow',
  'bone knife',
  'stun grenade',
  'Mk. II (worn)',
  'constructor',
  'zapper 4D',
  'knife and fork',
];

/** Characters that use every part of a sheet that a stat block has words for. */
export function characterOf(game: Ruleset): fc.Arbitrary<Description> {
  const step = ratingStep(game);
  const pips = (least: number) =>
    fc.integer({ min: least / step, max: 15 / step }).map((steps) => steps * step);
  const rating = pips(3).map((value) => printRating(game, value));
  const amount =
    game.ratings.style === 'die-size' ? rating : pips(0).map((value) => printAmount(game, value));
  const armor = game.equipment.armor === 'flat' ? fc.integer({ min: 1, max: 10 }).map(String) : amount;
  const attributes = inOrder(game.attributes).map((id) => game.attributes[id]!.name);
  const attribute = fc.constantFrom(...attributes);
  const listed = Object.values(game.skills).map(({ name, attribute }) => ({
    name,
    attribute: game.attributes[attribute]!.name,
  }));
  const skill = fc.oneof(
    fc.record({ name: fc.constantFrom(...OWN_SKILLS), attribute }),
    ...(listed.length > 0 ? [fc.constantFrom(...listed)] : []),
  );

  const name = fc.constantFrom(...GEAR, ...Object.values(game.gear).map((item) => item.name));
  const carried = {
    name,
    equipped: fc.boolean(),
    quantity: maybe(fc.integer({ min: 2, max: 20 })),
    price: maybe(fc.nat(40)),
    cost: maybe(fc.nat(5000)),
    notes: maybe(fc.constantFrom(...PROSE)),
  };
  const gear: fc.Arbitrary<GearDescription> = fc.oneof(
    fc.record({ ...carried, custom: fc.boolean() }),
    fc.record({
      ...carried,
      armor,
      energyArmor: maybe(armor),
      bonuses: some(fc.record({ trait: attribute, bonus: fc.constantFrom('+1D', '-2D') }), 2),
    }),
    fc.record({
      ...carried,
      damage: fc.oneof(rating, amount),
      range: maybe(fc.constant({ short: 2.5, medium: 10, long: 1200 })),
      melee: maybe(fc.boolean()),
      attribute: maybe(attribute),
      stun: fc.boolean(),
      stunSetting: fc.boolean(),
      blast: maybe(fc.constant([2, 4.5, 10])),
      natural: fc.boolean(),
      ammo: maybe(fc.nat(50)),
      loading: maybe(fc.nat(2)),
    }),
  );

  return fc
    .record({
      name: fc.constantFrom(...NAMES),
      kind: fc.constantFrom('pc' as const, 'npc' as const),
      attributes: fc.tuple(...attributes.map((name) => rating.map((rating) => ({ name, rating })))),
      trained: fc.uniqueArray(
        fc.record({ skill, rating, special: maybe(fc.constantFrom('by night', 'X-9 rigs')) }),
        {
          maxLength: 8,
          selector: ({ skill }) => nameKey(skill.name),
        },
      ),
      gear: some(gear.map(defined), 5),
      stats: fc.record({ move: fc.nat(40), hitPoints: fc.integer({ min: 1, max: 60 }) }),
      points: fc.nat(3).map((count) =>
        describePoints(game, {
          points: Object.fromEntries(Object.keys(game.points).map((kind) => [kind, count])),
        } as Sheet),
      ),
      health: fc.record({ wound: fc.constantFrom(...usualTrack(game).levels.map(({ id }) => id)) }),
      scale: fc.integer({ min: -9, max: 9 }),
      strengthDamage: maybe(rating),
      woundLevels: maybe(fc.integer({ min: 1, max: 4 })),
      species: maybe(fc.constantFrom('Marsh folk (exiled)', 'Human')),
      vocation: maybe(fc.constantFrom('smith', 'Asst. cook')),
      funds: maybe(fc.constantFrom('3D+1', '12 silver', 'none to speak of')),
      cash: maybe(fc.nat(100_000)),
      advantages: some(fc.constantFrom(...PROSE)),
      disadvantages: some(fc.constantFrom(...PROSE)),
      specialAbilities: some(fc.constantFrom(...PROSE)),
      personality: some(fc.constantFrom(...PROSE)),
      notes: fc.constantFrom(...NOTES),
    })
    .map(({ trained, ...rest }) =>
      defined({
        ...rest,
        freeform: true,
        skills: trained.map(({ skill, rating }) => ({ ...skill, rating })),
        specializations: trained.flatMap(({ skill, rating, special }) =>
          special ? { skill: skill.name, attribute: skill.attribute, name: special, rating } : [],
        ),
      }),
    );
}
