import { sorceryFor } from '../combat/testing/sorcery';
import { BUILT_IN_RULESETS } from '../rulesets';
import type { Description } from '../sheets/creation/description';
import { gameOf, rated, sheetOf, type Table } from '../sheets/testing/table';
import { playRange } from './batch';
import type { SimulationRequest } from './setup';
import { emptyTally, merge } from './tally';
import { FROZEN, withHealth } from './testing/fighters';
import { duel, lineUp, SEED, setupOf, simulate } from './testing/simulate';
import { turnsOf, watch } from './testing/watch';

const knowing = (template: string, ...names: string[]) => ({
  template,
  powers: names.map((name) => ({ name })),
});

function withFriend(table: Table, friend: Partial<Description>): Table {
  table.characters.set('bo', sheetOf(table.game, { name: 'Bo', kind: 'pc', ...friend }));
  return table;
}

describe('a power that does damage', () => {
  const DUMMY = { ...FROZEN, stats: { hitPoints: 500 } };
  const witch = { ...knowing('witch', 'fire-bolt'), gear: [{ name: 'dagger' }], stats: { move: 5 } };

  it('is cast while the points last', () => {
    const table = duel('d4', witch, DUMMY);
    const bolts = table.sheet('Ada').points.magic;

    expect(turnsOf('Ada', table, { maxRounds: bolts + 1 })).toEqual([
      ...Array<string>(bolts).fill('Fire Bolt on Brute'),
      'dagger at melee',
    ]);
  });

  it('gives way to a better weapon', () => {
    const table = duel('classic', {
      ...knowing('occultist', 'mystic-bolt'),
      gear: [{ name: 'assault rifle' }],
    });

    expect(turnsOf('Ada', table, {})).toEqual(['assault rifle at short']);
  });

  it('is left alone by someone who is told so, and who wins less for it', () => {
    const table = duel('quick', { template: 'occultist' });
    const wins = (usesPowers: boolean) => simulate(table, 200, { usesPowers }).sides[0]!.interval;

    expect(turnsOf('Ada', table, { usesPowers: false })).toEqual(['knife at melee']);
    expect(wins(true).low).toBeGreaterThan(wins(false).high);
  });

  it('brings its caster no nearer than its range', () => {
    expect(turnsOf('Ada', duel('d4', witch, DUMMY), { distance: 18, maxRounds: 3 })).toEqual([
      'moves 5',
      'moves 3, Fire Bolt on Brute',
      'Fire Bolt on Brute',
    ]);
  });

  it('can be dodged if it is aimed', () => {
    const table = duel('classic', knowing('occultist', 'mystic-bolt'), { skills: rated({ dodge: '5D' }) });

    expect(watch(table, {}, 5)('defense-taken')).toContainEqual(
      expect.objectContaining({ name: 'Brute', defense: 'dodge' }),
    );
  });
});

describe('healing', () => {
  const healer = (hitPointsLost: number) => {
    const table = duel('d4', knowing('witch', 'heal'), { ...FROZEN, stats: { hitPoints: 50 } });
    return withHealth(withFriend(table, { stats: { hitPoints: 8 } }), 'Bo', { hitPointsLost });
  };

  it('goes to an ally who is badly hurt, and not to one with a scratch', () => {
    expect(turnsOf('Ada', healer(6), {})).toEqual(['Heal on Bo']);
    expect(turnsOf('Ada', healer(1), {})).toEqual(['sling at short']);
  });

  it('brings back an ally who is dying', () => {
    const table = withHealth(healer(8), 'Bo', { wound: 'dying' });
    const dead = (usesPowers: boolean) =>
      simulate(withHealth(table, 'Brute', { hitPointsLost: 45 }), 20, { usesPowers }).combatants[2]!.dead;

    expect([dead(true), dead(false)]).toEqual([0, 1]);
  });
});

