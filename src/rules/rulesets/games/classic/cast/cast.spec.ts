import { createCharacter } from '../../../../commands/character/create';
import { findListed } from '../../../../kernel/names';
import { isRefusal } from '../../../../kernel/refusal';
import { ANA, gameOf, sceneOf, Table } from '../../../../sheets/testing/table';
import { simulate } from '../../../../simulation/testing/simulate';

describe.each(['adventure', 'fantasy', 'space', 'legend', 'single-die', 'miniatures'])('%s', (id) => {
  const game = gameOf(id);
  const templates = Object.entries(game.templates);
  const heroes = templates.filter(([, { kind }]) => kind === 'pc').map(([template]) => template);

  it('has ten heroes and a dozen foes, each with a description', () => {
    expect(heroes.length).toBeGreaterThanOrEqual(10);
    expect(templates.length - heroes.length).toBeGreaterThanOrEqual(12);
    expect(templates.filter(([, { description }]) => !description)).toEqual([]);
  });

  it('lets a player make any of the heroes', () => {
    const scene = sceneOf(game, [], ANA);
    const plans = heroes.map((template) =>
      createCharacter.check(scene, { id: 'mara', name: 'Mara', template }),
    );
    expect(plans.filter(isRefusal)).toEqual([]);
  });

  it('equips them all from its own list', () => {
    const strays = templates
      .flatMap(([, { gear = [] }]) => gear)
      .filter((name) => {
        const listed = findListed(game.gear, name);
        return !listed || listed.foreign;
      });
    expect(strays).toEqual([]);
  });
});

const FIGHTS = 20;

describe.each([
  [
    'adventure',
    ['veteran', 'private-eye', 'medic', 'occultist'],
    ['thug', 'cultist', 'gangster', 'night-watchman', 'attack-dog'],
  ],
  [
    'fantasy',
    ['knight', 'ranger', 'cutpurse', 'wandering-priest'],
    ['bandit', 'goblin', 'skeleton', 'wolf', 'town-guard'],
  ],
  [
    'space',
    ['marine', 'pilot', 'doctor', 'adept'],
    ['pirate', 'dock-tough', 'station-guard', 'scavenger', 'dune-hound'],
  ],
])('in %s, the party %j', (id, party, commonFoes) => {
  it.each(commonFoes)('beats four of the %s at least four times in five', (foe) => {
    const fighters = [...party, foe, foe, foe, foe].map((template, at) => ({
      name: `${template} ${at}`,
      template,
    }));
    const { sides } = simulate(new Table(gameOf(id), ...fighters), FIGHTS);

    expect(sides.find(({ side }) => side === 'party').probability).toBeGreaterThanOrEqual(0.8);
  });
});
