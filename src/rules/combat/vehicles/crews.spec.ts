import { createEncounter } from '../../commands/encounter/rules';
import { ANA, BEN } from '../../sheets/testing/table';
import type { EntrantBody } from '../commands/entrant-body';
import type { CrewStation } from '../state/seat';
import { Arena, type Craft, type Fighter, given, lineUp } from '../testing/arena';
import { craft, LASER, pirate, spacer } from '../testing/craft';

const people = [spacer('Ace', { owner: 'ana' }), spacer('Gus', { owner: 'ben' }), spacer('Sam'), pirate()];
const SHIP = { shields: '1D', weapons: [LASER], seats: 3 };
const aboard = (
  crew: Record<string, CrewStation>,
  more: Partial<Craft> = {},
  others: (Fighter | Craft)[] = [pirate('Foe')],
) => given('space', [craft('Ship', crew, { ...SHIP, ...more }), ...others], { bystanders: people });

describe('a line-up', () => {
  const refusalOf = (...combatants: EntrantBody[]) => {
    const fight = lineUp('space', [], { bystanders: [...people, craft('Ship', {}, SHIP), craft('Pod', {})] });
    return fight.run(createEncounter, { id: 'other', combatants });
  };
  const at = (station: CrewStation, ...names: string[]) => names.map((character) => ({ character, station }));

  it.each<[string, EntrantBody[], string, string]>([
    [
      'a vehicle inside itself',
      [{ vehicle: 'Ship', crew: at('passenger', 'Ship') }],
      'inside-itself',
      '/combatants/0/crew/0',
    ],
    [
      'two vehicles inside each other',
      [
        { vehicle: 'Ship', crew: at('passenger', 'Pod') },
        { vehicle: 'Pod', crew: at('passenger', 'Ship') },
      ],
      'inside-itself',
      '/combatants/1/crew/0',
    ],
    [
      'a crew past its seats',
      [{ vehicle: 'Ship', crew: at('gunner', 'Ace', 'Gus', 'Sam', 'Pirate') }],
      'no-seat',
      '/combatants/0/crew/3',
    ],
    [
      'one person at two stations',
      [{ vehicle: 'Ship', crew: [...at('pilot', 'Ace'), ...at('gunner', 'Ace')] }],
      'station-taken',
      '/combatants/0/crew/1',
    ],
    [
      'one person in two vehicles',
      [
        { vehicle: 'Ship', crew: at('pilot', 'Ace') },
        { vehicle: 'Pod', crew: at('pilot', 'Ace') },
      ],
      'station-taken',
      '/combatants/1/crew/0',
    ],
    [
      'two pilots',
      [{ vehicle: 'Ship', crew: at('pilot', 'Ace', 'Gus') }],
      'station-taken',
      '/combatants/0/crew/1',
    ],
    [
      'a vehicle as a pilot',
      [{ vehicle: 'Ship', crew: at('pilot', 'Pod') }],
      'invalid-crew',
      '/combatants/0/crew/0',
    ],
    ['a vehicle as a mount', [{ character: 'Ace', mount: 'Pod' }], 'invalid-crew', '/combatants/0/mount'],
    [
      'someone on their own back',
      [{ character: 'Ace', mount: 'Ace' }],
      'inside-itself',
      '/combatants/0/mount',
    ],
    ['a vehicle as a character', [{ character: 'Ship' }], 'no-such-character', '/combatants/0/character'],
    ['a crew without a vehicle', [{ character: 'Ace', crew: [] }], 'invalid-crew', '/combatants/0/crew'],
    [
      'copies of a player’s character',
      [{ vehicle: 'Ship', crew: at('pilot', 'Ace'), copies: ['a'] }],
      'cannot-copy',
      '/combatants/0/crew/0',
    ],
    [
      'a player in an unseen vehicle',
      [{ vehicle: 'Ship', crew: at('pilot', 'Ace'), unseen: true }],
      'cannot-hide',
      '/combatants/0/crew/0',
    ],
  ])('refuses %s', (_what, combatants, code, pointer) => {
    expect(refusalOf(...combatants)).toMatchObject({ code, faults: [{ pointer }] });
  });

  it('brings the crew in on the vehicle’s side, and gives the vehicle no turn', () => {
    const fight = aboard({ Ace: 'pilot', Pirate: 'gunner' });
    expect(fight.encounter.order).toEqual(['ace', 'pirate', 'foe']);
    expect(['Ship', 'Ace', 'Pirate'].map((name) => fight.combatant(name).side)).toEqual(
      Array(3).fill('party'),
    );
    expect(
      fight.when('drive', { combatant: 'Ship', speed: 'cautious' }).event('vehicle-driven'),
    ).toMatchObject({ name: 'Ace' });
  });

  it('gives each copy of a vehicle copies of its crew, and tidies them all away', () => {
    const fight = lineUp('space', [craft('Dart', { Pirate: 'pilot' }, { copies: ['a', 'b'] })], {
      bystanders: people,
    });
    expect(fight.encounter.combatants.map(({ name, aboard }) => [name, aboard?.carrier])).toEqual([
      ['Dart 1', undefined],
      ['Dart 2', undefined],
      ['Pirate 1', 'a'],
      ['Pirate 2', 'b'],
    ]);
    expect(fight.when('end', { removeCopies: true }).characters.size).toBe(5);
  });
});

