import { signed } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import { trackOf } from '../../../rulesets/wound-track';
import type { Description } from '../../creation/description';
import { hitPoints, maxPoints, scaleOf, statOf } from '../../derived';
import { levelOf } from '../../health';
import { tellCash } from '../../money/cash';
import type { OptionDescription } from '../../options/read';
import { pointsOf } from '../../points';
import type { NewSheet } from '../../sheet';
import { escaped, escapedItem, escapedMarkdown, withoutOrnaments } from '../text/marks';
import { maybeSkill, SKILL_MARK, skillsMeant } from '../text/skill-names';
import { staticText } from '../text/static-line';
import { keywordsFor, labelOf, pluralOf, TEXT_ONLY, WRITTEN_LISTS } from '../text/vocabulary';
import { isMereText } from './mere-text';
import { portableDescription } from './character-file';
import { gearText } from './gear-text';

type Field = readonly [label: string, value: string | number | null | undefined | false];

/** How a layout sets the parts that both have. */
interface Layout {
  title(label: string, name: string): string;
  attribute(rated: string): string;
  field(label: string, value: string): string;
  readonly paragraphs: string;
}

const PLAIN: Layout = {
  title: (label, name) => `${label}: ${name}`,
  attribute: (rated) => rated,
  field: (label, value) => `${label}: ${value}`,
  paragraphs: '\n',
};

const MARKDOWN: Layout = {
  // A heading's ornaments are not read as part of a name.
  title: (label, name) => (withoutOrnaments(name) === name ? `## ${name}` : `## ${label}: ${name}`),
  attribute: (rated) => `- **${rated}**`,
  field: (label, value) => `**${label}:** ${value}`,
  paragraphs: '\n\n',
};

export const statBlock = (ruleset: Ruleset, sheet: NewSheet): string => written(ruleset, sheet, PLAIN);
export const markdown = (ruleset: Ruleset, sheet: NewSheet): string => written(ruleset, sheet, MARKDOWN);

const PUNCTUATION = ',;:.()';

function written(ruleset: Ruleset, sheet: NewSheet, layout: Layout): string {
  const character = portableDescription(ruleset, sheet);
  const label = (id: Parameters<typeof labelOf>[1]): string => labelOf(ruleset, id);
  const fields = (list: readonly Field[]): string[] =>
    list.flatMap(([label, value]) => (value || value === 0 ? layout.field(label, `${value}`) : []));
  const word = (field: 'species' | 'vocation' | 'funds'): Field => [
    label(field),
    escaped(character[field] ?? '', ':.'),
  ];
  const items = (list: readonly string[]): string =>
    list.map((item) => escapedItem(item, beginsWithLabel(ruleset, item) ? ';:' : ';')).join('; ');
  const gear = sheet.gear.map((item) => gearText(ruleset, sheet, item));
  const notes = (character.notes ?? '')
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line) =>
      `> ${layout === MARKDOWN ? escapedMarkdown(line) : line.replaceAll('\\', '\\\\')}`.replace(/^> $/, '>'),
    );

  const paragraphs = [
    layout.title(label('name'), escaped(sheet.name, ':').replace(/[.,;]$/, '\\$&')),
    ...fields([[label('kind'), sheet.kind === 'pc' && 'pc'], word('species'), word('vocation')]),
    traitLines(ruleset, character, layout).join('\n'),
    fields(numbersOf(ruleset, sheet, character)).join('. ') + '.',
    ...fields([
      [label('wound'), levelOf(ruleset, sheet).rank > 0 && escaped(levelOf(ruleset, sheet).name)],
      word('funds'),
      [label('cash'), sheet.cash !== undefined && escaped(tellCash(ruleset, sheet.cash))],
      ...WRITTEN_LISTS.map((list): Field => {
        const text = items(sheet[list]);
        return [isMereText(ruleset, sheet, list, text) ? label(list) : `${label(list)} ${TEXT_ONLY}`, text];
      }),
      [label('personality'), items(sheet.personality)],
      [label('options'), character.options?.map(optionText).join('; ')],
      [label('powers'), character.powers?.map(({ name }) => escaped(name, PUNCTUATION)).join('; ')],
      [label('equipment'), gear.join('; ')],
      [label('static'), staticText(ruleset, { ...sheet, effects: [] })],
    ]),
    ...(character.notes ? [[layout.field(label('notes'), '').trim(), ...notes].join('\n')] : []),
  ];
  return `${paragraphs.join(layout.paragraphs)}\n`;
}

