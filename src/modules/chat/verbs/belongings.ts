import { PARTY } from '../../../rules/combat/state/encounter';
import { findNamed } from '../../../rules/kernel/names';
import { nameClause, needed, readClauses, wordClause } from '../reading/clauses';
import { asking, type ChatOperation, type ChatRequest, type Intent } from '../reading/intent';
import { CHAT_LIMITS, isAmong, UnreadLine } from '../reading/line';
import { asClause, cashClause, oneOfTwo, pointsClause, pointsIn, targetClause } from '../reading/options';
import {
  characterFor,
  type ChatTable,
  everyoneIn,
  fightOf,
  isGear,
  isSomeone,
  referenceTo,
} from '../reading/table';
import type { ChatVerb, VerbLine } from './verb';

/** Reads a command that names one thing of the active character's. */
const naming =
  (operation: ChatOperation, field: string, question: string, more: object = {}) =>
  ({ rest }: VerbLine, table: ChatTable): Intent => {
    const { head, fields } = readClauses(rest, [asClause(table)]);
    return asking(operation, { ...more, [field]: needed(head, question) }, characterFor(table, fields.as));
  };

/** Splits `3 torch` into its parts. */
function countedGear(text: string, isItem: (name: string) => boolean) {
  const [, quantity, gear = text] =
    (isItem(text) ? undefined : /^(?:(\d+) ?x? |an? |the )(.+)$/i.exec(text)) ?? [];
  return { gear: gear || undefined, quantity: quantity && Number(quantity) };
}

async function readAward({ rest, label }: VerbLine, table: ChatTable): Promise<Intent> {
  table.admit('awardPoints');
  const clauses = [
    pointsClause(table),
    cashClause,
    targetClause(table, /to/),
    nameClause(/for/, 'reason'),
    wordClause(/each/, () => ({})),
  ];
  const { head, fields } = readClauses(rest, clauses, isSomeone(table));
  const { target, ...more } = pointsIn(fields);
  if (!more.points && !more.cash) throw new UnreadLine(`Say what to award. ${pointsOfGame(table)}`);
  const whom = needed(oneOfTwo(head, target), 'Say who gets it.');
  const isParty = !isSomeone(table)(whom) && isAmong(whom, [PARTY, 'the party', 'all', 'everyone']);

  // Everyone is found before anyone is paid, so that a mistyped name leaves nothing half done.
  const ids = new Set(isParty ? (await table.party()).map(({ id }) => id) : []);
  for (const one of isParty ? [] : everyoneIn(table, whom)) ids.add((await table.read(one)).id);
  if (ids.size > CHAT_LIMITS.group) throw new UnreadLine(`A line may award ${CHAT_LIMITS.group} characters.`);
  const awards = [...ids].map((id): [string, ChatRequest] => [
    id,
    asking('awardPoints', { reason: label, ...more }, id).request,
  ]);
  const last = awards.pop();
  if (!last) throw new UnreadLine('There is no player character yet.');
  return { request: last[1], before: new Map(awards) };
}

function pointsOfGame({ ruleset }: ChatTable): string {
  const kinds = Object.values(ruleset.points).map(({ name }) => `"1 ${name}"`);
  return `This game has ${[...kinds, '"1 cash"'].join(', ')}.`;
}

function readSpending({ rest, label }: VerbLine, table: ChatTable): Intent {
  const use = wordClause(/on (?:the |this )?(initiative|round)/, (on) => ({ on }));
  const { head, fields } = readClauses(rest, [
    pointsClause(table),
    use,
    nameClause(/on|for|to/, 'reason'),
    asClause(table),
  ]);
  const { as, ...more } = pointsIn(fields);
  if (head !== '' || !more.points) throw new UnreadLine(`Say which points to spend. ${pointsOfGame(table)}`);
  const body = { reason: label, ...more };
  const character = characterFor(table, as);
  return more.on
    ? asking('spendInFight', { ...body, combatant: character }, fightOf(table).encounter.id)
    : asking('spendPoints', body, character);
}