it('lists the moves of each station', () => {
  const fight = aboard(
    { Ace: 'pilot', Gus: 'gunner', Sam: 'shields' },
    { speed: 'cruising', enclosed: true },
  );
  const moves = () =>
    [...new Set(fight.available().map(({ command }) => command))].filter((one) =>
      ['attack', 'drive', 'ram', 'shields', 'chase', 'move'].includes(one),
    );
  expect(moves()).toEqual(['attack', 'drive', 'ram', 'chase']);
  expect(fight.available(BEN).filter(({ command }) => command !== 'spend')).toEqual([]);
  fight.when('end-turn');
  expect(moves()).toEqual(['attack']);
  fight.when('end-turn');
  expect(moves()).toEqual(['shields']);
});

it('lists nothing of vehicles in a fight on foot', () => {
  const commands = given('space', [spacer('Ace'), pirate()])
    .available()
    .map(({ command }) => command);
  expect(
    commands.filter((one) => ['drive', 'ram', 'shields', 'chase', 'board', 'disembark'].includes(one)),
  ).toEqual([]);
});

describe('a pilot who drops', () => {
  const dropped = () =>
    aboard({ Ace: 'pilot', Gus: 'gunner' }, { speed: 'high' }).set('Ace', { wound: 'mortally-wounded' });

  it('leaves the vehicle out of control, and a level slower each round', () => {
    const fight = dropped();
    expect(fight.text).toContain('Ship goes out of control');
    expect(fight.endTurns(2).event('vehicle-slowed')).toMatchObject({ speed: 'cruising' });
  });

  it('gives up the controls to whoever takes them, who must then regain control', () => {
    const fight = dropped().when('board', { station: 'pilot' }, {}, BEN);
    expect(fight.combatant('Ace').aboard).toMatchObject({ station: 'passenger' });
    expect(fight.endTurns(2).refusal('drive')).toBe('out-of-control');
    expect(
      fight.when('drive', { stunt: 'regain-control' }, { piloting: [5, 5, 5] }).event('control-regained'),
    ).toBeDefined();
  });
});

