import { missing } from '../../../platform/problems/problem';
import { traitNamed } from '../../../rules/sheets/find-trait';
import type { Trait } from '../../../rules/sheets/traits';
import { nobodyIn } from '../../catalog/nobody';
import {
  type Clause,
  type LineFields,
  listedClause,
  needed,
  onlyClauses,
  readClauses,
  wordClause,
} from '../reading/clauses';
import { asking, type Intent } from '../reading/intent';
import { CHAT_LIMITS, leadingWords, UnreadLine } from '../reading/line';
import {
  actionsClause,
  asClause,
  difficultyClause,
  facesClause,
  isDice,
  modifierClause,
  secrecyClauses,
  stakeClauses,
  startsAsDice,
} from '../reading/options';
import { characterFor, type ChatTable, fightOf, isSomeone, referenceTo, sheetInUse } from '../reading/table';
import { readAttack } from './attacks';
import type { ChatVerb, VerbLine } from './verb';

/** Whether the game, or a sheet that the line could be for, has a trait of this name. */
function isTrait(table: ChatTable, typed: string): boolean {
  const sheets = [nobodyIn(table.ruleset), sheetInUse(table, undefined) ?? [], table.sheets].flat();
  // Any words after a colon make a specialization, so only one that was learned may hold a keyword.
  const isKnown = (trait: Trait | undefined): boolean =>
    trait !== undefined && (trait.kind !== 'specialization' || trait.learned);
  return sheets.some((sheet) => isKnown(traitNamed(table.ruleset, sheet, typed)));
}

/** Puts a line's spaces where clauses expect them: none in `4D + 2`, and one in `dodge+1D`. */
const respaced = (text: string): string =>
  startsAsDice(text)
    ? text.replace(/^[\dd]+(?: ?[+-] ?\d+(?:d\d*)?)*(?= |$)/i, (sum) => sum.replaceAll(' ', ''))
    : text.replace(/^([\p{L} ]*\p{L})([+-]\d)/u, '$1 $2');

export const startsAsRoll = (table: ChatTable, text: string): boolean =>
  startsAsDice(text) ||
  leadingWords(
    respaced(text),
    CHAT_LIMITS.nameWords,
    (words) => isTrait(table, words.replace(/:.*/, '')) || undefined,
  ) !== undefined;

const situationClause = ({ ruleset }: ChatTable): Clause =>
  listedClause(ruleset.situations, (id) => ({ situations: [id] }));

interface Question {
  /** Either `dice`, or a `character` and a `trait`, with what is staked on them. */
  readonly side: LineFields;
  readonly difficulty: string | undefined;
  /** The other side of a contest. */
  readonly rival: LineFields | undefined;
  readonly visibility: unknown;
}

/** Reads `4D+2 vs moderate` or `dodge vs 15 fp`, for rolling it or for its odds. */
function readQuestion(table: ChatTable, text: string): Question {
  const bySheet = !startsAsDice(text);
  const clauses = [
    ...[difficultyClause(table), actionsClause, facesClause, ...stakeClauses(table), ...secrecyClauses],
    ...(bySheet ? [asClause(table), situationClause(table)] : []),
  ];
  const { head, fields } = readClauses(respaced(text), clauses, (name) => bySheet && isTrait(table, name));
  const { as, difficulty, visibility, ...stakes } = fields;
  const what = needed(head, 'Say what to roll.');
  const rolled = bySheet ? { trait: what, character: characterFor(table, as) } : { dice: what };
  const rival = difficulty === undefined ? undefined : rivalIn(table, difficulty);
  return {
    side: { ...rolled, ...stakes },
    difficulty: rival ? undefined : difficulty,
    rival,
    visibility: visibility ?? (bySheet && isKeptSecret(table, as) ? 'private' : undefined),
  };
}

/** A combatant whose dice are hidden in the fight rolls its checks in secret too. */
function isKeptSecret(table: ChatTable, as: string | undefined): boolean {
  const id = sheetInUse(table, as)?.id;
  return (
    table.fight?.encounter.combatants.some((one) => one.id === id && (one.secret || one.unseen)) ?? false
  );
}

