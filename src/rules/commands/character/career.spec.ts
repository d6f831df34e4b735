import fc from 'fast-check';
import { DiceRoller } from '../../dice/dice-roller';
import { isRefusal } from '../../kernel/refusal';
import { BUILT_IN_RULESETS } from '../../rulesets';
import { describeSheet } from '../../sheets/creation/describe';
import { maxHitPoints, maxPoints } from '../../sheets/derived';
import { gameOf, sheetOf, Table } from '../../sheets/testing/table';
import { advanceTrait } from './advance';
import { awardPoints } from './award';
import { checkCharacter } from './check';
import { damageCharacter } from './damage';
import { equipGear } from './equip';
import { healCharacter } from './heal';
import { restCharacter } from './rest';
import { spendPoints } from './spend';

const GAMES = [
  ...BUILT_IN_RULESETS,
  gameOf('fantasy', { name: 'Body Points', injury: { kind: 'body-points' } }),
];
const MOST = {
  quick: { dexterity: 12, strength: 15, perception: 12, knowledge: 12 },
  d4: { strength: 15, dexterity: 15, wits: 15 },
};

function commands(game) {
  const points = (max) =>
    fc.dictionary(fc.constantFrom(...Object.keys(game.points)), fc.integer({ min: 1, max }), { minKeys: 1 });
  const attribute = fc.constantFrom(...Object.keys(game.attributes));
  const trait = fc.oneof(attribute, fc.constantFrom('dodge', 'dodge: arrows', 'hide'));
  const command = (rule, fields, weight = 1) => ({
    weight,
    arbitrary: fc.tuple(fc.constant(rule), fc.record(fields)),
  });
  return fc.oneof(
    command(awardPoints, { points: points(60) }, 3),
    command(advanceTrait, { trait }, 6),
    command(spendPoints, { points: points(4) }, 2),
    command(checkCharacter, { trait, characterPoints: fc.nat(2), luck: fc.boolean() }, 2),
    command(damageCharacter, { damage: fc.record({ total: fc.nat(game.id === 'd4' ? 4 : 14) }) }),
    command(healCharacter, {}),
    command(restCharacter, { hours: fc.constantFrom(1, 8, 100) }),
    command(equipGear, { gear: fc.constant('ring'), equipped: fc.boolean() }),
  );
}

it.each(GAMES.map((game) => [game.name, game]))(
  'in %s no career makes points negative or breaks a bound',
  (_, game) => {
    const done = new Set();
    const career = fc.array(commands(game), { minLength: 30, maxLength: 60 });
    const faces = fc.infiniteStream(fc.noBias(fc.nat(119)));

    fc.assert(
      fc.property(career, faces, (steps, stream) => {
        const table = new Table(game, {
          name: 'Mara',
          template: Object.keys(game.templates)[0],
          gear: [{ name: 'ring', magic: 1 }],
        });
        for (const [rule, fields] of steps) {
          const before = table.sheet('Mara');
          const roller = new DiceRoller((sides) => (stream.next().value % sides) + 1, 'seed');
          if (!isRefusal(table.attempt(rule, { character: 'Mara', ...fields }, roller))) done.add(rule);
          const sheet = table.sheet('Mara');

          const broken = [
            ...Object.entries(sheet.points).filter(
              ([kind, held]) =>
                !Number.isInteger(held) || held < 0 || held > (maxPoints(game, sheet, kind) ?? Infinity),
            ),
            ...Object.entries(sheet.attributes).filter(
              ([id, rating]) => rating > (MOST[game.id]?.[id] ?? Infinity),
            ),
            ...before.capped.filter((id) => sheet.attributes[id] !== before.attributes[id]),
            ...[...sheet.skills, ...sheet.specializations].filter(
              ({ attribute, rating }) => rating < sheet.attributes[attribute],
            ),
            ...[sheet.health.hitPointsLost].filter(
              (lost) => lost < 0 || lost > (maxHitPoints(game, sheet) ?? 0),
            ),
          ];
          expect(broken).toEqual([]);
        }
        const { version, logIndex, ...last } = table.sheet('Mara');
        expect(sheetOf(game, describeSheet(game, last))).toMatchObject(last);
      }),
      { seed: 5, numRuns: 25 },
    );
    expect([awardPoints, advanceTrait, spendPoints].filter((rule) => !done.has(rule))).toEqual([]);
  },
);
