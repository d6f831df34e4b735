import { createCharacter } from '../../commands/character/create';
import { isRefusal } from '../../kernel/refusal';
import { BUILT_IN_RULESETS } from '../../rulesets';
import { ANA, gameOf, GM, sceneOf } from '../testing/table';
import type { GearDescription } from './description';

/** The faults in a new character's gear. */
function faultsIn(
  ruleset: string,
  gear: GearDescription[],
  { actor = ANA, allowAnyGear = false, houseRules = {} } = {},
) {
  const game = gameOf(ruleset, houseRules);
  const template = Object.keys(game.templates).find((id) => game.templates[id]?.kind === 'pc');
  const scene = sceneOf(game, [], actor);
  const plan = createCharacter.check(
    { ...scene, campaign: { ...scene.campaign, allowAnyGear } },
    { id: 'mara', name: 'Mara', template, gear },
  );
  return isRefusal(plan) ? plan.faults.map(({ pointer, detail }) => `${pointer} ${detail}`) : [];
}

const helping = (name: string, trait: string, bonus = '+1D') => ({ name, bonuses: [{ trait, bonus }] });
const SPOON = [{ name: 'spoon', damage: '100D' }];

it.each<[string, GearDescription[], RegExp]>([
  ['classic', SPOON, /^\/gear\/0 "spoon" does 100D, .* may do 7D\. The game master can give it/],
  ['classic', [{ name: 'dagger', damage: '+3D+2' }], /does \+3D\+2, .* may do \+3D\+1\./],
  ['classic', [{ name: 'coat', armor: '100D' }], /has \+100D of armor, .* may have \+3D\+1\./],
  ['classic', [{ name: 'coat', armor: '1D', energyArmor: '4D' }], /has \+4D of armor/],
  [
    'classic',
    [{ name: 'plate' }, { name: 'plate', equipped: false }],
    /^\/gear\/1 .* armor to \+6D, .* come to \+4D/,
  ],
  ['classic', [helping('ring', 'dodge', '+50D')], /bonus to dodge to \+50D, .* may give \+1D\./],
  ['classic', [helping('ring', 'dodge'), helping('charm', 'dodge', '+1')], /^\/gear\/1 .* dodge to \+1D\+1/],
  ['classic', [helping('ring', 'dodge'), helping('boots', 'Reflexes')], /bonus to dodge to \+2D/],
  ['classic', [helping('ring', 'dodge', '+2D'), helping('boots', 'dodge', '-1D')], /dodge to \+2D/],
  ['classic', [helping('tome', 'a skill to come', '+2D')], /to \+2D/],
  ['classic', [{ name: 'gun', damage: '7D+1' }], /does 7D\+1, .* may do 7D\./],
  ['legend', [{ name: 'gun', damage: '8D' }], /does 8D, .* may do 7D\./],
  ['classic', [{ name: 'heavy machine gun', options: [] }], /does 8D\+2, .* may do 7D\./],
  ['classic', [{ name: 'dynamite' }, { name: 'dynamite', blast: [50] }], /^\/gear\/1 .* blast/],
  ['classic', [{ name: 'plate' }, { name: 'flak jacket' }], /^\/gear\/1 .* armor to \+6D\+1/],
  ['space', [{ name: 'med-kit' }, helping('ring', 'medicine')], /medicine to \+2D/],
  ['quick', [{ name: 'coat', armor: '5D' }], /may have \+4D/],
  ['dnd6', [{ name: 'coat', armor: '10' }], /has 10 of armor, .* may have 9\./],
  ['d4', [{ name: 'maul', damage: 'd12', equipped: false }], /does d12, .* may do d10\./],
])('refuses a player in %s the gear %j', (ruleset, gear, fault) => {
  expect(faultsIn(ruleset, gear)).toEqual([expect.stringMatching(fault)]);
});

it.each<[string, GearDescription[]]>([
  [
    'classic',
    [{ name: 'heirloom sword', damage: '+3D' }, { name: 'revolver', damage: '4D+1' }, { name: 'rope' }],
  ],
  ['classic', [{ name: 'grenade', damage: '6D', thrown: true, range: { short: 5, medium: 10, long: 20 } }]],
  ['classic', [{ name: 'plate' }, { name: 'shield', armor: '+1D' }]],
  [
    'classic',
    [helping('lockpicks', 'lockpicking'), helping('binoculars', 'search'), helping('mail', 'sneak', '-2D')],
  ],
  ['quick', [{ name: 'leather jacket', armor: '1D' }]],
  ['dnd6', [{ name: 'heavy armor' }, { name: 'shield', armor: '3' }]],
  ['d4', [{ name: 'heavy armor' }, { name: 'shield' }]],
])('lets a player in %s describe %j', (ruleset, gear) => {
  expect(faultsIn(ruleset, gear)).toEqual([]);
});

it.each([
  ['adventure', 'first-aid kit, med-kit, binoculars, telescope'],
  ['adventure', 'flak jacket, flying jacket, helmet, riot shield'],
  ['adventure', 'grenade, grenade, smoke grenade, smoke grenade, heavy machine gun, heavy machine gun'],
  ['fantasy', 'plate, padded leather, quilted silk, hides and fur, helmet, buckler, large shield'],
  ['fantasy', 'grappling hook, iron spikes, rope'],
  ['space', 'med-kit, med-kit, environment suit, ceramic armor, synthetic mesh'],
])('lets a player in %s name %s together', (ruleset, names) => {
  expect(
    faultsIn(
      ruleset,
      names.split(', ').map((name) => ({ name })),
    ),
  ).toEqual([]);
});

it.each(BUILT_IN_RULESETS.map((game) => [game.id, game] as const))(
  'lets a player in %s have any one item of the list',
  (id, game) => {
    const faults = Object.values(game.gear).flatMap(({ name }) => faultsIn(id, [{ name, equipped: false }]));

    expect(faults).toEqual([]);
  },
);

it('follows the list of the house rules', () => {
  const houseRules = {
    gear: { cannon: { name: 'cannon', damage: '9D' }, scope: { name: 'scope', bonuses: { search: '+2D' } } },
  };

  expect(faultsIn('classic', [{ name: 'gun', damage: '9D' }, { name: 'scope' }], { houseRules })).toEqual([]);
  expect(faultsIn('classic', [helping('ring', 'dodge', '+2D')], { houseRules })).toHaveLength(1);
});

it('compares whole blows where the list has no weapon of the kind', () => {
  const houseRules = { gear: { crossbow: null }, templates: { bandit: null } };

  expect(faultsIn('dnd6', [{ name: 'gun', damage: '4D' }], { houseRules })).toEqual([]);
  expect(faultsIn('dnd6', [{ name: 'gun', damage: '8D' }], { houseRules })).toHaveLength(1);
});

it('holds back neither the game master, nor a player whom the game master allows any gear', () => {
  expect(faultsIn('classic', SPOON, { actor: GM as never })).toEqual([]);
  expect(faultsIn('classic', SPOON, { allowAnyGear: true })).toEqual([]);
});
