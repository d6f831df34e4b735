import { accepted } from '../../../platform/problems/problem';
import { inChat } from '../../../rules/kernel/chat';
import { findNamed } from '../../../rules/kernel/names';
import { isGm } from '../../../rules/kernel/permission';
import { didYouMean } from '../../../rules/kernel/suggest';
import { checkMayCommand } from '../../../rules/sheets/ownership';
import type { Sheet } from '../../../rules/sheets/sheet';
import { viewCharacter } from '../../characters/show-character';
import { CLOSED_SHEET, shortList } from '../../characters/tell-character';
import type { ChatLinesView } from '../../dice/roll.view';
import { viewEncounter } from '../../encounters/show-encounter';
import { onlyClauses, nameClause, readClauses } from '../reading/clauses';
import { asking, type Intent, telling } from '../reading/intent';
import { inHelp, isAmong, leadingWords, unquoted, UnreadLine } from '../reading/line';
import { asClause, oneOfTwo } from '../reading/options';
import {
  actingSheet,
  adviceOnCharacter,
  characterFor,
  type ChatTable,
  choiceOf,
  fightOf,
  isSomeone,
  ownSheets,
  referenceTo,
} from '../reading/table';
import type { ChatVerb, VerbLine } from './verb';

/** These keep an answer within one message of a chat system. */
const MAX_LISTED = 24;
const MAX_PARTY_LINES = 12;
const LONGEST_TEMPLATE_NAME = 4;

const names = (items: readonly { readonly name: string }[]): string =>
  shortList(items, MAX_LISTED, ({ name }) => inChat(name));

const templatesOf = ({ ruleset }: ChatTable, kind: string) =>
  Object.values(ruleset.templates)
    .filter((template) => template.kind === kind)
    .sort((a, b) => (a.name < b.name ? -1 : 1));

/** Reads `Kestrel as explorer`, or `explorer Kestrel`. */
function readNewCharacter({ verb, rest }: VerbLine, table: ChatTable): Intent {
  const idOf = (typed: string): string | undefined =>
    findNamed(table.ruleset.templates, typed.replace(/^(an?|the) /i, ''));
  const clauses = [
    nameClause(/as|from/, 'template'),
    nameClause(/called|named/, 'name'),
    nameClause(/for/, 'owner'),
  ];
  const { head, fields } = readClauses(rest, clauses);
  const first = fields.template === undefined ? leadingWords(head, LONGEST_TEMPLATE_NAME, idOf) : undefined;
  const given = typeof fields.template === 'string' ? (idOf(fields.template) ?? fields.template) : undefined;
  const template = first?.meaning ?? given;
  const name = oneOfTwo(
    unquoted(first?.rest ?? head),
    typeof fields.name === 'string' ? fields.name : undefined,
  );
  const kind = verb.includes('npc') ? 'npc' : undefined;
  if (template === undefined) {
    const choices = templatesOf(table, kind ?? 'pc').map((one) => one.name);
    throw new UnreadLine(
      choices.length > 0 ? `Say which template: ${choiceOf(choices)}.` : 'This game has no templates.',
    );
  }
  if (idOf(template) === undefined) {
    const hint = didYouMean(
      template,
      Object.values(table.ruleset.templates).map((one) => one.name),
    );
    throw new UnreadLine(`There is no template "${template}".${hint || ' "templates" lists them.'}`);
  }
  if (name === '') throw new UnreadLine('Give the character a name.');
  return asking('createCharacter', { name, template, kind, owner: fields.owner });
}

async function choose({ verb, rest }: VerbLine, table: ChatTable): Promise<Intent> {
  const { actor } = table;
  const publicText = `${inChat(actor.name ?? 'Someone')} chooses a character.`;
  if (rest === '') {
    const [acting, own] = [actingSheet(table), ownSheets(table)];
    const others = own.length > 1 ? ` Yours are ${names(own)}.` : '';
    return telling(
      acting ? `You act as ${inChat(acting.name)}.${others}` : inHelp(adviceOnCharacter(table)),
      publicText,
    );
  }
  table.admit('checkCharacter');
  const typed = unquoted(rest);
  if (isAmong(typed, ['nobody', 'none']) && !isSomeone(table)(typed))
    return {
      ...telling('You have no chosen character now.', publicText),
      change: (profile) => ({ ...profile, character: null }),
    };
  if (verb === 'as' && !isSomeone(table)(typed))
    throw new UnreadLine(`"${typed}" does not start with a character that you can play.`);
  const sheet = await table.read(referenceTo(table, typed));
  accepted(checkMayCommand(actor, sheet));
  const text = `${inChat(actor.name ?? 'Someone')} now plays ${inChat(sheet.name)}.`;
  return {
    ...telling(text, sheet.open && !isGm(actor) ? text : publicText),
    change: (profile) => ({ ...profile, character: sheet.id }),
  };
}

