import { ANA, rated } from '../../sheets/testing/table';
import { type Fighter, fighter, given } from '../testing/arena';
import { totalling } from '../testing/fighters';

const knight = (more: Partial<Fighter> = {}) =>
  fighter('Knight', { Agility: '3D' }, { owner: 'ana', gear: [{ name: 'sword', damage: '+2D' }], ...more });
const horse = fighter(
  'Horse',
  { Charisma: '4D' },
  { kind: 'npc', side: 'party', scale: 3, stats: { move: 25 }, skills: rated({ running: '5D' }) },
);
const orc = fighter('Orc', {}, { kind: 'npc', scale: 3 });

const mounted = () => given('fantasy', [knight({ mount: 'Horse' }), orc], { bystanders: [horse] });
const afoot = () => given('fantasy', [knight(), horse, orc]);

/** The knight's riding comes to 6. */
const losingBy = (margin: number, faces = {}) =>
  mounted().when('drive', {}, { will: totalling(6 + margin, 4), ...faces });

it('rolls riding against the animal’s will on mounting, and the rider wins a tie', () => {
  const fight = afoot().when('board', { mount: 'Horse' }, { riding: [4, 2, 2] }, ANA);
  expect([fight.roll('riding').trait, fight.roll('will').trait]).toEqual(['riding', 'mettle']);
  expect(fight.event('check-made')).toMatchObject({ total: 8, difficulty: 8, success: true });
});

it('adds 5 for a friendly animal, and takes 5 off for a hostile or a wounded one', () => {
  expect(
    mounted()
      .when('drive', { situations: ['friendly'] })
      .reasons('riding'),
  ).toEqual(['+5 friendly']);
  expect(
    mounted()
      .set('Horse', { wound: 'wounded' })
      .when('drive', { situations: ['hostile'] })
      .reasons('riding'),
  ).toEqual(['-5 hostile', '-5 wounded mount']);
});

it.each([
  [2, 'balks', 1, {}],
  [3, 'balks', 2, {}],
  [6, 'balks', 2, {}],
  [7, 'bolts', 4, { rounds: [4] }],
])('lets an animal that wins by %i have its way: it %s for %i', (margin, how, rounds, faces) => {
  const fight = losingBy(margin, faces);
  expect(fight.event('control-lost')).toMatchObject({ name: 'Horse', how, rounds });
  expect(fight.endTurns(2 * rounds).refusal('move', { distance: 1 })).toBe('out-of-control');
  expect(fight.endTurns(2).refusal('move', { distance: 1 })).toBeUndefined();
});

it('has an animal that wins by 12 buck, and takes a Moderate roll to keep the seat', () => {
  expect(losingBy(12, { saddle: [5, 5, 5] }).combatant('Knight').aboard).toMatchObject({ carrier: 'horse' });
  const thrown = losingBy(12);
  expect(thrown.text).toMatch(
    /Horse bucks\..*Knight is thrown \(6 against 15\)\. Knight falls from Horse\.$/,
  );
  expect([thrown.combatant('Knight').aboard, thrown.conditions('Knight')]).toEqual([null, ['prone']]);
});

it('makes an attack from the saddle a multi-action, with no bonus for a charge', () => {
  const fight = mounted().when('attack', { target: 'Orc' }, { attack: [5, 5] });
  expect([fight.roll('attack').pool.dice, fight.combatant('Knight').used]).toEqual([2, 2]);
  expect(fight.reasons('damage')).toEqual([expect.stringContaining('sword')]);
  expect(fight.refusal('move', { pace: 'hustle' })).toBeUndefined();
});

it('moves at the animal’s Move, on the animal’s own skill', () => {
  const fight = mounted().when('move', { pace: 'run' });
  expect(fight.roll('movement')).toMatchObject({ character: { name: 'Horse' }, code: '5D' });
  expect(fight.combatant('Knight')).toMatchObject({ moved: 50, used: 1 });
  expect(mounted().refusal('move', { pace: 'run', characterPoints: 1 }, ANA)).toBe('not-your-character');
});

it('gives a mount turns only while nobody rides it', () => {
  const fight = mounted();
  expect([fight.when('end-turn').active, fight.when('end-turn').active]).toEqual(['orc', 'knight']);
  expect(fight.when('disembark').endTurns(2).active).toBe('horse');
});

it.each(['Knight', 'Horse'])('drops the rider when the %s is down', (who) => {
  expect(mounted().set(who, { wound: 'mortally-wounded' }).event('seat-left')).toMatchObject({
    name: 'Knight',
    how: 'falls',
  });
});

it('lets a player mount no foe', () => {
  expect(afoot().refusal('board', { mount: 'Orc' }, ANA)).toBe('gm-only');
});
