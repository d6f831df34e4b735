import { ReadonlyFight } from '../combat/readonly-fight';
import type { Arena } from '../combat/testing/arena';
import { LASER } from '../combat/testing/craft';
import { refused } from '../commands/roll/testing/table';
import { DiceRoller } from '../dice/dice-roller';
import { isRefusal } from '../kernel/refusal';
import { after } from '../sheets/evolve';
import { accepted, ANA, gameOf, GM, rated, vehicleSheetOf } from '../sheets/testing/table';
import { takeHit } from '../sheets/vehicles/take-hit';
import type { VehicleSheet } from '../sheets/vehicles/vehicle';
import type { AttackQuestion } from './attack';
import { tellAttackOdds } from './tell-attack';
import { askAbout, type Dogfight, dogfight } from './testing/dogfights';
import { vehicleHarmOdds } from './vehicle-harm';

function told(fight: Arena, question: Partial<AttackQuestion> = {}, viewer: typeof GM | typeof ANA = GM) {
  const odds = askAbout(fight, question, viewer);
  return isRefusal(odds)
    ? odds
    : { ...odds, ...tellAttackOdds(new ReadonlyFight(fight.scene(), fight.encounter), odds) };
}

const shielded = { shields: '2D', arcs: { fore: '2D' } };

it.each(
  ['space', 'mini-six'].flatMap((game) =>
    ['healthy', 'light', 'heavy', 'severe', 'destroyed'].map((wound) => [game, wound]),
  ),
)('in %s, the harm to a vehicle that is %s is that of every damage, resistance and die', (id, wound) => {
  const game = gameOf(id);
  const sheet = vehicleSheetOf(game, { name: 'Raider', toughness: '2D', health: { wound } }) as VehicleSheet;
  const evenly = (lowest: number, length: number) => ({
    lowest,
    chances: new Float64Array(length).fill(1 / length),
  });
  const seen = new Map<string, number>();
  const see = (what: string) => seen.set(what, (seen.get(what) ?? 0) + 1 / (30 * 12 * 6));
  for (let damage = 0; damage < 30; damage++)
    for (let resistance = 0; resistance < 12; resistance++)
      for (let face = 1; face <= 6; face++) {
        const dice = new DiceRoller((sides) => Math.min(sides, face), 'seed');
        const { changes } = takeHit(
          game,
          sheet,
          { margin: damage - resistance, resistance },
          { dice, index: 1 },
        );
        const now = after(sheet, changes).health.wound;
        see(now);
        if (damage >= 7 && now !== 'destroyed') see('shields');
      }

  const volley = {
    chance: 1,
    damage: evenly(0, 30),
    resistance: evenly(0, 12),
    overload: 7,
    stunWeapon: false,
  };
  const { outcomes, out, shieldsDrop } = vehicleHarmOdds(game, sheet, volley);

  for (const one of outcomes) expect(one.probability).toBeCloseTo(seen.get(one.wound)!, 12);
  expect(outcomes.length).toBe([...seen.keys()].filter((what) => what !== 'shields').length);
  expect([out, shieldsDrop]).toEqual([
    expect.closeTo(seen.get('destroyed') ?? 0, 12),
    expect.closeTo(seen.get('shields') ?? 0, 12),
  ]);
});

it('offers the pilot’s dodges, with the vehicle’s Maneuverability', () => {
  const fight = dogfight();
  const { alternatives } = accepted(askAbout(fight));
  const dodged = accepted(askAbout(fight, { defense: 'dodge' }));

  expect(dodged.defense).toMatchObject({ spec: { code: '5D' } });
  expect(alternatives).toContainEqual({
    change: 'dodge',
    combatant: 'brute',
    hit: dodged.hit,
    harm: dodged.harm,
  });
});

it('takes a vehicle’s name for whoever would fire from it', () => {
  const fight = dogfight({ raider: { weapons: [LASER] } });
  const attackOf = (attacker: string, target: string) =>
    accepted(askAbout(fight, { attacker, target })).attack;

  expect(attackOf('Hawk', 'Raider')).toMatchObject({ attacker: 'ada', from: 'hawk' });
  expect(attackOf('Raider', 'Hawk')).toMatchObject({ attacker: 'brute', from: 'raider' });
});

it('has a pilot who has fired steer again on the coming turn, with the same gun', () => {
  const fight = dogfight({ station: 'pilot', hawk: { weapons: [LASER, { name: 'popgun', damage: '1D' }] } });
  const first = accepted(askAbout(fight));
  fight.when('attack', { target: 'Raider' }, { piloting: [5, 5, 5] }).when('end-turn');

  expect(first.attack.attempt?.code).toBe('3D');
  expect(askAbout(fight, { attacker: 'Ada' })).toMatchObject({
    weapon: 'laser',
    hit: first.hit,
    keepsControl: first.keepsControl,
  });
});

