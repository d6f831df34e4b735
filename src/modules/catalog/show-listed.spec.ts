import { builtInRuleset } from '../../rules/rulesets';
import { viewListedOption } from './show-listed';

const miniSix = builtInRuleset('mini-six')!;

it.each([
  ['regeneration', false],
  ['reptoid', false],
  ['recall', true],
  ['dwarf', true],
])('says whether the perk %s is left to the game master', (id, judged) => {
  expect(viewListedOption(miniSix, { ...miniSix.options![id]!, id }).judged).toBe(judged);
});
