import { miniFoe, miniHero } from '../rulesets/games/mini-six/testing/fighters';
import { promptForTable } from './prompt-text';
import { ReadonlyFight } from './readonly-fight';
import { summarizeFight } from './summary';
import { given } from './testing/arena';
import { classic } from './testing/fighters';

const { hero, thug } = classic;
const SURE = { attack: [5, 5, 5] };
// Whatever the scale, the blow does no harm.
const HARMLESS = { ...SURE, damage: [2, 2, 2], resistance: [5, 5, 5] };

it.each([
  ['attacks', 'Hero', 'Thug'],
  ['is attacked by', 'Thug', 'Hero'],
])('tells the table the same whatever the scale of a secret foe whom a player %s', (_, attacker, target) => {
  const [small, same, large] = [-3, 0, 3].map((scale) => {
    const fighters = [hero(), thug({ secret: true, scale })];
    return given('classic', attacker === 'Hero' ? fighters : fighters.toReversed()).when(
      'attack',
      { target },
      HARMLESS,
    );
  });

  expect([summarizeFight(small!.last), summarizeFight(large!.last)]).toEqual([
    summarizeFight(same!.last),
    summarizeFight(same!.last),
  ]);
  expect(summarizeFight(same!.last).text).toMatch(
    /Hero rolls (attack|resistance) with \w+ 3D: wild 5, dice 5 5 = 15/,
  );
  expect(small!.text + large!.text).toContain('+3 scale');
});

describe.each([
  ['mini-six', {}, miniHero, miniFoe],
  ['classic', { combat: { options: { scaleInDice: true } } }, hero, thug],
])('in %s, with scale in dice', (game, houseRules, ours, theirs) => {
  const armored = { gear: [{ name: 'pistol' }, { name: 'wall', armor: '+90' }] };

  it.each([
    ['attacks', 'Thug'],
    ['is attacked by', 'Hero'],
  ])('the table hears the same of any secret foe whom a player %s', (_, target) => {
    const [small, same, large] = [-2, 0, 2].map((scale) => {
      const fighters = [ours(armored), theirs({ ...armored, name: 'Thug', secret: true, scale })];
      const fight = given(game, target === 'Thug' ? fighters : fighters.toReversed(), { houseRules });
      fight.draw = () => 5;
      return fight.when('attack', { target, range: 'point-blank' });
    });

    expect([summarizeFight(small!.last), summarizeFight(large!.last)]).toEqual([
      summarizeFight(same!.last),
      summarizeFight(same!.last),
    ]);
    expect(small!.text + large!.text).toContain('+2D scale');
  });
});

it('shows a player their own dice without those of scale, in a summary and in a prompt', () => {
  const houseRules = { dice: { wildDie: 'cancel' }, combat: { options: { scaleInDice: true } } };
  const fight = given('classic', [hero({ prompts: 'ask' }), thug({ secret: true, scale: 2 })], {
    houseRules,
  });

  fight.when('attack', { target: 'Thug', cover: 50 }, { attack: [1, 2, 3, 5, 4] });

  const seen = new ReadonlyFight(fight.scene(undefined, fight.log.keys()), fight.encounter);
  expect([fight.prompt?.total, promptForTable(seen, fight.encounter.pause!).total]).toEqual([9, 2]);
  expect(summarizeFight(fight.last).text).toMatch(/Hero rolls attack with marksmanship 3D: [^45]* = 2/);
});

it('asks a player about a roll without it too', () => {
  const fight = given('classic', [hero({ prompts: 'ask' }), thug({ secret: true, scale: 3 })]);

  fight.when('attack', { target: 'Thug', cover: 50 }, { attack: [2, 2, 2] });

  const seen = new ReadonlyFight(fight.scene(undefined, fight.log.keys()), fight.encounter);
  expect([fight.prompt?.total, promptForTable(seen, fight.encounter.pause!).total]).toEqual([9, 6]);
  expect(summarizeFight(fight.when('respond', { choice: 'none' }).last).events).toContainEqual(
    expect.objectContaining({ type: 'attack-missed', total: null, targetNumber: null }),
  );
});
