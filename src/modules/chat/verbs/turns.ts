import { Problem } from '../../../platform/problems/problem';
import type { Action } from '../../../rules/combat/state/events';
import { NONE } from '../../../rules/combat/state/prompt';
import { BUY_DIE } from '../../../rules/combat/steps/boost';
import { DOUBLE, LIGHTEN } from '../../../rules/combat/steps/damage';
import { findNamed } from '../../../rules/kernel/names';
import type { PointEffect } from '../../../rules/rulesets/points';
import {
  type Clause,
  listedClause,
  nameClause,
  needed,
  onlyClauses,
  readClauses,
  wordClause,
} from '../reading/clauses';
import { asking, type ChatOperation, type Intent } from '../reading/intent';
import { isAmong, leadingWords, UnreadLine } from '../reading/line';
import {
  actionsClause,
  asClause,
  difficultyClause,
  effectOfPoint,
  oneOfTwo,
  stakeClauses,
  targetClause,
} from '../reading/options';
import { type ChatTable, combatantFor, fightOf, isInFight, isSomeone, referenceTo } from '../reading/table';
import { isGear } from './attacks';
import type { ChatVerb, VerbLine } from './verb';

interface TurnCommand {
  readonly operation: ChatOperation;
  /** The field that the words after the verb go in. Without one, there may be none. */
  readonly head?: string;
  /** What to ask if those words are left out. Without it they may be. */
  readonly asks?: string;
  readonly body?: object;
  readonly clauses?: (table: ChatTable) => Clause[];
}

const NAMES_SOMEONE = ['target', 'next', 'vehicle', 'mount'];

/** Reads a command of the combatant whose turn it is. */
const turnCommand =
  ({ operation, head: field, asks, body, clauses }: TurnCommand) =>
  ({ rest, label }: Omit<VerbLine, 'verb'>, table: ChatTable): Intent => {
    const { encounter } = fightOf(table);
    const all = [...(clauses?.(table) ?? []), ...stakeClauses(table), asClause(table)];
    const isKnown = field === 'weapon' ? isGear(table) : isSomeone(table);
    const { head, fields } = field
      ? readClauses(rest, all, isKnown)
      : { head: '', fields: onlyClauses(rest, all) };
    const { as, ...more } = fields;
    const given: Record<string, unknown> = more;
    if (field) {
      const inClause = more[field];
      const named = oneOfTwo(head, typeof inClause === 'string' ? inClause : undefined);
      given[field] = (asks ? needed(named, asks) : named) || undefined;
    }
    for (const key of NAMES_SOMEONE) {
      const name = given[key];
      if (typeof name === 'string') given[key] = referenceTo(table, name);
    }
    return asking(operation, { ...body, ...given, combatant: combatantFor(table, as), label }, encounter.id);
  };

const paceClauses = (table: ChatTable): Clause[] => [
  listedClause(table.ruleset.combat.movement.paces, (pace) => ({ pace })),
  wordClause(/(\d+(?:\.\d+)?) ?(?:m|meters?|metres?|ft|feet)?/, (distance) => ({
    distance: Number(distance),
  })),
  nameClause(/vs\.?|over/, 'terrain'),
];

// Points come first, so that the 2 of `2 cp` is no distance.
const readMove = turnCommand({
  operation: 'move',
  clauses: (table) => [...stakeClauses(table), ...paceClauses(table)],
});

const readDefense = turnCommand({
  operation: 'defend',
  head: 'defense',
  asks: 'Say which defense.',
  clauses: (table) => [difficultyClause(table), targetClause(table, /on|for/)],
});

const CHOICE_OF_POINT: Partial<Record<PointEffect, string>> = {
  'extra-die': BUY_DIE,
  double: DOUBLE,
  bonus: LIGHTEN,
};
const DECLINES = ['no', 'n', NONE, 'pass', 'skip', 'decline', 'no defense'];
const LONGEST_CHOICE = 6;

/** The option of the pending decision that some words mean. It knows only those that the sender is offered. */
function choiceNamed(table: ChatTable, typed: string): string | undefined {
  const { fight, ruleset } = table;
  const options = fight?.offers.flatMap(({ body }) => ('choice' in body ? String(body.choice) : [])) ?? [];
  const [only, another] = options.filter((option) => option !== NONE);
  const meant = [
    isAmong(typed, DECLINES) ? NONE : undefined,
    isAmong(typed, ['yes', 'y']) && another === undefined ? only : undefined,
    findNamed(ruleset.combat.defenses, typed),
    CHOICE_OF_POINT[
      (typed.toLowerCase() === 'boost' ? 'extra-die' : effectOfPoint(ruleset, typed)) ?? 'none'
    ],
    fight?.encounter.pause?.prompt.kind === 'next' && isSomeone(table)(typed)
      ? referenceTo(table, typed)
      : undefined,
  ];
  return options.find((option) => meant.includes(option) || isAmong(typed, [option]));
}

