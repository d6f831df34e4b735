import { contestWinner } from '../../dice/outcome';
import { inChat } from '../../kernel/chat';
import { isRefusal } from '../../kernel/refusal';
import { allOf, under } from '../../kernel/results';
import type { Ruleset } from '../../rulesets/ruleset';
import { eventOf } from '../events';
import type { Rule } from '../rule';
import type { ContestResolved } from './events';
import {
  type PlannedRoll,
  planRoll,
  type RollRequest,
  rulesetAndVisibility,
  rulesetsNamed,
  secretRoll,
  type WithVisibility,
  type SheetlessFields,
} from './planning';
import { toldRolls } from './roll';

export interface Contestant extends RollRequest {
  /** What the chat line calls it. */
  readonly name?: string;
}

export interface ContestCommand extends SheetlessFields {
  readonly first: Contestant;
  readonly second: Contestant;
}

const PARTIES = ['first', 'second'] as const;
const UNNAMED = { first: 'First', second: 'Second' };

export const contestRule: Rule<ContestCommand, WithVisibility & { ruleset: Ruleset; rolls: PlannedRoll[] }> =
  {
    kind: 'contest',
    needs: (command) => rulesetsNamed(command),
    check(scene, command) {
      const table = rulesetAndVisibility(scene, command);
      if (isRefusal(table)) return table;
      const rolls = allOf(
        PARTIES.map((party) => under(`/${party}`, planRoll(scene, table.ruleset, command[party], 'contest'))),
      );
      return isRefusal(rolls) ? rolls : { ...table, rolls };
    },
    play(_scene, { ruleset, rolls }, dice) {
      const [first = 0, second = 0] = rolls.map(({ spec, preset }) => dice.roll(spec, preset).total);
      return [contestResolved(ruleset, first, second)];
    },
    visibility: (_scene, plan) => plan.visibility,
    tell(logged) {
      const nameOf = (party: 'first' | 'second'): string =>
        inChat(logged.command[party].name ?? UNNAMED[party]);
      const told = toldRolls(logged, null);
      const rolls = PARTIES.map((party, at) => `${nameOf(party)} rolls ${told[at] ?? ''}.`).join(' ');
      const { winner = 'tie', margin = 0 } = eventOf(logged.events, 'contest-resolved') ?? {};
      if (winner === 'tie') return `${rolls} It is a tie.`;
      return `${rolls} ${nameOf(winner)} wins ${margin === 0 ? 'the tie' : `by ${margin}`}.`;
    },
    summarize: secretRoll,
  };

export function contestResolved(ruleset: Ruleset, first: number, second: number): ContestResolved {
  return {
    type: 'contest-resolved',
    winner: contestWinner(ruleset, first, second),
    margin: Math.abs(first - second),
  };
}