it('takes a gun to be ready, but not to have a shot that is gone', () => {
  const weapons = [{ ...LASER, every: 3 }, { name: 'torpedo' }];
  const fight = dogfight({ hawk: { weapons } }).when('declare', { actions: 2 });
  for (const weapon of ['laser', 'torpedo']) fight.when('attack', { target: 'Raider', weapon });

  expect(askAbout(fight)).toMatchObject({ weapon: 'laser' });
  expect(refused(askAbout(fight, { weapon: 'torpedo' })).code).toBe('used-up');
});

it.each<[Dogfight, Partial<AttackQuestion>, RegExp]>([
  [
    { station: 'pilot', raider: shielded },
    {},
    /^Ada attacking Raider \(Hawk’s laser\): \S+ to hit \(.* against a dodge, .*\)\. Afterwards: healthy .*, destroyed \S+ \S+ that its shields drop\. \S+ that Ada keeps control\.$/,
  ],
  [
    { hawk: { weapons: [{ name: 'tractor beam' }] } },
    { weapon: 'tractor beam' },
    /\)\. \S+ that the beam takes hold\.$/,
  ],
  [
    { game: 'mini-six', hawk: { weapons: [{ ...LASER, quantity: 4 }] } },
    { guns: 4 },
    /\(Hawk’s laser, 4 guns\): .* that the guns fire as one\. \S+ that a part or the hull is damaged\. Afterwards: healthy \S+ very lightly damaged \S+$/,
  ],
])('tells the odds of %j', (setting, question, text) => {
  expect(told(dogfight(setting), question)).toMatchObject({ text: expect.stringMatching(text) });
});

describe('a player’s question', () => {
  const QUESTIONS: Partial<AttackQuestion>[] = [
    {},
    { defense: 'dodge' },
    { arc: 'aft', cover: 50 },
    { weapon: 'laser', bearing: 'aft' },
    { weapon: 'unarmed' },
    { target: 'Brute' },
    { target: 'Brute', defense: 'dodge' },
    { attacker: 'Raider', target: 'Hawk' },
  ];
  const answers = (setting: Dogfight, viewer: typeof GM | typeof ANA) =>
    JSON.stringify(QUESTIONS.map((question) => told(dogfight(setting), question, viewer)));
  const monster = { scale: 9, toughness: '70D', armor: '2D', maneuverability: '-9D', enclosed: true };
  const ace = (game: string) => ({
    attributes: rated({ [game === 'space' ? 'Mechanical' : 'Agility']: '9D' }),
  });
  const open = { open: true };
  const gunship = { ...monster, weapons: [{ name: 'ray', damage: '9D', fireControl: '3D' }] };

  describe.each(['space', 'mini-six'])('in %s', (game) => {
    it.each<[string, Dogfight, Dogfight]>([
      ['vehicle', {}, { raider: monster }],
      ['vehicle with an open pilot', { brute: open }, { raider: monster }],
      ['pilot of an open vehicle', { raider: open }, { brute: ace(game) }],
      [
        'vehicle that they fly',
        { station: 'pilot', hawk: { owner: undefined }, raider: open, brute: open },
        { hawk: { owner: undefined, ...gunship } },
      ],
    ])('gets the same answer whatever the sheet of a closed %s says', (_, usual, changes) => {
      const [one, other] = [
        { game, ...usual },
        { game, ...usual, ...changes },
      ];

      expect(answers(other, ANA)).toBe(answers(one, ANA));
      expect(answers(other, GM)).not.toBe(answers(one, GM));
    });
  });

  it('gets the chance to hit a closed vehicle as if it were of the same size', () => {
    const odds = told(dogfight({ hawk: { scale: 18 }, raider: { scale: 24, ...shielded } }), {}, ANA);

    expect(odds).toMatchObject({
      hidden: true,
      targetNumber: 10,
      harm: null,
      hit: accepted(askAbout(dogfight())).hit,
    });
    expect(odds).toMatchObject({ text: expect.stringContaining('to hit a target of the same size') });
  });

  it('gets the harm to an open vehicle, and no dodge of its closed pilot', () => {
    const fight = dogfight({ raider: open });
    const odds = accepted(askAbout(fight, {}, ANA));

    expect(odds).toMatchObject({ hidden: true, harm: accepted(askAbout(fight)).harm });
    expect(odds.alternatives.map(({ combatant }) => combatant)).not.toContain('brute');
  });

  it('learns nothing from a secret pilot’s dodge', () => {
    const fight = dogfight({ raider: open, brute: { open: true, secret: true } });
    fight.when('end-turn').when('defend', { defense: 'dodge' }).when('end-turn');

    expect(askAbout(fight, {}, ANA)).toMatchObject({ hit: null, targetNumber: null, harm: null });
  });

  it('is refused at the guns of a closed vehicle', () => {
    expect(refused(askAbout(dogfight({ hawk: { owner: undefined } }), {}, ANA)).code).toBe('sheet-hidden');
  });

  it.each(['ada', 'brute', 'hawk', 'raider', 'nobody'])(
    'is told to the table with figures unless %s is closed',
    (closed) => {
      const all = { ada: open, brute: open, hawk: open, raider: open };
      const { text, publicText } = accepted(told(dogfight({ ...all, [closed]: {} })));

      expect(publicText === text).toBe(closed === 'nobody');
    },
  );
});