/** `Skill Bonus: nimble (R2, dodge, sneak, jumping)` */
function optionText({ name, detail, rank = 1, traits = [], used }: OptionDescription): string {
  const plain = (words: string): string => escaped(words, PUNCTUATION);
  const beside = [...traits.map(plain), ...(used ? [`used ${used}`] : [])];
  const aside = rank > 1 || beside.length > 0 ? ` (${[`R${rank}`, ...beside].join(', ')})` : '';
  return plain(detail === undefined ? name : `${name}: ${detail}`) + aside;
}

const beginsWithLabel = (ruleset: Ruleset, item: string): boolean =>
  keywordsFor(ruleset, item.replace(/ ?:[^]*/, '')).length > 0;

/** A skill's name, with a mark if the reader would take it for something else. */
export function skillText(ruleset: Ruleset, typed: string): string {
  const name = escaped(typed, PUNCTUATION);
  const meanings = keywordsFor(ruleset, typed);
  const isPlain =
    meanings.length > 0
      ? meanings.some(({ is }) => is === 'skill')
      : maybeSkill(ruleset, typed) && skillsMeant(ruleset, typed).length === 0;
  return isPlain ? name : `${name} ${SKILL_MARK}`;
}

function traitLines(
  ruleset: Ruleset,
  { attributes = [], skills = [], specializations = [] }: Description,
  layout: Layout,
): string[] {
  const name = (typed: string): string => escaped(typed, PUNCTUATION);
  return attributes.map((attribute) => {
    const under = (trait: { attribute?: string }): boolean => trait.attribute === attribute.name;
    return [
      layout.attribute(`${escaped(attribute.name)} ${attribute.rating}`),
      ...skills.filter(under).map((skill) => `${skillText(ruleset, skill.name)} ${skill.rating}`),
      ...specializations
        .filter(under)
        .map((one) => `${skillText(ruleset, one.skill)}: ${name(one.name)} ${one.rating}`),
    ].join(', ');
  });
}

const titled = (words: string): string =>
  escaped(words).replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
const outOf = (now: number, most: number | undefined): string =>
  most === undefined || most === now ? `${now}` : `${now}/${most}`;

function numbersOf(ruleset: Ruleset, sheet: NewSheet, { strengthDamage }: Description): Field[] {
  const most = statOf(ruleset, sheet, 'hitPoints');
  const scale = scaleOf(ruleset, { ...sheet, gear: [], effects: [] });
  const points = Object.entries(ruleset.points).map(([kind, point]): Field => {
    const bought = kind === 'luck' || kind === 'magic' ? statOf(ruleset, sheet, kind) : undefined;
    const full = pointsOf(sheet, kind) === maxPoints(ruleset, sheet, kind);
    return [titled(pluralOf(point)), full ? bought : outOf(pointsOf(sheet, kind), bought)];
  });
  return [
    [labelOf(ruleset, 'move'), sheet.stats.move],
    [labelOf(ruleset, 'defense'), sheet.stats.defense],
    [labelOf(ruleset, 'strengthDamage'), strengthDamage],
    [
      labelOf(ruleset, 'scale'),
      (scale !== 0 || sheet.scale !== 0) &&
        (ruleset.combat.options.scaleInDice ? `${signed(scale)}D` : scale),
    ],
    ...points,
    [
      labelOf(
        ruleset,
        'hitPoints',
        trackOf(ruleset, sheet).injury.kind === 'hit-points' ? 'Hit Points' : undefined,
      ),
      most !== undefined && outOf(hitPoints(ruleset, sheet) ?? most, most),
    ],
    [labelOf(ruleset, 'woundLevels'), sheet.woundLevels],
  ];
}

/** Each label of the stat block with its value, in order. The name, the traits and the notes are not among them. */
export function labelledFields(ruleset: Ruleset, sheet: NewSheet): [label: string, value: string][] {
  const fields: [string, string][] = [];
  written(ruleset, sheet, { ...PLAIN, field: (label, value) => (fields.push([label, value]), '') });
  return fields.filter(([, value]) => value !== '');
}
