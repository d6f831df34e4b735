import { inChat } from '../chat';
import { allOf } from '../dice/request';
import { isRefusal } from '../refusal';
import type { Rule } from '../rule';
import type { Ruleset } from '../rulesets/ruleset';
import { type ContestResolved, eventOf } from './events';
import { contestWinner } from './outcome';
import {
  type PlannedRoll,
  planRoll,
  rulesetsNamed,
  secretRoll,
  setTable,
  type Shown,
  type Stateless,
  type RollRequest,
  under,
} from './planning';
import { toldRolls } from './roll';

export interface Party extends RollRequest {
  /** What the chat line calls it. */
  readonly name?: string;
}

export interface ContestCommand extends Stateless {
  readonly first: Party;
  readonly second: Party;
}

const PARTIES = ['first', 'second'] as const;
const UNNAMED = { first: 'First', second: 'Second' };

export const contestRule: Rule<ContestCommand, Shown & { game: Ruleset; rolls: PlannedRoll[] }> = {
  kind: 'contest',
  needs: (command) => rulesetsNamed(command),
  check(scene, command) {
    const table = setTable(scene, command);
    if (isRefusal(table)) return table;
    const rolls = allOf(
      PARTIES.map((party) => under(`/${party}`, planRoll(scene, table.game, command[party], 'contest'))),
    );
    return isRefusal(rolls) ? rolls : { ...table, rolls };
  },
  play(_scene, { game, rolls }, dice) {
    const [first = 0, second = 0] = rolls.map(({ spec, handful }) => dice.roll(spec, handful).total);
    return [contestResolved(game, first, second)];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell(deed) {
    const nameOf = (party: 'first' | 'second'): string => inChat(deed.command[party].name ?? UNNAMED[party]);
    const told = toldRolls(deed, null);
    const rolls = PARTIES.map((party, at) => `${nameOf(party)} rolls ${told[at] ?? ''}.`).join(' ');
    const { winner = 'tie', margin = 0 } = eventOf(deed.events, 'contest-resolved') ?? {};
    if (winner === 'tie') return `${rolls} It is a tie.`;
    return `${rolls} ${nameOf(winner)} wins ${margin === 0 ? 'the tie' : `by ${margin}`}.`;
  },
  summarize: secretRoll,
};

export function contestResolved(game: Ruleset, first: number, second: number): ContestResolved {
  return {
    type: 'contest-resolved',
    winner: contestWinner(game, first, second),
    margin: Math.abs(first - second),
  };
}
