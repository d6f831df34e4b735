import type { Ruleset } from '../../../rulesets/ruleset';
import type { SkillDescription } from '../../creation/description';
import { knownSkill } from '../../find-trait';
import type { NewSheet } from '../../sheet';
import { attributeTrait } from '../../traits';
import { portableDescription } from '../export/character-file';
import { labelledFields, skillText } from '../export/stat-block';
import { escaped } from '../text/marks';
import { labelOf } from '../text/vocabulary';
import { NO_TRAITS } from '../traits';
import { inMarkdown } from './cells';
import { skillsHeading } from './columns';

/** One character's cells, by heading. */
export type RosterRow = ReadonlyMap<string, string>;

export function rosterRow(ruleset: Ruleset, sheet: NewSheet): RosterRow {
  const {
    attributes = [],
    skills = [],
    specializations = [],
    notes = '',
  } = portableDescription(ruleset, sheet);
  const plain = (name: string): string => escaped(name, ',;:.()');
  // A skill that the ruleset does not list there goes in a column beside its attribute.
  const headingOf = (skill: string, { attribute = '' }: SkillDescription): string => {
    const home = knownSkill(ruleset, NO_TRAITS, skill)?.attribute;
    const isAtHome = home !== undefined && attributeTrait(ruleset, NO_TRAITS, home).name === attribute;
    return isAtHome ? labelOf(ruleset, 'skills') : skillsHeading(attribute);
  };
  const rated = [
    ...skills.map((one) => ({
      heading: headingOf(one.name, one),
      text: `${skillText(ruleset, one.name)} ${one.rating}`,
    })),
    ...specializations.map((one) => ({
      heading: headingOf(one.skill, one),
      text: `${skillText(ruleset, one.skill)}: ${plain(one.name)} ${one.rating}`,
    })),
  ];
  const listed = (heading: string): [string, string] => [
    heading,
    rated.flatMap((one) => (one.heading === heading ? one.text : [])).join(', '),
  ];
  const cells: (readonly [string, string])[] = [
    [labelOf(ruleset, 'name'), sheet.name],
    ...attributes.flatMap(({ name, rating }) => [[name, rating] as const, listed(skillsHeading(name))]),
    listed(labelOf(ruleset, 'skills')),
    // A spreadsheet would turn 4/7 into a date.
    ...labelledFields(ruleset, sheet).map(
      ([label, value]) => [label, value.replace(/^(\d+)\/(\d+)$/, '$1 of $2')] as const,
    ),
    [labelOf(ruleset, 'notes'), notes],
  ];
  return new Map(cells.filter(([, text]) => text !== ''));
}

/** The header and the rows, with a column for whatever any of the characters has. */
export function rosterTable(ruleset: Ruleset, rows: readonly RosterRow[]): string[][] {
  const headings: string[] = [labelOf(ruleset, 'name')];
  for (const row of rows) {
    let before = 0;
    for (const heading of row.keys()) {
      if (!headings.includes(heading)) headings.splice(before + 1, 0, heading);
      before = headings.indexOf(heading);
    }
  }
  return [headings, ...rows.map((row) => headings.map((heading) => row.get(heading) ?? ''))];
}

export function markdownTable([headings = [], ...rows]: readonly string[][], ruleset: Ruleset): string {
  // The other cells are in a stat block's words, which are escaped already.
  const cell = (text: string, at: number): string =>
    headings[at] === labelOf(ruleset, 'name') || headings[at] === labelOf(ruleset, 'notes')
      ? inMarkdown(text)
      : text;
  const lines = [headings.map(inMarkdown), headings.map(() => '---'), ...rows.map((row) => row.map(cell))];
  return lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}