function tellSheet({ ruleset }: ChatTable, sheet: Sheet): ChatLinesView {
  const view = viewCharacter(ruleset, sheet);
  const rated = (traits: readonly { name: string; rating: string }[]): string =>
    names(traits.map(({ name, rating }) => ({ name: `${name} ${rating}` })));
  const parts = {
    Attributes: rated(view.attributes),
    Skills: rated([...view.skills, ...view.specializations]),
    Gear: names(view.gear),
    Options: names(view.options),
    Powers: names(view.powers),
  };
  const lines = Object.entries(parts).flatMap(([title, list]) => (list ? `${title}: ${list}.` : []));
  const text = [view.text, ...lines].join('\n');
  return { text, publicText: sheet.open ? text : CLOSED_SHEET };
}

async function tellParty(table: ChatTable): Promise<Intent> {
  const party = await table.party();
  const linesOf = (sheets: readonly Sheet[], ifNone: string): string => {
    const lines = sheets.slice(0, MAX_PARTY_LINES).map((sheet) => viewCharacter(table.ruleset, sheet).text);
    const others = sheets.slice(MAX_PARTY_LINES);
    return [...lines, ...(others.length > 0 ? [`Also: ${names(others)}.`] : [])].join('\n') || ifNone;
  };
  return telling(
    linesOf(party, inHelp('You can see no player character. "new <name> as <template>" makes one.')),
    linesOf(
      party.filter(({ open }) => open),
      'No player character’s sheet is open to the table.',
    ),
  );
}

function tellFightState(table: ChatTable): ChatLinesView {
  const { scene, encounter } = fightOf(table);
  return viewEncounter(table.actor, scene, encounter, false);
}

async function sheetAskedFor(table: ChatTable, rest: string): Promise<Sheet> {
  const { head, fields } = readClauses(rest, [asClause(table)], isSomeone(table));
  return table.read(characterFor(table, oneOfTwo(head, fields.as)));
}

async function tellStatus({ rest }: VerbLine, table: ChatTable): Promise<Intent> {
  if (rest !== '') return { lines: viewCharacter(table.ruleset, await sheetAskedFor(table, rest)) };
  const acting = actingSheet(table);
  const own = acting && viewCharacter(table.ruleset, acting);
  if (!table.fight) return own && !isGm(table.actor) ? { lines: own } : tellParty(table);
  const { text, publicText } = tellFightState(table);
  return telling(own ? `${text}\n${own.text}` : text, publicText);
}

export const CHARACTER_VERBS: ChatVerb[] = [
  {
    names: ['new', 'create', 'make', 'new character', 'create character', 'npc', 'new npc', 'create npc'],
    topic: 'Characters',
    usage: ['new <name> as <template>', 'new <name> as <template> for <member>', 'npc <name> as <template>'],
    does: 'Makes a character from one of the game’s "templates".',
    takes: 'template',
    read: readNewCharacter,
  },
  {
    names: ['templates'],
    topic: 'Characters',
    usage: ['templates'],
    does: 'Lists the game’s ready-made characters and foes.',
    read({ rest }, table) {
      onlyClauses(rest, []);
      const [players, foes] = [names(templatesOf(table, 'pc')), names(templatesOf(table, 'npc'))];
      const lines = [players && `For players: ${players}.`, foes && `Foes: ${foes}.`];
      return telling(lines.filter(Boolean).join('\n') || 'This game has no templates.');
    },
  },
  {
    names: ['play', 'play as', 'as', 'character', 'whoami'],
    topic: 'Characters',
    usage: ['play <name>', 'play nobody', 'as <name>: <roll or command>'],
    does: 'Chooses the character that your lines are for. With only one, you need not. The choice is not in the log.',
    takes: 'someone',
    read: choose,
  },
  {
    names: ['status', 'turn'],
    topic: 'Characters',
    usage: ['status', 'status <name>'],
    does: 'Says how the fight stands, and how your character is.',
    takes: 'someone',
    read: tellStatus,
  },
  {
    names: ['sheet', 'skills', 'gear', 'inventory'],
    topic: 'Characters',
    usage: ['sheet', 'sheet <name>'],
    does: 'Shows a character’s ratings, gear and powers.',
    takes: 'someone',
    read: async ({ rest }, table) => ({ lines: tellSheet(table, await sheetAskedFor(table, rest)) }),
  },
  {
    names: ['open sheet', 'close sheet'],
    topic: 'Characters',
    usage: ['open sheet', 'close sheet', 'open sheet <name>'],
    does: 'Lets the whole table read a sheet, or stops that. A new sheet is closed. An open sheet gets a button for every weapon and power.',
    takes: 'someone',
    read: async ({ verb, rest }, table) =>
      asking('updateCharacter', { open: verb === 'open sheet' }, (await sheetAskedFor(table, rest)).id),
  },
  {
    names: ['party', 'characters'],
    topic: 'Characters',
    usage: ['party'],
    does: 'Says how each player character is.',
    read({ rest }, table) {
      onlyClauses(rest, []);
      return tellParty(table);
    },
  },
  {
    names: ['moves'],
    topic: 'Fights',
    usage: ['moves'],
    does: 'Lists what you can do now. Type any of them.',
    read({ rest }, table) {
      onlyClauses(rest, []);
      const { text, publicText } = tellFightState(table);
      const offered = shortList(fightOf(table).offers, 2 * MAX_LISTED, (offer) => `“${offer.text}”`);
      return telling(
        `${text}\n${offered ? `You can type: ${offered}.` : 'You have no move now.'}`,
        publicText,
      );
    },
  },
];
