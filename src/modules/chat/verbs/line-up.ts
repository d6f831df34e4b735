import { accepted, Problem } from '../../../platform/problems/problem';
import { ENEMIES, PARTY } from '../../../rules/combat/state/encounter';
import { findListed } from '../../../rules/kernel/names';
import { isRefusal } from '../../../rules/kernel/refusal';
import { didYouMean } from '../../../rules/kernel/suggest';
import { findCharacter } from '../../../rules/sheets/find-character';
import type { Sheet } from '../../../rules/sheets/sheet';
import { type LineFields, needed, onlyClauses, readClauses, wordClause } from '../reading/clauses';
import { asking, type ChatRequest, type Intent } from '../reading/intent';
import { CHAT_LIMITS, isAmong, namesIn, unquoted, UnreadLine } from '../reading/line';
import { type ChatTable, fightOf, isSomeone, referenceTo } from '../reading/table';
import type { ChatVerb, VerbLine } from './verb';

/** Marks the sheet that a template's foes are copied from. It never fights itself, so it stays unhurt. */
const STOCK = 'template:';

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const COUNT = new RegExp(`^(?:(\\d+) ?[x×]? |(an?|${NUMBERS.join('|')}) )`, 'i');
const PLURALS = [
  [/s$/i, ''],
  [/es$/i, ''],
  [/ves$/i, 'f'],
  [/ies$/i, 'y'],
  [/men$/i, 'man'],
] as const;

const MARKS = [
  wordClause(/secret/, () => ({ secret: true })),
  wordClause(/unseen|hidden/, () => ({ unseen: true })),
  wordClause(/together/, () => ({ together: true })),
  wordClause(/all(?:y|ies|ied)/, () => ({ side: PARTY })),
  wordClause(/[x×] ?(\d+)/, (count) => ({ count: Number(count) })),
];

/** Collects the entrants of a line, and the sheets that must be made for them first. */
class LineUpReader {
  readonly before = new Map<string, ChatRequest>();

  constructor(private readonly table: ChatTable) {}

  async entrants(list: string, side?: string): Promise<{ character: string }[]> {
    const groups = isSomeone(this.table)(list) ? [list] : namesIn(list);
    if (groups.length > CHAT_LIMITS.group)
      throw new UnreadLine(`A line may name ${CHAT_LIMITS.group} groups.`);
    const entrants = [];
    for (const group of groups) {
      if (isAmong(group, [PARTY, 'the party'])) entrants.push(...(await this.party()));
      else entrants.push({ side, ...(await this.entrant(group)) });
    }
    return entrants;
  }

  async party(): Promise<{ character: string }[]> {
    return (await this.table.party()).map(({ id }) => ({ character: id }));
  }

  /** Reads `3 goblins`, `goblin x3`, `a hidden ogre` or `Baron secret`. */
  private async entrant(group: string): Promise<LineFields & { character: string }> {
    const whole = await this.sheetNamed(unquoted(group));
    if (whole && !isStock(whole)) return { character: whole.id };

    const [start = '', digits, word] = COUNT.exec(group) ?? [];
    const count = word ? Math.max(1, NUMBERS.indexOf(word.toLowerCase()) + 1) : digits && Number(digits);
    const reordered = group
      .slice(start.length)
      .replace(/^(?:the )?((?:(?:secret|unseen|hidden|allied) )*)(.*)$/i, '$2 $1');
    const { head, fields } = readClauses(reordered, MARKS);
    const name = needed(head, `Say who is meant by "${group}".`);
    if (count !== undefined && fields.count !== undefined)
      throw new UnreadLine(`"${group}" says twice how many there are.`);
    return { count, ...fields, ...(await this.source(name)) };
  }

  /** A character of the campaign comes before a template of the same name. */
  private async source(name: string): Promise<{ character: string; copy?: true }> {
    const { templates } = this.table.ruleset;
    for (const spelling of new Set([name, ...PLURALS.map(([plural, one]) => name.replace(plural, one))])) {
      const sheet = await this.sheetNamed(spelling);
      if (sheet) return { character: sheet.id, copy: isStock(sheet) || undefined };
      const template = findListed(templates, spelling);
      if (!template) continue;
      const externalId = STOCK + template.id;
      const body = { name: template.name, template: template.id, kind: 'npc', externalId };
      if (!(await this.sheetNamed(externalId)))
        this.before.set(externalId, { operation: 'createCharacter', body });
      return { character: externalId, copy: true };
    }
    const known = [...(await this.table.candidates(name)).values(), ...Object.values(templates)];
    const names = known.map((one) => one.name);
    const hint = didYouMean(name, names) || didYouMean(name.replace(/s$/i, ''), names);
    throw new UnreadLine(
      `No character or template is called "${name}".${hint || ' "templates" lists the game’s.'}`,
    );
  }

