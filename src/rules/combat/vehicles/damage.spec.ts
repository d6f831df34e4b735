import { maneuverabilityOf } from '../../sheets/vehicles/handling';
import type { VehicleSheet } from '../../sheets/vehicles/vehicle';
import { Arena, type Craft, fighter, given } from '../testing/arena';
import { craft, LASER, pirate, spacer } from '../testing/craft';

const wreck = (car: Partial<Craft> = {}, game = 'adventure') =>
  given(
    game,
    [craft('Car', { Ace: 'pilot' }, { maneuverability: '3D', ...car }), fighter('Thug', {}, { kind: 'npc' })],
    {
      bystanders: [fighter('Ace', { Coordination: '4D', Physique: '9D' })],
    },
  );

/** Its Toughness rolls 6. */
const hit = (fight: Arena, margin: number, faces = {}) =>
  fight.when('harm', { targets: [{ combatant: 'Car' }], damage: { total: 6 + margin } }, faces);
const handling = (fight: Arena) => maneuverabilityOf(fight.ruleset, fight.sheet('Car') as VehicleSheet) / 3;
const taken = (fight: Arena, name: string) =>
  fight.last.events.find((event) => event.type === 'damage-taken' && event.name === name);

it.each([
  [0, 'healthy', 3, undefined],
  [3, 'very-light', 2, undefined],
  [4, 'light', 2, 3],
  [8, 'light', 2, 4],
  [9, 'heavy', 1, 8],
  [13, 'severe', 3, 15],
  [16, 'destroyed', 3, 22],
])(
  'leaves a vehicle that is beaten by %i %s, with %iD of Maneuverability, and those aboard with %s to resist',
  (margin, wound, dice, share) => {
    const fight = hit(wreck(), margin);
    expect([fight.wound('Car'), handling(fight)]).toEqual([wound, dice]);
    expect(taken(fight, 'Ace')).toEqual(share && expect.objectContaining({ damage: share }));
  },
);

it('resists with Toughness and armor, and takes no point and no stun', () => {
  const fight = wreck({ armor: '1D+1' });
  expect(hit(fight, 0).roll('resistance')).toMatchObject({ trait: 'Toughness', code: '4D+1' });
  expect(
    fight.refusal('harm', { targets: [{ combatant: 'Car', fatePoint: true }], damage: { total: 9 } }),
  ).toBe('point-not-allowed');
  expect(
    fight.when('harm', { targets: [{ combatant: 'Car' }], damage: { total: 40 }, stun: true }).wound('Car'),
  ).toBe('healthy');
});

it('wears very light damage off after this round and the next, and keeps light damage', () => {
  const fight = hit(hit(hit(wreck(), 1), 1), 4);
  expect([handling(fight), handling(fight.endTurns(2)), handling(fight.endTurns(2))]).toEqual([0, 0, 2]);
  expect(fight.when('drive', { stunt: 'park' }).reasons('piloting')).toEqual([
    '+3D Maneuverability',
    '-1D damaged steering',
  ]);
});

it('lets light damage repeat, and takes top speed once no Maneuverability is left', () => {
  const fight = wreck({ speed: 'all-out' });
  for (let blow = 0; blow < 5; blow++) hit(fight, 4);
  expect(fight.sheet('Car').health).toMatchObject({
    wound: 'light',
    damaged: { maneuverability: 3, engine: 2 },
  });
  expect(fight.text).toContain('Car loses 1 level of top speed');
  expect(fight.refusal('drive', { speed: 'high' })).toBe('too-fast');
  expect(fight.when('drive').event('vehicle-driven')).toMatchObject({ speed: 'cruising' });
});

it('lets a die choose between the two in D6 Fantasy', () => {
  const parts = [3, 4].map(
    (face) => hit(wreck({}, 'fantasy'), 9, { location: [face] }).sheet('Car').health.damaged,
  );
  expect(parts).toEqual([{ maneuverability: 2 }, { engine: 2 }]);
});

it('moves a heavily damaged vehicle a level worse with any hit above very light', () => {
  const fight = hit(wreck(), 9);
  expect([1, 4, 4].map((margin) => hit(fight, margin).wound('Car'))).toEqual([
    'heavy',
    'severe',
    'destroyed',
  ]);
  expect(taken(fight, 'Ace')).toMatchObject({ damage: 10 });
});

it('leaves a severely damaged vehicle out of control, and two levels slower each round', () => {
  const fight = hit(wreck({ speed: 'all-out' }), 13);
  expect([{}, { stunt: 'regain-control' }].map((body) => fight.refusal('drive', body))).toEqual([
    'out-of-control',
    'out-of-control',
  ]);
  expect([0, 1].map(() => fight.endTurns(2).event('vehicle-slowed'))).toMatchObject([
    { speed: 'cruising' },
    { speed: 'stopped' },
  ]);
});

it('spares those aboard the damage that is owed to scale', () => {
  const tank = craft('Tank', { Pirate: 'gunner' }, { scale: 4, weapons: [LASER] });
  const fight = given('space', [tank, craft('Car', { Ace: 'pilot' })], {
    bystanders: [pirate(), spacer('Ace')],
  });
  fight.when('attack', { target: 'Car' }, { attack: [5, 5, 5], damage: [3, 3, 3, 2] });
  expect([taken(fight, 'Car'), taken(fight, 'Ace')]).toMatchObject([
    { damage: 15, wound: 'heavy' },
    { damage: 6 },
  ]);
});

it('passes the share on through a vehicle that is carried', () => {
  const ferry = craft('Car', { Bike: 'passenger' });
  const fight = given('space', [craft('Bike', { Ace: 'pilot' }), ferry], { bystanders: [spacer('Ace')] });
  hit(fight, 16);
  expect([taken(fight, 'Bike'), taken(fight, 'Ace')]).toMatchObject([
    { damage: 22, wound: 'destroyed' },
    { damage: 22 },
  ]);
});

it('is all taken back by an undo, and mended by the game master’s word', () => {
  const fight = wreck();
  const before = fight.snapshot;
  expect(hit(fight, 9).when('undo').snapshot).toEqual(before);
  expect(hit(fight, 9).set('Car', { wound: 'healthy' }).sheet('Car').health).toEqual(
    wreck().sheet('Car').health,
  );
});

it('cannot be healed, tripped, stunned or blessed as a character can', () => {
  const fight = wreck().when('end-turn');
  const refusals = [
    fight.refusal('act', { action: 'heal', target: 'Car' }),
    fight.refusal('attack', { target: 'Car', options: ['trip'] }),
    fight.refusal('adjust', { combatant: 'Car', points: { fate: 1 }, reason: 'no' }),
  ];
  expect(refusals).toEqual(Array(3).fill('not-for-vehicles'));
});
