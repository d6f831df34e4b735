import { ANA } from '../../sheets/testing/table';
import { Arena, type Craft, type Faces, fighter, given } from '../testing/arena';
import { craft, LASER, pirate, spacer } from '../testing/craft';
import { quick } from '../testing/fighters';

const race = (car: Partial<Craft> = {}, other: Partial<Craft> = {}) =>
  given(
    'space',
    [
      craft('Car', { Ace: 'pilot', Gus: 'gunner' }, { weapons: [LASER], ...car }),
      craft('Van', { Pirate: 'pilot' }, other),
    ],
    {
      bystanders: [spacer('Ace', { owner: 'ana' }), spacer('Gus'), pirate()],
    },
  );

const WIN = { 'chase Ace': [5, 5, 5] };
const LOSE = { 'chase Pirate': [5, 5, 5] };
const again = (fight: Arena, faces: Faces) => fight.endTurns(3).when('chase', {}, faces);

it('moves the range one band for the winner, until the quarry is caught', () => {
  const fight = race().when('chase', { target: 'Van' }, WIN);
  expect(fight.text).toMatch(/Car closes on Van, to short range\.$/);
  expect(again(fight, {}).text).toMatch(/Car and Van stay at short range\.$/);
  expect(again(fight, WIN).text).toMatch(/Car catches Van\.$/);
});

it('lets the quarry escape past long range', () => {
  const fight = race().when('chase', { target: 'Van', range: 'long' }, LOSE);
  expect(fight.text).toMatch(/Van escapes from Car\.$/);
  expect(fight.combatant('Car').motion!.chase).toBeNull();
});

it('keeps each side’s part, whichever of them rolls', () => {
  const fight = race().when('chase', { target: 'Van', flee: true }, WIN);
  expect(fight.combatant('Van').motion!.chase).toEqual({ quarry: 'car', range: 'long' });
  expect(fight.endTurns(2).when('chase', {}, LOSE).combatant('Van').motion!.chase).toEqual({
    quarry: 'car',
    range: 'medium',
  });
});

it('is the pilot’s to roll, once a turn, and only the game master resets its range', () => {
  const fight = race().when('declare', { actions: 2 }).when('chase', { target: 'Van' });
  expect(fight.refusal('chase')).toBe('already-moved');
  expect(fight.when('end-turn').refusal('chase')).toBe('wrong-station');
  expect(fight.endTurns(2).refusal('chase', { range: 'short' }, ANA)).toBe('invalid-chase');
});

it.each([
  [{ move: 50 }, []],
  [{ move: 60 }, ['+1D Move']],
  [{ move: 200 }, ['+3D Move']],
  [{ move: 5, class: 'aircraft' }, ['+3D faster class']],
  [{ move: 5, class: 'spacecraft' }, ['+8D faster class']],
])('gives %j its lead over a motor with Move 50', (car, reasons) => {
  const [roll] = race(car).when('chase', { target: 'Van' }).last.rolls;
  expect((roll!.modifiers ?? []).map(({ value, reason }) => `${value} ${reason}`)).toEqual(reasons);
});

it('is lost by a vehicle that nobody steers', () => {
  const fight = race().set('Pirate', { wound: 'dead' }).when('chase', { target: 'Van' });
  expect([fight.purposes, fight.event('chase-rolled')]).toMatchObject([['chase'], { winner: 'car' }]);
});

it('sets the range and the quarter of a shot, and keeps a ram and a boarder at bay', () => {
  const fight = race({}, { shields: '1D', arcs: { aft: '1D' }, class: 'motor' })
    .when('declare', { actions: 2 })
    .when('chase', { target: 'Van' }, { 'chase Pirate': [2, 2, 2], 'chase Ace': [3, 3] });
  expect(fight.refusal('ram', { target: 'Van' })).toBe('cannot-move');
  expect(fight.when('end-turn').refusal('board', { vehicle: 'Van' })).toBe('too-fast');
  fight.when('attack', { target: 'Van' }, { attack: [5, 5, 5] });
  expect([fight.lastAttack, fight.roll('deflection').trait]).toMatchObject([
    { targetNumber: 15 },
    'aft shields',
  ]);
});

it.each(['classic', 'adventure', 'fantasy', 'space', 'mini-six'])('runs on foot in %s', (game) => {
  const fight = given(game, [fighter('Ace', {}), fighter('Thief', {}, { kind: 'npc' })]).when('chase', {
    target: 'Thief',
    range: 'short',
    modifiers: [{ value: '+9' }],
  });
  expect(fight.roll('chase').trait).toMatch(/running|athletics/);
  expect(fight.event('chase-rolled')).toMatchObject({ range: 'point-blank' });
});

it('is not in a game without vehicles', () => {
  expect(given('quick', [quick.hero(), quick.thug()]).refusal('chase', { target: 'Thug' })).toBe(
    'not-in-this-game',
  );
});
