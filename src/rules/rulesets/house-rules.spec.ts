import fc from 'fast-check';
import { checkRule } from '../commands/roll/check';
import { damageRule } from '../commands/roll/damage';
import { accepted, game, GM, refused, RollTable, table } from '../commands/roll/testing/table';
import { describeRoll } from '../dice/describe';
import { DiceRoller } from '../dice/dice-roller';
import { describeRequest } from '../dice/request';
import { tellRoll } from '../dice/tell';
import { WILD_DIE_MODES } from '../kernel/dice-modes';
import { findNamed } from '../kernel/names';
import { isObject } from '../kernel/objects';
import { isRefusal } from '../kernel/refusal';
import { buildSheet } from '../sheets/creation/build';
import { traitRoll } from '../sheets/rolls';
import { traitFor } from '../sheets/traits';
import { BUILT_IN_RULESETS, resolveRuleset } from '.';
import { mergePatch } from './merge-patch';
import { findPoint, pointWith } from './points';
import { DIE, printRating } from './rating';
import { COMMON_PATCHES, STARFALL } from './testing/manual';

describe('the manual', () => {
  const { ruleset, houseRules } = STARFALL.campaign;

  it('gets the chat line that it prints for its space opera', () => {
    expect(table(ruleset, houseRules).play(checkRule, STARFALL.check, [], GM).text).toBe(
      `Gil ${STARFALL.text}`,
    );
  });

  it('renames, adds and removes things, and leaves the base game alone', () => {
    const starfall = game(ruleset, houseRules);

    expect(findNamed(starfall.attributes, 'finesse')).toBe('agility');
    expect(['Force Points', 'force', 'guild favor'].map((name) => findPoint(starfall, name))).toEqual([
      'fate',
      'fate',
      'favor',
    ]);
    expect([starfall.skills, starfall.gear]).toMatchObject([{ 'plasma-blade': {} }, { 'plasma-blade': {} }]);
    expect([starfall.skills.riding, starfall.gear['battle-axe']]).toEqual([undefined, undefined]);
    expect(game(ruleset).skills).toHaveProperty('riding');
  });

  it('lists common patches that all work', () => {
    expect(COMMON_PATCHES).toHaveLength(6);
    for (const { game: name, patch } of COMMON_PATCHES) expect(game(name, patch)).toMatchObject(patch);
  });
});

it('lets one kind of point take the place of another', () => {
  const rules = game('dnd6', { points: { heroism: { name: 'spark', effect: 'double' } } });

  expect(describeRoll(rules, 2 * DIE, { fatePoint: true })).toMatchObject({
    code: '4D',
    points: { heroism: 1 },
  });
});

it('lets a wound level be put between two others', () => {
  const levels = { grazed: { name: 'grazed', order: 1.5, margin: 3 } };

  expect(table('classic', { injury: { levels } }).play(damageRule, { damage: { total: 3 } }).text).toContain(
    'grazed',
  );
});

it.each([
  ['{"dice": {"wildDie": "explode"}}', '/dice/wildDie'],
  ['{"dice": {"wilddie": "cancel"}}', '/dice/wilddie'],
  ['{"dice": {"sides": 1}}', '/dice/sides'],
  ['{"dice": {"scoring": "successes", "successFrom": 7}}', '/dice/successFrom'],
  ['{"dice": null}', '/dice'],
  ['{"id": "quick"}', '/id'],
  ['{"a/b~": 1}', '/a~1b~0'],
  ['{"ratings": {"sizes": [6, 4]}}', '/ratings/sizes'],
  ['{"ladder": {"Very Hard": {"name": "Very Hard", "value": 22}}}', '/ladder/Very Hard'],
  ['{"ladder": {"hard": {"value": 22}}}', '/ladder/hard/name'],
  ['{"ladder": {"hard": {"name": "EASY", "value": 22}}}', '/ladder/hard/name'],
  ['{"ladder": {"constructor": {"name": "x", "value": 1}}}', '/ladder/constructor'],
  ['{"ladder": {"__proto__": {"name": "x", "value": 1}}}', '/ladder/__proto__'],
  ['{"__proto__": {"name": "x"}}', '/__proto__'],
  ['{"points": {"force": {"name": "force point", "effect": "double"}}}', '/points/force/effect'],
  ['{"points": {"force": {"name": "force point"}}}', '/points/force/effect'],
  ['{"injury": {"levels": {"wounded": {"margin": 1}}}}', '/injury/levels/wounded/margin'],
  ['{"injury": {"least": "bruised"}}', '/injury/least'],
  ['{"skills": {"dodge": {"attribute": "luck"}}}', '/skills/dodge/attribute'],
])('refuses %s at %s', (patch, pointer) => {
  expect(refused(resolveRuleset('classic', JSON.parse(patch))).pointers).toEqual([`/houseRules${pointer}`]);
});

