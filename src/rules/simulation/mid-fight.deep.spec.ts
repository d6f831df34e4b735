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
import { accepted, GM } from '../sheets/testing/table';
import { sweep, SWEEP_SEED, SWEEP_TIMEOUT } from '../testing/sweep';
import { playRange } from './batch';
import { FLEES, TACTICS } from './conduct';
import { setUp } from './setup';
import { duel, SEED } from './testing/simulate';

it.each(BUILT_IN_RULESETS.map(({ id }) => id))(
  'in %s, any moment of a fight can be played on and has odds',
  (ruleset) => {
    const generator = xoroshiro128plus(SWEEP_SEED);
    const draw = (sides: number) => uniformInt(generator, 1, sides);
    const combatants = [
      { character: 'Ada' },
      { character: 'Brute', side: 'party', copies: ['b1'] },
      { character: 'Brute', copies: ['b2', 'b3'] },
    ];
    const newFight = () => {
      const table = duel(ruleset);
      table.play(createEncounter, { id: 'e', prompts: 'ask', combatants });
      return table;
    };
    let table = newFight();
    let fightsOver = 0;

    for (let moments = 0; moments < sweep(120); moments++) {
      const encounter = table.encounters.get('e')!;
      const setup = setUp(table.scene(), {
        encounter: 'e',
        tactics: TACTICS[moments % TACTICS.length],
        flees: FLEES[moments % 3],
        distance: moments % 5 < 2 ? moments % 40 : undefined,
        maxRounds: 3,
      });
      if (isRefusal(setup)) {
        expect(setup.code).toBe('no-opponents');
        fightsOver++;
        table = newFight();
        continue;
      }
      const tally = playRange(JSON.parse(JSON.stringify(setup)), { seed: SEED, first: 0, fights: 2 });
      expect(Math.max(...tally.rounds.keys())).toBeLessThanOrEqual(3);
      const odds = attackOdds(GM, table.scene(), encounter, { attacker: 'b2', target: 'Ada' });
      if (!isRefusal(odds))
        expect(odds.harm?.outcomes.reduce((sum, one) => sum + one.probability, 0)).toBeCloseTo(1, 12);

      const choices = available(new ReadonlyFight(table.scene(), encounter), GM).filter(
        ({ command }) => !['end', 'undo'].includes(command),
      );
      const { command, body } = choices[draw(choices.length) - 1]!;
      const rule: Rule = ENCOUNTER_RULES[command];
      accepted(table.attempt(rule, { ...body, encounter: 'e' }, new DiceRoller(draw, 'seed')));
    }

    expect(fightsOver).toBeLessThan(sweep(120) / 10);
  },
  SWEEP_TIMEOUT,
);
