import { resolveRuleset } from '../../rulesets';
import { describeSheet } from '../../sheets/creation/describe';
import { maxHitPoints } from '../../sheets/derived';
import { gameOf, rated, sceneOf, sheetOf } from '../../sheets/testing/table';
import { checkRulesChange } from './rules-change';

const classic = gameOf('classic');
const BODY_POINTS = { injury: { kind: 'body-points' } };
const mara = (rest = {}) => sheetOf(classic, { name: 'Mara', template: 'explorer', ...rest });
const change = (next, rest = {}) => checkRulesChange(sceneOf(classic, [mara(rest)]), next);

it('lets house rules rename what a character has, and the sheet follows', () => {
  const next = gameOf('classic', {
    attributes: { physique: { name: 'Might' } },
    skills: { dodge: { name: 'evade' } },
  });
  const { attributes, skills } = describeSheet(next, mara());
  expect(change(next)).toBeUndefined();
  expect([attributes[2].name, skills[1].name]).toEqual(['Might', 'evade']);
});

it('gives an added attribute the least allowed', () => {
  const next = gameOf('classic', { attributes: { luck: { name: 'Fortune' } } });
  expect(change(next)).toBeUndefined();
  expect(describeSheet(next, mara()).attributes.at(-1)).toEqual({ name: 'Fortune', rating: '1D' });
});

it('gives average Body Points to someone who never rolled them', () => {
  expect(change(gameOf('classic', BODY_POINTS))).toBeUndefined();
  expect(maxHitPoints(gameOf('classic', BODY_POINTS), mara())).toBe(30);
});

it.each([
  [gameOf('space'), {}, 'Mara relies on Reflexes, which would be no attribute.'],
  [gameOf('classic', { skills: { dodge: null } }), {}, 'Mara has dice in dodge, which would be no skill.'],
  [
    gameOf('legend'),
    { attributes: rated({ Presence: '2D+1' }) },
    'Mara has a rating of 2D+1, which could not be written.',
  ],
  [
    gameOf('classic', BODY_POINTS),
    { health: { wound: 'wounded' } },
    'Mara is hurt, and injuries would be counted another way.',
  ],
  [
    gameOf('classic', { injury: { levels: { 'severely-wounded': null } } }),
    { health: { wound: 'severely-wounded' } },
    'Mara is severely wounded, which would be no wound level.',
  ],
])('refuses rules that would leave a character meaningless (%#)', (next, sheet, reason) => {
  expect(change(next, sheet)).toMatchObject({
    code: 'rules-do-not-fit',
    detail: expect.stringContaining(reason),
  });
});

it.each([
  [{ attributes: { presence: null } }, '/houseRules/skills/animal-handling/attribute'],
  [{ purposes: { resistance: { attributes: ['grit'] } } }, '/houseRules/purposes/resistance/attributes'],
  [{ gear: { club: { damage: 'lots' } } }, '/houseRules/gear/club/damage'],
  [{ creation: { pc: { skills: { base: 'many' } } } }, '/houseRules/creation/pc/skills/base'],
  [{ creation: { species: 'elf' } }, '/houseRules/creation/species'],
  [{ attributes: { presence: { name: 'Physique' } } }, '/houseRules/attributes/presence/name'],
])('refuses the house rule %j', (houseRules, pointer) => {
  expect(resolveRuleset('classic', houseRules).faults[0].pointer).toBe(pointer);
});