export const BELONGING_VERBS: ChatVerb[] = [
  {
    names: ['award', 'reward'],
    topic: 'Game master',
    usage: ['award <names or party> <number> cp', 'award <number> cash to <name> for <reason>'],
    does: 'Gives points of any of the game’s kinds, or cash.',
    takes: 'someone',
    read: readAward,
  },
  {
    names: ['start adventure', 'end adventure'],
    topic: 'Game master',
    usage: ['start adventure <name>', 'end adventure <number> cp'],
    does: 'Starts or ends an adventure. At its end, each player character can get points and cash.',
    read({ verb, rest }, table) {
      if (verb.startsWith('start')) return asking('startAdventure', { name: rest || undefined });
      const { head, fields } = readClauses(rest, [pointsClause(table), cashClause]);
      return asking('endAdventure', { ...pointsIn(fields), name: head || undefined });
    },
  },
  {
    names: ['spend'],
    topic: 'Characters',
    usage: ['spend <number> cp on <reason>', 'spend <number> cp on initiative', 'spend fp on the round'],
    does: 'Spends points on something other than one roll.',
    read: readSpending,
  },
  {
    names: ['raise', 'improve', 'advance'],
    topic: 'Characters',
    usage: ['raise <skill or attribute>'],
    does: 'Pays points to raise it by one step.',
    takes: 'trait',
    read: naming('advanceCharacter', 'trait', 'Say what to raise.'),
  },
  {
    names: ['learn'],
    topic: 'Characters',
    usage: ['learn <power>'],
    does: 'Pays points to learn a power.',
    read: naming('learnPower', 'name', 'Say which power.'),
  },
  {
    names: ['use'],
    topic: 'Characters',
    usage: ['use <advantage or ability>'],
    does: 'Uses one of your character’s options. For one that goes on a roll, add "using <name>" to the roll.',
    read: naming('useOption', 'option', 'Say what to use.'),
  },
  {
    names: ['equip', 'wear'],
    topic: 'Characters',
    usage: ['equip <item>'],
    does: 'Wears an item, or takes it in hand. In a fight, "draw" a weapon.',
    takes: 'gear',
    read: naming('equipGear', 'gear', 'Say which item.'),
  },
  {
    names: ['unequip', 'stow'],
    topic: 'Characters',
    usage: ['unequip <item>'],
    does: 'Puts an item away.',
    takes: 'gear',
    read: naming('equipGear', 'gear', 'Say which item.', { equipped: false }),
  },
  {
    names: ['buy'],
    topic: 'Characters',
    usage: ['buy <item>', 'buy <number> <item>'],
    does: 'Buys from the game’s list.',
    takes: 'goods',
    read({ rest, label }, table) {
      const isListed = (name: string): boolean => findNamed(table.ruleset.gear, name) !== undefined;
      const { head, fields } = readClauses(rest, [asClause(table)], isListed);
      const body = { ...countedGear(needed(head, 'Say what to buy.'), isListed), label };
      return asking('buyGear', body, characterFor(table, fields.as));
    },
  },
  {
    names: ['give'],
    topic: 'Characters',
    usage: ['give <item> to <name>', 'give all <item> to <name>', 'give <number> cash to <name>'],
    does: 'Hands over something of your character’s. Points are given with "award".',
    takes: 'gear',
    read({ rest }, table) {
      const { head, fields } = readClauses(
        rest,
        [cashClause, targetClause(table, /to/), asClause(table)],
        isGear(table),
      );
      const to = referenceTo(table, needed(fields.target, 'Say who gets it.'));
      const [, all] = /^all (?:the |my )?(.+)$/i.exec(head) ?? [];
      // The route gives the whole stack unless it is told a number, and someone who types `give dagger` means one.
      const { gear, quantity = gear && 1 } = countedGear(head, isGear(table));
      const body = { ...(all ? { gear: all } : { gear, quantity }), cash: fields.cash, to };
      return asking('giveGift', body, characterFor(table, fields.as));
    },
  },
];
