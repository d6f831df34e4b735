import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { available } from '../combat/available';
import { ReadonlyFight } from '../combat/readonly-fight';
import { ENCOUNTER_RULES } from '../commands/encounter';
import { createEncounter } from '../commands/encounter/rules';
import type { Rule } from '../commands/rule';
import { DiceRoller } from '../dice/dice-roller';
import { isRefusal } from '../kernel/refusal';
import { attackOdds } from '../odds/attack';
import { BUILT_IN_RULESETS } from '../rulesets';
import { accepted, ANA, gameOf, GM } from '../sheets/testing/table';
import { sweep, SWEEP_SEED, SWEEP_TIMEOUT } from '../testing/sweep';
import { playRange } from './batch';
import { FLEES, TACTICS } from './conduct';
import { setUp } from './setup';
import { crewed, garage } from './testing/crews';
import { SEED, simulate } from './testing/simulate';

const GAMES = BUILT_IN_RULESETS.map(({ id }) => id).filter((id) => gameOf(id).vehicles);

describe.each(GAMES)('in %s', (id) => {
  const game = gameOf(id);
  const crafts = Object.keys(game.vehicles!.templates);
  const people = Object.keys(game.templates);
  const generator = xoroshiro128plus(SWEEP_SEED);
  const draw = (sides: number) => uniformInt(generator, 1, sides);
  const pick = <Item>(items: readonly Item[]) => items[draw(items.length) - 1]!;

  /** Two vehicles of the game's own with crews, a rider, and someone on foot. */
  function melee() {
    const anyone = () => (people.length > 0 ? { template: pick(people), attributes: undefined } : {});
    const names = ['Ada', 'Ben', 'Cy', 'Brute', 'Dag', 'Eve', 'Fay'];
    const table = garage(
      id,
      {
        ...Object.fromEntries(names.map((name) => [name, anyone()])),
        Ada: { owner: ANA.id } as object,
        Horse: { scale: 3 },
      },
      {
        Hawk: { template: pick(crafts), seats: 4, crew: 1, open: true },
        Raider: { template: pick(crafts), seats: 4, crew: 1 },
      },
    );
    const combatants = [
      crewed('Hawk', { Ada: 'pilot', Ben: pick(['gunner', 'passenger']), Cy: 'passenger' }),
      crewed(
        'Raider',
        { Brute: pick(['pilot', 'gunner']), Dag: 'passenger' },
        { speed: pick(['stopped', 'cruising']) },
      ),
      { character: 'Eve', mount: 'Horse', side: pick(['party', 'enemies']) },
      { character: 'Fay', side: 'enemies' },
    ];
    return { table, combatants };
  }

  it(
    'any moment of a fight with vehicles can be played on and has odds',
    () => {
      let played = 0;
      for (let fight = 0; fight < sweep(3); fight++) {
        const { table, combatants } = melee();
        table.play(createEncounter, { id: 'e', prompts: 'ask', combatants });
        for (let moment = 0; moment < 40; moment++) {
          const encounter = table.encounters.get('e')!;
          const setup = setUp(table.scene(), {
            encounter: 'e',
            tactics: pick(TACTICS),
            flees: pick(FLEES),
            distance: pick([undefined, 0, 20, 300]),
            maxRounds: 4,
          });
          if (isRefusal(setup)) expect(setup.code).toBe('no-opponents');
          else if (moment % 4 === 0)
            played += playRange(JSON.parse(JSON.stringify(setup)), {
              seed: SEED,
              first: moment,
              fights: 2,
            }).fights;
          const question = { attacker: pick(encounter.combatants).id, target: pick(encounter.combatants).id };
          for (const viewer of [GM, ANA]) {
            const odds = attackOdds(viewer, table.scene(viewer), encounter, question);
            if (!isRefusal(odds) && odds.harm)
              expect(odds.harm.outcomes.reduce((sum, one) => sum + one.probability, 0)).toBeCloseTo(1, 12);
          }

          const { command, body } = pick(
            available(new ReadonlyFight(table.scene(), encounter), GM).filter(
              (one) => !['end', 'undo'].includes(one.command),
            ),
          );
          const rule: Rule = ENCOUNTER_RULES[command];
          accepted(table.attempt(rule, { ...body, encounter: 'e' }, new DiceRoller(draw, 'seed')));
        }
      }
      expect(played).toBeGreaterThan(20);
    },
    SWEEP_TIMEOUT,
  );
});

it.each([
  ['space', 'in-system defender'],
  ['space', 'light freighter'],
  ['mini-six', 'star fighter'],
])(
  'in %s, a duel between two of the %s ends, and either may win',
  (id, template) => {
    const gunner = { skills: [{ name: id === 'space' ? 'gunnery' : 'BFG', rating: '9D' }] };
    const table = garage(id, { Ada: gunner, Brute: gunner }, { Hawk: { template }, Raider: { template } });
    const combatants = [crewed('Hawk', { Ada: 'pilot' }), crewed('Raider', { Brute: 'pilot' })];

    const { unfinished, sides } = simulate(table, sweep(20), { combatants, range: 'short' });

    expect(unfinished).toBe(0);
    expect(Math.min(...sides.map(({ wins }) => wins))).toBeGreaterThan(0);
  },
  SWEEP_TIMEOUT,
);