function answering(table: ChatTable, choice: string, rest: string, label: string | undefined): Intent {
  const { encounter } = fightOf(table);
  const { as, ...stakes } = onlyClauses(rest, [
    ...stakeClauses(table),
    difficultyClause(table),
    asClause(table),
  ]);
  if (as !== undefined && referenceTo(table, as) !== encounter.pause?.prompt.combatant)
    throw new Problem(409, 'nothing-pending', `No decision of ${as}'s is awaited.`);
  return asking('respond', { ...stakes, pending: encounter.pause?.id, choice, label }, encounter.id);
}

/**
 * Reads the lines that start with a word of the game's and not with a verb: an answer to the pending decision, a
 * defense or a pace. A defense with a `vs` is a check of the skill of that name.
 */
export function readFightWords(
  table: ChatTable,
  { rest: words, label }: Omit<VerbLine, 'verb'>,
): Intent | undefined {
  const { encounter } = table.fight ?? {};
  if (encounter?.status !== 'running') return undefined;
  const { defenses, movement } = table.ruleset.combat;
  const defense = leadingWords(words, LONGEST_CHOICE, (typed) => findNamed(defenses, typed));
  const isCheck =
    defense &&
    defenses[defense.meaning]?.kind !== 'spell' &&
    /(^| )(vs|versus|against|dc|tn)/i.test(defense.rest);
  if (isCheck) return undefined;

  const choice = leadingWords(words, LONGEST_CHOICE, (typed) => choiceNamed(table, typed));
  if (choice) return answering(table, choice.meaning, choice.rest, label);
  if (defense && isInFight(table, combatantFor(table, undefined) ?? ''))
    return encounter.pause
      ? answering(table, defense.meaning, defense.rest, label)
      : readDefense({ rest: words, label }, table);
  if (isAmong(words, DECLINES)) return answering(table, NONE, '', label);
  return (
    leadingWords(words, LONGEST_CHOICE, (typed) => findNamed(movement.paces, typed)) &&
    readMove({ rest: words, label }, table)
  );
}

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
  {
    names: ['answer', 'respond', 'choose'],
    topic: 'Fights',
    usage: ['answer <choice>'],
    does: 'Answers the question that the fight waits for. The choice alone does the same, and so do "yes" and "no".',
    read({ rest, label }, table) {
      if (!fightOf(table).encounter.pause)
        throw new Problem(409, 'nothing-pending', 'No decision is awaited.');
      const choice = leadingWords(needed(rest, 'Say which choice.'), LONGEST_CHOICE, (typed) =>
        choiceNamed(table, typed),
      );
      return answering(table, choice?.meaning ?? rest, choice?.rest ?? '', label);
    },
  },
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
  {
    names: ['drive'],
    topic: 'Fights',
    usage: ['drive <speed>', 'drive <speed> stunt <stunt> over <terrain>'],
    does: 'Drives the vehicle that you pilot.',
    read: turnCommand({
      operation: 'drive',
      head: 'speed',
      clauses: () => [nameClause(/stunt/, 'stunt'), nameClause(/vs\.?|over/, 'terrain')],
    }),
  },
  {
    names: ['ram'],
    topic: 'Fights',
    usage: ['ram <target>'],
    does: 'Rams with the vehicle that you pilot.',
    takes: 'combatant',
    read: turnCommand({ operation: 'ram', head: 'target', asks: 'Say what to ram.' }),
  },
  {
    names: ['chase', 'flee', 'flee from'],
    topic: 'Fights',
    usage: ['chase <target>', 'flee <pursuer>'],
    does: 'Pursues or flees.',
    takes: 'combatant',
    read: (line, table) =>
      turnCommand({ operation: 'chase', head: 'target', body: { flee: line.verb !== 'chase' } })(line, table),
  },
  {
    names: ['board', 'mount'],
    topic: 'Fights',
    usage: ['board <vehicle> station <station>', 'mount <animal>'],
    does: 'Gets into a vehicle, changes station, or mounts.',
    takes: 'combatant',
    read: (line, table) =>
      turnCommand({
        operation: 'board',
        head: line.verb === 'mount' ? 'mount' : 'vehicle',
        clauses: () => [nameClause(/station/, 'station')],
      })(line, table),
  },
  {
    names: ['disembark', 'dismount'],
    topic: 'Fights',
    usage: ['disembark'],
    does: 'Gets out of a vehicle, or off a mount.',
    read: turnCommand({ operation: 'disembark' }),
  },
];
