import { BUILT_IN_RULESETS, builtInRuleset } from '.';
import { rulesetFaults, rulesetSchema } from './ruleset';

it('has the twelve games', () => {
  expect(BUILT_IN_RULESETS.map(({ id }) => id).join(' ')).toBe(
    'classic adventure fantasy space legend single-die miniatures quick dnd6 d4 mini-six blank',
  );
});

it.each(BUILT_IN_RULESETS)('holds $id to the same checks as house rules', (ruleset) => {
  expect(rulesetFaults(ruleset)).toEqual([]);
  expect(rulesetSchema.parse(JSON.parse(JSON.stringify(ruleset)))).toStrictEqual(ruleset);
});

it.each(['single-die', 'Single Die', 'SINGLE_DIE', ' singledie '])('finds a game by "%s"', (name) => {
  expect(builtInRuleset(name)?.id).toBe('single-die');
});

it.each(['constructor', '__proto__', ''])('has no game "%s"', (name) => {
  expect(builtInRuleset(name)).toBeUndefined();
});
