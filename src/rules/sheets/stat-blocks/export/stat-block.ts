import type { Ruleset } from '../../../rulesets/ruleset';
import { trackOf } from '../../../rulesets/wound-track';
import type { Description } from '../../creation/description';
import { hitPoints, maxPoints, statOf } from '../../derived';
import { levelOf } from '../../health';
import type { OptionDescription } from '../../options/read';
import { pointsOf } from '../../points';
import type { NewSheet } from '../../sheet';
import { escaped, escapedItem } from '../text/marks';
import { NUMBER_LABELS, pluralOf, TEXT_LABELS } from '../text/vocabulary';
import { portableDescription } from './character-file';
import { gearText } from './gear-text';

type Field = readonly [label: string, value: string | number | null | undefined | false];

/** How a layout sets the parts that both have. */
interface Layout {
  title(name: string): string;
  attribute(rated: string): string;
  field(label: string, value: string): string;
  readonly paragraphs: string;
}

const PLAIN: Layout = {
  title: (name) => `Name: ${name}`,
  attribute: (rated) => rated,
  field: (label, value) => `${label}: ${value}`,
  paragraphs: '\n',
};

const MARKDOWN: Layout = {
  title: (name) => `## ${name}`,
  attribute: (rated) => `- **${rated}**`,
  field: (label, value) => `**${label}:** ${value}`,
  paragraphs: '\n\n',
};

export const statBlock = (ruleset: Ruleset, sheet: NewSheet): string => written(ruleset, sheet, PLAIN);
export const markdown = (ruleset: Ruleset, sheet: NewSheet): string => written(ruleset, sheet, MARKDOWN);

const PUNCTUATION = ',;:.()';
const LISTS = ['advantages', 'disadvantages', 'specialAbilities', 'personality'] as const;

function written(ruleset: Ruleset, sheet: NewSheet, layout: Layout): string {
  const character = portableDescription(ruleset, sheet);
  const fields = (list: readonly Field[]): string[] =>
    list.flatMap(([label, value]) => (value || value === 0 ? layout.field(label, `${value}`) : []));
  const word = (field: 'species' | 'vocation' | 'funds'): Field => [
    TEXT_LABELS[field][0],
    escaped(character[field] ?? '', ':.'),
  ];
  const gear = sheet.gear.map((item) => gearText(ruleset, sheet, item));
  const notes = sheet.notes
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line) =>
      `> ${layout === MARKDOWN ? escapedNote(line) : line.replaceAll('\\', '\\\\')}`.replace(/^> $/, '>'),
    );

  const paragraphs = [
    layout.title(escaped(sheet.name, ':').replace(/[.,;]$/, '\\$&')),
    ...fields([[TEXT_LABELS.kind[0], sheet.kind === 'pc' && 'pc'], word('species'), word('vocation')]),
    traitLines(character, layout).join('\n'),
    fields(numbersOf(ruleset, sheet, character)).join('. ') + '.',
    ...fields([
      [TEXT_LABELS.wound[0], levelOf(ruleset, sheet).rank > 0 && escaped(levelOf(ruleset, sheet).name)],
      word('funds'),
      ...LISTS.map((list): Field => [
        TEXT_LABELS[list][0],
        sheet[list].map((item) => escapedItem(item, ';')).join('; '),
      ]),
      [TEXT_LABELS.options[0], character.options?.map(optionText).join('; ')],
      [TEXT_LABELS.powers[0], character.powers?.map(({ name }) => escaped(name, PUNCTUATION)).join('; ')],
      [TEXT_LABELS.gear[0], gear.join('; ')],
    ]),
    ...(sheet.notes ? [[layout.field(TEXT_LABELS.notes[0], '').trim(), ...notes].join('\n')] : []),
  ];
  return `${paragraphs.join(layout.paragraphs)}\n`;
}

/** `Skill Bonus: nimble (R2, dodge, sneak, jumping)` */
function optionText({ name, detail, rank = 1, traits = [] }: OptionDescription): string {
  const plain = (words: string): string => escaped(words, PUNCTUATION);
  const aside = rank > 1 || traits.length > 0 ? ` (${[`R${rank}`, ...traits.map(plain)].join(', ')})` : '';
  return plain(detail === undefined ? name : `${name}: ${detail}`) + aside;
}

const escapedNote = (line: string): string => line.replace(/[\\*_`[\]<>|#~&]/g, '\\$&');

function traitLines(
  { attributes = [], skills = [], specializations = [] }: Description,
  layout: Layout,
): string[] {
  const name = (typed: string): string => escaped(typed, PUNCTUATION);
  return attributes.map((attribute) => {
    const under = (trait: { attribute?: string }): boolean => trait.attribute === attribute.name;
    return [
      layout.attribute(`${escaped(attribute.name)} ${attribute.rating}`),
      ...skills.filter(under).map((skill) => `${name(skill.name)} ${skill.rating}`),
      ...specializations.filter(under).map((one) => `${name(one.skill)}: ${name(one.name)} ${one.rating}`),
    ].join(', ');
  });
}

const titled = (words: string): string =>
  escaped(words).replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
const outOf = (now: number, most: number | undefined): string =>
  most === undefined || most === now ? `${now}` : `${now}/${most}`;

function numbersOf(ruleset: Ruleset, sheet: NewSheet, { strengthDamage }: Description): Field[] {
  const most = statOf(ruleset, sheet, 'hitPoints');
  const points = Object.entries(ruleset.points).map(([kind, point]): Field => {
    const bought = kind === 'luck' || kind === 'magic' ? statOf(ruleset, sheet, kind) : undefined;
    const full = pointsOf(sheet, kind) === maxPoints(ruleset, sheet, kind);
    return [titled(pluralOf(point)), full ? bought : outOf(pointsOf(sheet, kind), bought)];
  });
  return [
    [NUMBER_LABELS.move[0], sheet.stats.move],
    [NUMBER_LABELS.defense[0], sheet.stats.defense],
    [NUMBER_LABELS.strengthDamage[0], strengthDamage],
    [NUMBER_LABELS.scale[0], sheet.scale !== 0 && sheet.scale],
    ...points,
    [
      NUMBER_LABELS.hitPoints[trackOf(ruleset, sheet).injury.kind === 'hit-points' ? 1 : 0],
      most !== undefined && outOf(hitPoints(ruleset, sheet) ?? most, most),
    ],
    [NUMBER_LABELS.woundLevels[0], sheet.woundLevels],
  ];
}
