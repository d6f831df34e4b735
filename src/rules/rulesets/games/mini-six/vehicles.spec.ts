import { type Craft, fighter, given } from '../../../combat/testing/arena';
import { craft } from '../../../combat/testing/craft';

const flyer = (name: string, kind: 'pc' | 'npc') =>
  fighter(name, { Might: '2D', Agility: '3D', Wit: '2D', Charm: '3D' }, { kind });
const GUNS = [{ name: 'guns', damage: '4D', quantity: 5 }];

const dogfight = (ours: Partial<Craft> = {}, theirs: Partial<Craft> = {}) =>
  given(
    'mini-six',
    [
      craft('Dart', { Ace: 'pilot' }, { move: '3D', weapons: GUNS, ...ours }),
      craft('Raider', { Rook: 'pilot' }, { move: '2D', toughness: '2D', weapons: GUNS, ...theirs }),
    ],
    { bystanders: [flyer('Ace', 'pc'), flyer('Rook', 'npc')] },
  );

/** Its Body rolls 4. */
const hit = (total: number, ...faces: number[]) => {
  const fight = dogfight();
  const throws = [2, 2, ...faces];
  fight.draw = () => throws.shift() ?? 2;
  return fight.when('harm', { targets: [{ combatant: 'Raider' }], damage: { total } });
};

it('defends with three times the pilot’s skill and the Maneuverability, and 10 more in a full dodge', () => {
  const fight = dogfight({}, { maneuverability: '1D+1' });
  expect(fight.when('attack', { target: 'Raider' }).lastAttack).toMatchObject({ targetNumber: 13 });
  expect(fight.purposes).toEqual(['attack']);
  fight.when('end-turn').when('defend', { defense: 'full-dodge' }).when('end-turn');
  expect(fight.when('attack', { target: 'Raider' }).lastAttack).toMatchObject({ targetNumber: 23 });
});

it('rolls the Body, with the difference in scale as dice', () => {
  const fight = dogfight({}, { scale: 2 }).when('attack', { target: 'Raider' });
  expect([fight.roll('attack').code, fight.roll('resistance').code]).toEqual(['5D', '4D']);
});

it('does nothing below the Body roll, and harm for a round at once that', () => {
  expect(hit(3).purposes).toEqual(['resistance']);
  const fight = hit(4, 5);
  expect([fight.effects('Raider'), fight.wound('Raider')]).toEqual([['shaken steering'], 'healthy']);
  expect(fight.endTurns(4).effects('Raider')).toEqual([]);
});

it.each([
  [[1], { damaged: { maneuverability: 1 } }],
  [[2, 1], { damaged: { engine: 1 } }],
  [[3, 6], { damaged: { weapons: 1 } }],
  [[4], { wound: 'very-light' }],
  [[6], { wound: 'very-light' }],
])('does lasting harm at twice the roll, to the part that %j picks', (faces, health) => {
  expect(hit(8, ...faces).sheet('Raider').health).toMatchObject(health);
});

it('destroys a system at three times the roll', () => {
  expect(hit(11, 2, 6).sheet('Raider').health.damaged).toEqual({ weapons: 1 });
  expect(hit(12, 2, 6).when('end-turn').why('attack', { target: 'Dart' })).toMatchObject({
    detail: expect.stringContaining('knocked out'),
  });
});

it('rams with an opposed roll, for the rammer’s Body and the difference in Move to both', () => {
  expect(dogfight().when('ram', { target: 'Raider' }).event('check-made')).toMatchObject({
    total: 6,
    success: false,
  });
  const fight = dogfight().when('ram', { target: 'Raider' }, { piloting: [3, 2, 2] });
  expect(fight.roll('damage').code).toBe('4D');
  expect(fight.last.events.filter(({ type }) => type === 'damage-taken')).toMatchObject([
    { name: 'Raider' },
    { name: 'Dart' },
  ]);
});

it.each([
  [2, 5, '4D+1'],
  [5, 10, '4D+2'],
])('links %i guns with a Command roll against %i, for a pip each doubling', (guns, difficulty, code) => {
  const fight = dogfight().when(
    'attack',
    { target: 'Raider', guns },
    { salvo: [4, 3, 3], attack: [5, 5, 5] },
  );
  expect([fight.event('check-made'), fight.roll('damage').code]).toMatchObject([
    { difficulty, success: true },
    code,
  ]);
});

it('adds nothing for a salvo that fails, and links no more guns than there are', () => {
  expect(
    dogfight()
      .when('attack', { target: 'Raider', guns: 4 }, { attack: [5, 5, 5] })
      .roll('damage').code,
  ).toBe('4D');
  expect(dogfight().refusal('attack', { target: 'Raider', guns: 6 })).toBe('weapon-not-loaded');
});

it('chases with the pilot’s skill and the Move dice, and the lead of a faster class', () => {
  const fight = dogfight({ class: 'aircraft' }).when('chase', { target: 'Raider' });
  expect(fight.last.rolls.map(({ trait, code }) => `${trait} ${code}`)).toEqual(['pilot 9D', 'drive 5D']);
});
