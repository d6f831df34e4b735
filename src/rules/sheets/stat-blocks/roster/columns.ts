import { nameKey } from '../../../kernel/names';
import { BUILT_IN_RULESETS } from '../../../rulesets';
import type { Ruleset } from '../../../rulesets/ruleset';
import { knownSkill } from '../../find-trait';
import { OF_GEAR } from '../text/sections';
import { type Keyword, keywordsFor, namesOf } from '../text/vocabulary';
import { NO_TRAITS } from '../traits';
import { plainCell } from './cells';

/**
 * What a column holds. `stats` is all the attributes in one cell, `detail` a number of the gear to its left, `remark`
 * words that belong in the notes, and `stranger` an attribute of another game.
 */
type Meaning =
  | { readonly is: 'attribute' | 'attribute-skills'; readonly id: string }
  | { readonly is: 'name' | 'notes' | 'remark' | 'stats' | 'skill' | 'skills' | 'gear' | 'detail' }
  | { readonly is: 'number' | 'words' | 'list' | 'stranger' | 'unknown' };

/** @property label how a stat block would name it */
export type Column = Meaning & { readonly heading: string; readonly label: string };

const LONGEST_HEADING = 200;
const NAMES = /^(?:character|npc|pc|creature|monster|hero)s?(?:name)?$|^(?:full)?names?$/;
const DETAILS = /^(?:weapon)?(damage|dmg|range|ammo)$/;
const EVERY_ATTRIBUTE = new Set(
  BUILT_IN_RULESETS.flatMap(({ attributes }) =>
    Object.values(attributes).flatMap((one) => namesOf(one).map(nameKey)),
  ),
);
const SINGLE = ['kind', 'species', 'vocation', 'funds', 'wound', 'cash', 'scale', 'static'];

export const skillsHeading = (attribute: string): string => `${attribute} skills`;

/** The columns of a row, if it is the header of a roster: it names two attributes, or a name and the stats. */
export function headerColumns(ruleset: Ruleset, cells: readonly string[]): Column[] | undefined {
  // `Might: 4D, Agility: 2D` is a line of a stat block.
  if (
    cells.length < 2 ||
    cells.some((cell) => /(?:^|[:(])[* ]{0,3}\+?\d{1,2} ?[dwд]6?(?![\p{L}-])/iu.test(cell))
  )
    return undefined;
  const columns = cells.map((cell) => columnOf(ruleset, cell));
  // So is `Reflexes 2, Physique 3`, where ratings are numbers or die sizes.
  if (columns.some(({ is, heading }) => is === 'attribute' && /[ :]d?\d+\.?$/i.test(heading)))
    return undefined;
  const count = (...kinds: Column['is'][]): number => columns.filter(({ is }) => kinds.includes(is)).length;
  return count('attribute', 'stranger') >= 2 || (count('name') > 0 && count('stats', 'attribute') > 0)
    ? columns
    : undefined;
}

function columnOf(ruleset: Ruleset, cell: string): Column {
  const heading = plainCell(cell.slice(0, LONGEST_HEADING));
  const whole = heading.replaceAll('_', ' ').replace(/[.:* ]{1,9}$/, '');
  if (whole === '') return { is: 'unknown', heading, label: '' };
  // What is in parentheses is a specialization after a skill, and otherwise a unit, as in "Move (m)".
  const [, first = whole, aside] = /^([^:(]+?) ?[:(] ?([^()]+)\)?$/.exec(whole) ?? [];
  if (aside !== undefined && knownSkill(ruleset, NO_TRAITS, first))
    return { is: 'skill', heading, label: `${first}: ${aside}` };
  for (const label of new Set([whole, first.replace(/ ?\d$/, '')])) {
    const meaning = meaningOf(ruleset, label);
    if (meaning)
      return {
        ...meaning,
        heading,
        label: DETAILS.exec(nameKey(label))?.[1]?.replace('dmg', 'damage') ?? label,
      };
  }
  return { is: 'unknown', heading, label: whole };
}

function meaningOf(ruleset: Ruleset, label: string): Meaning | undefined {
  const [keyword] = keywordsFor(ruleset, label);
  if (keyword) return meaningOfKeyword(keyword);
  const key = nameKey(label);
  if (NAMES.test(key)) return { is: 'name' };
  if (DETAILS.test(key)) return { is: 'detail' };
  const owner = key.endsWith('skills') ? attributeCalled(ruleset, key.slice(0, -'skills'.length)) : undefined;
  if (owner !== undefined) return { is: 'attribute-skills', id: owner };
  return EVERY_ATTRIBUTE.has(key) ? { is: 'stranger' } : undefined;
}

function meaningOfKeyword(keyword: Keyword): Meaning {
  if (keyword.is === 'attribute') return { is: 'attribute', id: keyword.id };
  if (keyword.is !== 'text') return { is: keyword.is === 'skill' ? 'skill' : 'number' };
  const { field } = keyword;
  if (field === 'name' || field === 'notes' || field === 'skills') return { is: field };
  if (OF_GEAR.includes(field)) return { is: 'gear' };
  if (field === 'attributes') return { is: 'stats' };
  if (field === 'fact' || field === 'remark') return { is: 'remark' };
  return { is: SINGLE.includes(field) ? 'words' : 'list' };
}

/** The reader of stat blocks knows an attribute's abbreviations too, such as `Mech`. */
function attributeCalled(ruleset: Ruleset, name: string): string | undefined {
  return keywordsFor(ruleset, name).find((keyword) => keyword.is === 'attribute')?.id;
}