  private async sheetNamed(typed: string): Promise<Sheet | undefined> {
    const found = findCharacter(
      { characters: await this.table.candidates(typed), actor: this.table.actor },
      typed,
    );
    return isRefusal(found) && found.kind === 'not-found' ? undefined : accepted(found);
  }
}

const isStock = ({ externalId }: Sheet): boolean => externalId?.startsWith(STOCK) ?? false;

async function openFight({ rest, label }: VerbLine, table: ChatTable): Promise<Intent> {
  table.admit('createEncounter');
  if (table.isUndecided) fightOf(table);
  if (table.fight && !table.fight.encounter.draft)
    throw new Problem(
      409,
      'fight-under-way',
      'There is a fight already. Bring more in with "add <foes>", or close it with "end fight".',
    );

  const [, friends, foes = rest] = /^(?:(.+?) )?(?:vs\.?|versus|against) (.+)$/i.exec(rest) ?? [];
  const reader = new LineUpReader(table);
  const enemies = await reader.entrants(needed(foes, 'Say whom the party fights.'), friends && ENEMIES);
  const party = friends
    ? await reader.entrants(friends, PARTY)
    : (await reader.party()).filter(({ character }) => enemies.every((one) => one.character !== character));
  return {
    ...asking('createEncounter', { name: label, combatants: [...party, ...enemies] }),
    before: reader.before,
  };
}

async function addToFight({ rest }: VerbLine, table: ChatTable): Promise<Intent> {
  table.admit('joinEncounter');
  const { encounter } = fightOf(table);
  const reader = new LineUpReader(table);
  const [entrant, another] = await reader.entrants(rest);
  if (!entrant || another) throw new UnreadLine('Name one character, or one kind of foe.');
  return { ...asking('joinEncounter', entrant, encounter.id), before: reader.before };
}

const whoIn = (table: ChatTable, rest: string): string =>
  referenceTo(table, unquoted(needed(rest, 'Say who.')));

export const LINE_UP_VERBS: ChatVerb[] = [
  {
    names: ['fight', 'new fight', 'open fight', 'encounter'],
    topic: 'Game master',
    usage: ['fight <foes>', 'fight <friends> vs <foes> # <name>'],
    does: 'Lines up the living player characters against characters or templates, such as "2 <template> and <name>". A foe may be "secret", which hides its dice, or "unseen". Then "start" begins the fight. Foes from a template are numbered copies of one sheet, which is made on first use with the external id "template:<id>".',
    takes: 'template',
    read: openFight,
  },
  {
    names: ['start', 'start fight', 'start the fight', 'begin', 'initiative', 'roll initiative'],
    topic: 'Game master',
    usage: ['start', 'start <names in order>', 'start surprised <side or names>'],
    does: 'Starts the fight.',
    read({ rest }, table) {
      const [, order = '', surprised] = /^(.*?)(?:,? ?\bsurprised? (.+))?$/i.exec(rest) ?? [];
      const named = (list: string): string[] =>
        namesIn(list).map((name) => referenceTo(table, unquoted(name)));
      const body = { order: order ? named(order) : undefined, surprised: surprised && named(surprised) };
      return asking('startEncounter', body, fightOf(table).encounter.id);
    },
  },
  {
    names: ['add', 'join'],
    topic: 'Game master',
    usage: ['add <character or foes>'],
    does: 'Brings someone into the fight. With "ally" they are on the party’s side.',
    takes: 'template',
    read: addToFight,
  },
  {
    names: ['remove', 'leave'],
    topic: 'Game master',
    usage: ['remove <name>'],
    does: 'Takes someone out of the fight.',
    takes: 'combatant',
    read: ({ rest }, table) =>
      asking('leaveEncounter', { combatant: whoIn(table, rest) }, fightOf(table).encounter.id),
  },
  {
    names: ['unhide'],
    topic: 'Game master',
    usage: ['unhide <name>'],
    does: 'Lets the players see someone who was unseen.',
    takes: 'combatant',
    read: ({ rest, label = 'Comes into view' }, table) =>
      asking(
        'adjust',
        { combatant: whoIn(table, rest), unseen: false, reason: label },
        fightOf(table).encounter.id,
      ),
  },
  {
    names: ['undo'],
    topic: 'Game master',
    usage: ['undo'],
    does: 'Takes back the last command of the fight.',
    read: ({ rest }, table) => asking('undo', onlyClauses(rest, []), fightOf(table).encounter.id),
  },
  {
    names: ['end fight', 'end the fight', 'end encounter', 'end combat'],
    topic: 'Game master',
    usage: ['end fight', 'end fight tidy'],
    does: 'Ends the fight, which cannot be undone. With "tidy", the numbered copies of foes are deleted.',
    read: ({ rest }, table) =>
      asking(
        'endEncounter',
        onlyClauses(rest, [wordClause(/tidy/, () => ({ removeCopies: true }))]),
        fightOf(table).encounter.id,
      ),
  },
];
