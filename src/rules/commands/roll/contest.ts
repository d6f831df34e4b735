import { contestWinner } from '../../dice/outcome';
import { inChat } from '../../kernel/chat';
import { isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf, under } from '../../kernel/results';
import type { Ruleset } from '../../rulesets/ruleset';
import { luckOf } from '../../sheets/attempt';
import { eventOf } from '../events';
import type { Rule } from '../rule';
import type { Scene } from '../scene';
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
  /** Spends luck to win, whatever the dice show. */
  readonly luck?: boolean;
}

export interface ContestCommand extends SheetlessFields {
  readonly first: Contestant;
  readonly second: Contestant;
}

const PARTIES = ['first', 'second'] as const;
type Party = (typeof PARTIES)[number];
const UNNAMED = { first: 'First', second: 'Second' };

interface Plan extends WithVisibility {
  readonly ruleset: Ruleset;
  readonly rolls: readonly PlannedRoll[];
  readonly lucky: Party | undefined;
}

export const contestRule: Rule<ContestCommand, Plan> = {
  kind: 'contest',
  needs: (command) => rulesetsNamed(command),
  check(scene, command) {
    const table = rulesetAndVisibility(scene, command);
    if (isRefusal(table)) return table;
    const rolls = allOf(
      PARTIES.map((party) => under(`/${party}`, planParty(scene, table.ruleset, command[party]))),
    );
    // Luck on both sides cancels out.
    const [lucky, alsoLucky] = PARTIES.filter((party) => command[party].luck);
    return isRefusal(rolls) ? rolls : { ...table, rolls, lucky: alsoLucky ? undefined : lucky };
  },
  play(_scene, { ruleset, rolls, lucky }, dice) {
    // The dice are thrown even where luck decides, because every contest is answered with two rolls.
    const [first = 0, second = 0] = rolls.map(({ spec, preset }) => dice.roll(spec, preset).total);
    return [
      lucky
        ? { type: 'contest-resolved', winner: lucky, margin: 0, byLuck: true }
        : contestResolved(ruleset, first, second),
    ];
  },
  visibility: (_scene, plan) => plan.visibility,
  tell(logged) {
    const { command } = logged;
    const nameOf = (party: Party): string => inChat(command[party].name ?? UNNAMED[party]);
    const { winner = 'tie', margin = 0, byLuck } = eventOf(logged.events, 'contest-resolved') ?? {};
    if (byLuck && winner !== 'tie')
      return `${nameOf(winner)} spends luck, and wins the contest against ${nameOf(winner === 'first' ? 'second' : 'first')}.`;

    const told = toldRolls(logged, null);
    const rolls = PARTIES.map((party, at) => `${nameOf(party)} rolls ${told[at] ?? ''}.`).join(' ');
    const opening = command.first.luck && command.second.luck ? 'Both spend luck, so the dice decide. ' : '';
    if (winner === 'tie') return `${opening}${rolls} It is a tie.`;
    return `${opening}${rolls} ${nameOf(winner)} wins ${margin === 0 ? 'the tie' : `by ${margin}`}.`;
  },
  summarize: secretRoll,
};

function planParty(scene: Scene, ruleset: Ruleset, party: Contestant): PlannedRoll | Refusal {
  const luck = party.luck ? luckOf(ruleset) : undefined;
  return isRefusal(luck) ? luck : planRoll(scene, ruleset, party, 'contest');
}

export function contestResolved(ruleset: Ruleset, first: number, second: number): ContestResolved {
  return {
    type: 'contest-resolved',
    winner: contestWinner(ruleset, first, second),
    margin: Math.abs(first - second),
  };
}
