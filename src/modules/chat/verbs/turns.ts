import type { Action } from '../../../rules/combat/state/events';
import { readClauses, wordClause } from '../reading/clauses';
import { asking } from '../reading/intent';
import { UnreadLine } from '../reading/line';
import { actionsClause, asClause, difficultyClause, oneOfTwo, targetClause } from '../reading/options';
import { fightOf, isSomeone, referenceTo } from '../reading/table';
import { ANSWER_VERB } from './answers';
import { readDefense, readFightWords, readMove } from './fight-words';
import { turnCommand } from './turn-command';
import type { ChatVerb } from './verb';

function action(names: ChatVerb['names'], kind: Action, does: string, head?: 'target' | 'weapon'): ChatVerb {
  return {
    names,
    topic: 'Fights',
    usage: [head ? `${names[0]} <${head}>` : names[0]],
    does,
    takes: head && (head === 'target' ? 'combatant' : 'gear'),
    read: turnCommand({
      operation: 'act',
      head,
      asks: `Say which ${head ?? ''}.`,
      body: { action: kind },
      clauses: (table) => (head === 'target' ? [targetClause(table)] : []),
    }),
  };
}

export const TURN_VERBS: ChatVerb[] = [
  {
    names: ['end turn', 'end my turn', 'end the turn', 'done', 'pass', 'next', 'next turn'],
    topic: 'Fights',
    usage: ['end turn', 'end turn <who goes next>'],
    does: 'Ends the turn.',
    read: turnCommand({ operation: 'endTurn', head: 'next' }),
  },
  {
    names: ['defend'],
    topic: 'Fights',
    usage: ['defend <defense>'],
    does: 'Defends until your next turn, or against the attack that waits for you. The name of the defense alone does the same.',
    read: (line, table) => readFightWords(table, line) ?? readDefense(line, table),
  },
  ANSWER_VERB,
  {
    names: ['declare', 'actions'],
    topic: 'Fights',
    usage: ['declare <number of actions>'],
    does: 'Takes several actions in this turn. Declare them before the first.',
    read(line, table) {
      if (line.rest === '') throw new UnreadLine('Say how many actions.');
      const count = wordClause(/(\d+)/, (actions) => ({ actions: Number(actions) }));
      return turnCommand({ operation: 'declare', clauses: () => [actionsClause, count] })(line, table);
    },
  },
  {
    names: ['move'],
    topic: 'Fights',
    usage: ['move <distance>', 'move <pace> vs <difficulty of the ground>'],
    does: 'Moves. The name of a pace alone does the same.',
    read: readMove,
  },
  {
    names: ['act'],
    topic: 'Fights',
    usage: ['act <skill> vs <difficulty>'],
    does: 'Uses a skill as an action of your turn.',
    takes: 'trait',
    read: turnCommand({
      operation: 'act',
      head: 'trait',
      asks: 'Say which skill.',
      clauses: (table) => [difficultyClause(table), targetClause(table)],
    }),
  },
  {
    names: ['reload', 'load'],
    topic: 'Fights',
    usage: ['reload', 'reload <weapon>'],
    does: 'Loads a weapon.',
    takes: 'gear',
    read: turnCommand({ operation: 'reload', head: 'weapon' }),
  },
  {
    names: ['hold', 'delay', 'wait'],
    topic: 'Fights',
    usage: ['hold <what you wait for>'],
    does: 'Holds an action, which "trigger" then takes.',
    read: turnCommand({ operation: 'delay', head: 'trigger', asks: 'Say what you wait for.' }),
  },
  {
    names: ['trigger'],
    topic: 'Fights',
    usage: ['trigger', 'trigger <name>'],
    does: 'Takes a held action.',
    read({ rest }, table) {
      const { head, fields } = readClauses(rest, [asClause(table)], isSomeone(table));
      const who = oneOfTwo(head, fields.as);
      return asking(
        'trigger',
        { combatant: who ? referenceTo(table, who) : undefined },
        fightOf(table).encounter.id,
      );
    },
  },
  action(['aim'], 'aim', 'Aims, for a better shot.', 'target'),
  action(['draw', 'switch', 'switch to', 'wield'], 'switch', 'Takes another weapon in hand.', 'weapon'),
  action(['pick up'], 'pick-up', 'Picks up a weapon that was dropped.', 'weapon'),
  action(['shove'], 'shove', 'Shoves someone, in a game that has it.', 'target'),
  action(['grapple'], 'grapple', 'Takes hold of someone, in a game that has it.', 'target'),
  action(['escape'], 'escape', 'Tries to break a hold.'),
  action(['stand', 'stand up', 'get up'], 'stand', 'Gets up.'),
  action(['lie down'], 'lie-down', 'Lies down.'),
  action(['rally'], 'rally', 'Tries to stop reeling.'),
];