describe('boarding', () => {
  const beside = (ship: Partial<Craft> = {}) =>
    aboard({ Pirate: 'pilot' }, ship, [spacer('Ash', { owner: 'ana' })]).when('end-turn');

  it('takes an action, and a vehicle that is slow', () => {
    expect(beside({ speed: 'cruising' }).refusal('board', { vehicle: 'Ship' })).toBe('too-fast');
    const fight = beside({ speed: 'cautious' }).when('board', { vehicle: 'Ship' }, {}, ANA);
    expect([fight.text, fight.combatant('Ash').used, fight.refusal('move', { distance: 1 })]).toEqual([
      'Ash boards Ship.',
      1,
      'cannot-move',
    ]);
  });

  it('needs a seat, and a station that the other side no longer holds', () => {
    expect(beside({ seats: 1 }).refusal('board', { vehicle: 'Ship' })).toBe('no-seat');
    const fight = beside();
    expect(fight.refusal('board', { vehicle: 'Ship', station: 'gunner' })).toBe('station-taken');
    fight.set('Pirate', { wound: 'dead' }).when('board', { vehicle: 'Ship', station: 'pilot' }, {}, ANA);
    expect(fight.combatant('Ship').side).toBe('party');
  });

  it('flies a vehicle into another and out again, but not into itself', () => {
    const fight = given('space', [craft('Pod', { Ace: 'pilot' }), craft('Ship', { Gus: 'pilot' })], {
      bystanders: people,
    }).when('declare', { actions: 3 });
    expect(fight.refusal('board', { combatant: 'Pod', vehicle: 'Pod' })).toBe('inside-itself');
    expect(
      fight.when('board', { combatant: 'Pod', vehicle: 'Ship' }).refusal('drive', { speed: 'cautious' }),
    ).toBe('out-of-control');
    expect(fight.when('disembark', { combatant: 'Pod' }).text).toBe('Pod leaves Ship.');
  });
});

it('takes all aboard out of the fight with a vehicle, but not with a wreck', () => {
  const left = (fight: Arena) =>
    fight.when('leave', { combatant: 'Ship' }).encounter.combatants.map(({ id }) => id);
  const fight = aboard({ Ace: 'pilot', Gus: 'gunner' });
  const before = fight.snapshot;
  expect([left(fight), fight.active]).toEqual([['foe'], 'foe']);
  expect(fight.when('undo').snapshot).toEqual(before);
  expect(left(fight.set('Ship', { wound: 'destroyed' }))).toEqual(['foe', 'ace', 'gus']);
});

describe('secrecy', () => {
  const ambush = (more: Partial<Craft>) =>
    aboard({ Ace: 'gunner' }, {}, [
      craft('Raider', { Pirate: 'pilot' }, { ...SHIP, arcs: { fore: '1D' }, maneuverability: '2D', ...more }),
    ]);

  it('hides the dice and the shields of a secret vehicle, and its crew’s dice', () => {
    const fight = ambush({ secret: true }).when(
      'attack',
      { target: 'Raider', defense: 'dodge' },
      { attack: [5, 5, 5], deflection: [5] },
    );
    expect(fight.summary).toMatch(
      /Pirate rolls defense in secret.*Raider rolls to deflect in secret.*Raider rolls resistance in secret/,
    );
    fight.when('end-turn').when('shields', { arcs: { aft: '1D' } }, { shields: [5, 5] });
    expect(fight.summary).toMatch(/Raider's shields are set\.$/);
    expect(fight.when('undo').last.visibility).toBe('blind');
  });

  it('hides the dice of someone who takes a secret vehicle’s guns later, since they hold its scale', () => {
    const fight = ambush({ secret: true, scale: 13 }).set('Ace', { aboard: 'Raider', station: 'gunner' });

    fight.when('attack', { attacker: 'Ace', target: 'Ship' }, { attack: [5, 5, 5] });

    expect(fight.text).toContain('scale');
    expect(fight.summary).toContain('Ace rolls attack in secret.');
    expect(fight.shown).not.toContain('scale');
  });

  it('shows an unseen vehicle and its crew together, once it fires', () => {
    const fight = ambush({ unseen: true }).when('end-turn').when('drive', { speed: 'cautious' });
    expect(fight.shown).not.toMatch(/raider|pirate/i);
    fight.when('attack', { target: 'Ship' });
    expect(fight.encounter.combatants.filter(({ unseen }) => unseen)).toEqual([]);
  });
});