describe('an effect', () => {
  const occultist = knowing('occultist', 'mystical-shield');

  it('shields its caster from a dangerous foe, and is not cast again while it lasts', () => {
    const table = duel(
      'classic',
      { ...occultist, skills: rated({ conjuration: '9D' }) },
      { template: 'soldier' },
    );

    expect(turnsOf('Ada', table, { maxRounds: 2 })).toEqual(['Mystical Shield', 'dagger at melee']);
  });

  it('waits until the foe is near', () => {
    const [first] = turnsOf('Ada', duel('classic', occultist), { distance: 200 });

    expect(first).toMatch(/^moves \d+$/);
  });

  it('is not cast if it changes nothing in a fight', () => {
    const table = duel('classic', knowing('occultist', 'charm'));

    expect(turnsOf('Ada', table, {})).toEqual(['dagger at melee']);
  });

  it('stops a foe, who is then attacked', () => {
    const witch = { ...knowing('storm-caller', 'paralysis'), skills: rated({ magic: '15D' }) };
    const table = duel('mini-six', witch, { template: 'sentry-robot' });

    expect(turnsOf('Ada', table, { maxRounds: 2 })).toEqual(['Paralysis on Brute', 'staff at melee']);
    expect(turnsOf('Brute', table, {})).toEqual(['']);
  });

  it('goes on as many allies as it can', () => {
    const table = duel(
      'mini-six',
      { ...knowing('storm-caller', 'bless'), gear: [] },
      { template: 'crag-troll' },
    );

    expect(turnsOf('Ada', withFriend(table, { template: 'sellsword' }), {})).toEqual(['Bless on Bo']);
  });
});

describe('an option', () => {
  const begun = (table: Table, request: SimulationRequest = {}) =>
    watch(table, { tactics: 'plain', maxRounds: 6, ...request })('option-used');
  const stout = { ...FROZEN, attributes: rated({ Brawn: '6D' }) };

  it('that lasts for rounds is switched on as often as it may be', () => {
    const table = duel('dnd6', { options: [{ name: 'Rage' }] }, stout);

    expect(begun(table)).toMatchObject([{ character: 'ada', by: 1 }]);
    expect(begun(table, { usesPowers: false })).toEqual([]);
  });

  it('that gives an action gives an attack', () => {
    const table = duel('classic', { options: [{ name: 'Fast Reactions' }] }, { template: 'bog-hulk' });

    expect(turnsOf('Ada', table, {})).toEqual(['pistol at short, pistol at short']);
  });

  it('that hangs on the situation is left to the game master', () => {
    const table = duel('mini-six', { options: [{ name: 'Attractive' }] });

    expect(begun(table)).toEqual([]);
  });
});

it.each(BUILT_IN_RULESETS.filter(({ id }) => id !== 'blank').map(({ id }) => id))(
  'in %s, sorcerers who close and flee fight the same whatever their thread played before',
  (ruleset) => {
    const sorcery = sorceryFor(gameOf(ruleset));
    const named = (things: object) => Object.keys(things).map((name) => ({ name }));
    const sorcerer = { powers: named(sorcery.powers), options: named(sorcery.options) };
    const table = duel(ruleset, sorcerer, sorcerer, sorcery);
    const combatants = [
      ...lineUp(table),
      { character: 'Brute', side: 'party', copies: ['p1'] },
      { character: 'Brute', copies: ['e1'] },
    ];
    const request = { combatants, distance: 25, flees: 'hurt', tactics: 'heroic', maxRounds: 20 } as const;
    const [setup, backward] = [setupOf(table, request), setupOf(table, request)];

    const tally = emptyTally(setup);
    for (let first = 5; first >= 0; first--)
      merge(tally, playRange(backward, { seed: SEED, first, fights: 1 }));

    expect(tally).toEqual(playRange(setup, { seed: SEED, first: 0, fights: 6 }));
    expect(tally.unfinished).toBeLessThan(6);
  },
);