/** Reads `3D` or `Bandit's search` after a `vs`. */
function rivalIn(table: ChatTable, text: string): LineFields | undefined {
  if (isDice(text)) return { dice: text };
  const found = leadingWords(text, CHAT_LIMITS.nameWords, (words) =>
    [words, words.replace(/['’]s$/, '')].find(isSomeone(table)),
  );
  if (!found) return undefined;
  const trait = needed(found.rest, `Say what ${found.meaning} rolls.`);
  return { character: referenceTo(table, found.meaning), trait };
}

export function readRoll(
  table: ChatTable,
  { rest, label }: Omit<VerbLine, 'verb'>,
  audience?: string,
): Intent {
  const { side, difficulty, rival, visibility = audience } = readQuestion(table, rest);
  if (rival) {
    const named = (party: LineFields, name: string | null) =>
      party.dice && name ? { ...party, name } : party;
    const parties = { first: named(side, table.actor.name), second: named(rival, 'The opposition') };
    return asking('contest', { ...parties, visibility, label });
  }
  const { character, ...roll } = side;
  const body = { ...roll, difficulty, visibility, label };
  if (typeof character === 'string') return asking('checkCharacter', body, character);
  return asking(difficulty === undefined ? 'roll' : 'check', body);
}

function readOdds({ rest, label }: VerbLine, table: ChatTable): Intent {
  const [, attack] = /^(?:of |to )?(?:attack|hit)\b ?(.*)$/i.exec(rest) ?? [];
  if (attack !== undefined)
    return asking('attackOdds', readAttack(table, attack), fightOf(table).encounter.id);
  const { side, difficulty, rival } = readQuestion(table, rest.replace(/^(of|for) /i, ''));
  if (!rival) return asking('odds', { ...side, difficulty, label });
  const party = (place: string, { dice, ...more }: LineFields) =>
    dice === undefined ? { [`${place}Sheet`]: more } : { [place]: dice, [`${place}Options`]: more };
  return asking('contestOdds', { ...party('first', side), ...party('second', rival) });
}

async function lastRollOf(table: ChatTable): Promise<string> {
  const [last] = await table.rolls(table.actor.id);
  if (!last) throw missing('no-such-roll', 'You have not rolled yet.');
  return last.id;
}

export const DICE_VERBS: ChatVerb[] = [
  {
    names: ['roll', 'r', 'check', 'test'],
    topic: 'Dice',
    usage: [
      'roll <dice or skill> vs <difficulty>',
      'roll <dice or skill> vs <dice>',
      'roll <skill> vs <name> <skill>',
    ],
    does: 'Rolls, with or without a "vs", and with or without the word "roll". You can add "2 cp", "fp", "+1D", "2 actions", "secret", "blind", "as <name>", real dice as "faces 6 3 2", and a label after a "#".',
    takes: 'trait',
    read: (line, table) => readRoll(table, line),
  },
  {
    names: ['secret', 'secret roll', 'private', 'private roll', 'gmroll', 'whisper'],
    topic: 'Dice',
    usage: ['secret <roll>'],
    does: 'Rolls so that only you and the game master see the result.',
    takes: 'trait',
    read: (line, table) => readRoll(table, line, 'private'),
  },
  {
    names: ['blind', 'blind roll'],
    topic: 'Dice',
    usage: ['blind <roll>'],
    does: 'Rolls so that only the game master sees the result.',
    takes: 'trait',
    read: (line, table) => readRoll(table, { ...line, rest: `${line.rest} blind` }),
  },
  {
    names: ['odds', 'chance', 'chances'],
    topic: 'Dice',
    usage: ['odds <dice or skill> vs <difficulty>', 'odds attack <foe>'],
    does: 'Gives the exact chance, and rolls nothing.',
    takes: 'trait',
    read: readOdds,
  },
  {
    names: ['boost'],
    topic: 'Dice',
    usage: ['boost', 'boost <points>'],
    does: 'Buys more dice for your last roll.',
    async read({ rest }, table) {
      const { characterPoints = 1 } = onlyClauses(rest, [
        wordClause(/\+?(\d+)(?: ?cp)?/, (count) => ({ characterPoints: Number(count) })),
      ]);
      return asking('amendRoll', { characterPoints }, await lastRollOf(table));
    },
  },
  {
    names: ['reroll'],
    topic: 'Dice',
    usage: ['reroll'],
    does: 'Spends luck to throw your last roll again, in a game that has it.',
    read: async ({ rest }, table) =>
      asking('amendRoll', { ...onlyClauses(rest, []), reroll: true }, await lastRollOf(table)),
  },
  {
    names: ['group', 'everyone', 'group check'],
    topic: 'Game master',
    usage: ['group <skill> vs <difficulty>'],
    does: 'Rolls one check for every player character.',
    takes: 'trait',
    read({ rest, label }, table) {
      const clauses = [difficultyClause(table), modifierClause, situationClause(table), ...secrecyClauses];
      const { head, fields } = readClauses(rest.replace(/^rolls? /i, ''), clauses, (name) =>
        isTrait(table, name),
      );
      return asking('groupCheck', { trait: needed(head, 'Say what they roll.'), ...fields, label });
    },
  },
  {
    names: ['reveal'],
    topic: 'Game master',
    usage: ['reveal'],
    does: 'Opens the latest secret roll to the table.',
    async read({ rest }, table) {
      table.admit('revealRoll');
      onlyClauses(rest, []);
      const secret = (await table.rolls()).find(({ visibility }) => visibility !== 'public');
      if (!secret) throw new UnreadLine('None of the latest rolls is secret.');
      return asking('revealRoll', {}, secret.id);
    },
  },
];
