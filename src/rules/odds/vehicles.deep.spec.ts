import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { attackCommand } from '../combat/commands/attack';
import { perform } from '../combat/commands/command';
import { Fight } from '../combat/fight';
import type { Arena } from '../combat/testing/arena';
import { LASER } from '../combat/testing/craft';
import { DiceRoller } from '../dice/dice-roller';
import { slug } from '../kernel/names';
import { accepted, GM } from '../sheets/testing/table';
import { sweep, SWEEP_SEED, SWEEP_TIMEOUT } from '../testing/sweep';
import type { AttackQuestion } from './attack';
import { askAbout, type Dogfight, dogfight } from './testing/dogfights';

const TRIES = sweep(4000);

/** Within four standard errors. */
function expectNear(share: number, chance: number) {
  expect(Math.abs(share - chance)).toBeLessThanOrEqual(
    4 * Math.sqrt((chance * (1 - chance)) / TRIES) + 1 / TRIES,
  );
}

const shielded = { shields: '2D', arcs: { fore: '1D+1', aft: '+2' }, toughness: '2D' };
const armedWith = (more: object) => ({ weapons: [{ ...LASER, ...more }] });
const dodging = (fight: Arena) =>
  fight
    .when('end-turn')
    .when('defend', { defense: 'dodge' }, { defense: [3, 3, 3, 3, 3] })
    .when('end-turn');

const cases: [string, Dogfight, Partial<AttackQuestion>?, ((fight: Arena) => unknown)?][] = [
  [
    'fire control and a station’s bonus',
    { hawk: { ...armedWith({ fireControl: '1D' }), bonuses: [{ trait: 'gunnery', bonus: '+2' }] } },
    { range: 'long' },
  ],
  ['a larger gun', { hawk: { scale: 6 }, raider: { ...shielded, armor: '1D' } }],
  ['a smaller gun', { hawk: armedWith({ damage: '7D', scale: 2 }), raider: { ...shielded, scale: 7 } }],
  ['shields on the quarter that is named', { raider: shielded }, { arc: 'aft' }],
  ['a quarter without shields', { raider: shielded }, { arc: 'port' }],
  ['a dodge that is named', {}, { defense: 'dodge', characterPoints: 1 }],
  ['a dodge that stands', {}, {}, dodging],
  ['a pilot who fires', { station: 'pilot', raider: shielded }],
  ['heavy damage, which any more makes worse', { raider: { ...shielded, health: { wound: 'heavy' } } }],
  [
    'a bonus for a good hit',
    { houseRules: { combat: { options: { damageBonus: { per: 5, round: 'up' } } } }, raider: shielded },
  ],
  [
    'a tractor beam',
    { hawk: armedWith({ tractor: true }), raider: { ...shielded, toughness: '4D', armor: '2D' } },
  ],
  [
    'a pistol',
    { station: 'passenger', ada: { gear: [{ name: 'pistol', damage: '5D' }] }, raider: { scale: 3 } },
  ],
  ['a cannon at the pilot', { hawk: { scale: 3 } }, { target: 'Brute', defense: 'dodge' }],
  ['a die that picks the loss', { game: 'fantasy' }],
  ['multiples of Body', { game: 'mini-six', raider: { toughness: '2D' } }, { heroPoints: 1 }],
  [
    'multiples of Body and scale',
    {
      game: 'mini-six',
      ada: { skills: [{ name: 'BFG', rating: '8D' }] },
      hawk: { scale: 2 },
      raider: { health: { wound: 'severe' } },
    },
  ],
  [
    'linked guns',
    {
      game: 'mini-six',
      ada: { skills: [{ name: 'BFG', rating: '7D' }] },
      hawk: armedWith({ quantity: 8, damage: '2D' }),
      raider: { toughness: '2D' },
    },
    { guns: 8 },
  ],
];

it.each(cases.map((one) => [one[0], one] as const))(
  'the odds of a shot agree with the shot itself: %s',
  (_, [, setting, question, before]) => {
    const arena = dogfight(setting);
    before?.(arena);
    const { hit, harm, linked, keepsControl } = accepted(askAbout(arena, question));
    const target = slug(question?.target ?? 'Raider');
    const generator = xoroshiro128plus(SWEEP_SEED);
    const seen = new Map<string, number>();
    const see = (what: string) => seen.set(what, (seen.get(what) ?? 0) + 1 / TRIES);
    for (let tried = 0; tried < TRIES; tried++) {
      const dice = new DiceRoller((sides) => uniformInt(generator, 1, sides), 'seed');
      const fight = new Fight(arena.scene(), arena.encounter, dice);
      accepted(perform(fight, attackCommand, GM, { ...question, target }));
      for (const event of fight.close(false)) {
        if (event.type === 'check-made' && event.success) see(event.purpose);
        if (event.type === 'damage-taken' && event.combatant === target && event.severity !== 'healthy')
          see('damaged');
        if (event.type === 'attack-hit' || event.type === 'shields-dropped') see(event.type);
      }
      if (fight.combatant(target).hold) see('caught');
      if (!fight.isAble(target)) see('out');
      see(fight.sheet(target).health.wound);
    }

    expect(hit).toBeGreaterThan(0.1);
    const chances = {
      'attack-hit': hit,
      'shields-dropped': harm!.shieldsDrop,
      out: harm!.out,
      caught: harm!.caught,
      salvo: linked,
      piloting: keepsControl,
      ...(target === 'raider' && { damaged: harm!.damaged }),
      ...Object.fromEntries(harm!.outcomes.map(({ wound, probability }) => [wound, probability])),
    };
    for (const [what, chance] of Object.entries(chances)) expectNear(seen.get(what) ?? 0, chance ?? 0);
    expect(harm!.outcomes.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12);
  },
  SWEEP_TIMEOUT,
);