it.each([null, 100])('refuses hit points that leave even the unhurt dying: %s', (percentOver) => {
  const houseRules = { injury: { levels: { healthy: { percentOver } } } };

  expect(refused(resolveRuleset('d4', houseRules)).pointers).toEqual([
    '/houseRules/injury/levels/healthy/percentOver',
  ]);
});

it.each(['legend', 'single-die', 'miniatures'])('has no Body Points in %s', (name) => {
  expect(refused(resolveRuleset(name, { injury: { kind: 'body-points' } })).pointers).toContain(
    '/houseRules/injury/kind',
  );
});

it('names the games when there is no such base', () => {
  expect(refused(resolveRuleset('chess', {}))).toMatchObject({
    pointers: ['/ruleset'],
    detail: expect.stringContaining('dnd6'),
  });
});

it.each([
  [{ a: 'b' }, { a: null }, {}],
  [{ a: ['b'] }, { a: ['c'] }, { a: ['c'] }],
  [{ a: { b: 'c', d: 1 } }, { a: { b: 'x', e: null } }, { a: { b: 'x', d: 1 } }],
  [{ a: 'b' }, { a: { c: { d: null } } }, { a: { c: {} } }],
])('merges %j and %j into %j', (target, patch, merged) => {
  expect(mergePatch(target, patch)).toStrictEqual(merged);
});

describe('any patch', () => {
  const fieldsOf = (value: unknown, path: string[] = []): { path: string[]; value: unknown }[] =>
    Object.entries(isObject(value) ? value : {}).flatMap(([key, inner]) => [
      { path: [...path, key], value: inner },
      ...fieldsOf(inner, [...path, key]),
    ]);
  const everyField = BUILT_IN_RULESETS.flatMap((ruleset) => fieldsOf(ruleset));
  const rolling = everyField.filter(({ path }) =>
    /^(dice|ratings|points|extraActions|ladder|ties|injury)$/.test(path[0]!),
  );
  const oneOf = <Item>(items: readonly Item[]) => fc.nat(items.length - 1).map((at) => items[at]!);

  /** A field of some game, set to its value there or to something else. */
  const change = fc
    .tuple(
      fc.oneof(oneOf(everyField), oneOf(rolling)),
      fc.option(
        fc.oneof(
          fc.constant(null),
          fc.integer({ min: -2, max: 12 }),
          oneOf(WILD_DIE_MODES),
          fc.jsonValue({ maxDepth: 2 }),
        ),
        {
          nil: undefined,
          freq: 2,
        },
      ),
    )
    .map(([{ path, value }, other]) => ({ path, value: other === undefined ? value : other }));
  const patches = fc.array(change, { minLength: 1, maxLength: 3 }).map((changes) => {
    const patch: Record<string, unknown> = {};
    for (const { path, value } of structuredClone(changes)) {
      const parent = path
        .slice(0, -1)
        .reduce((node, key) => (node[key] = { ...(isObject(node[key]) && node[key]) }), patch);
      parent[path.at(-1)!] = value;
    }
    return JSON.parse(JSON.stringify(patch));
  });

  it('is refused with a pointer, or gives a game that can be rolled', () => {
    const seen = { refused: 0, rolled: 0, fromSheet: 0 };
    const property = fc.property(oneOf(BUILT_IN_RULESETS), patches, fc.nat(1000), ({ id }, patch, start) => {
      const rules = resolveRuleset(id, patch);
      if (isRefusal(rules)) {
        seen.refused++;
        expect(rules.faults.length).toBeGreaterThan(0);
        for (const { pointer } of rules.faults) expect(pointer).toMatch(/^\/houseRules\//);
        return;
      }
      seen.rolled++;
      let thrown = start;
      const roller = new DiceRoller((sides) => (thrown++ % sides) + 1, 'seed');
      const fields = {
        dice: printRating(rules, 2 * DIE),
        characterPoints: Math.min(1, pointWith(rules, 'extra-die')?.limit ?? 0),
      };
      const roll = roller.roll(accepted(describeRequest(rules, fields)));
      const hurt = new RollTable(rules).play(damageRule, { damage: { total: roll.total } });

      const sheet = buildSheet(rules, { name: 'Anyone' }, { id: 'anyone', owner: null });
      const own = isRefusal(sheet) ? sheet : traitRoll(rules, sheet, traitFor(rules, sheet, 'strength'), {});
      if (!isRefusal(own)) seen.fromSheet += Number(roller.roll(own).total >= 0);

      expect(Number.isInteger(roll.total) && roll.total >= 0).toBe(true);
      expect(tellRoll(rules, roll) + hurt.text).not.toMatch(/undefined|NaN/);
    });

    fc.assert(property, { seed: 3, numRuns: 800 });

    expect(Math.min(...Object.values(seen))).toBeGreaterThan(200);
  });
});
