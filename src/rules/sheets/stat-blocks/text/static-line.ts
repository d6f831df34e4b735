import { listed } from '../../../kernel/chat';
import { nameKey } from '../../../kernel/names';
import type { Ruleset } from '../../../rulesets/ruleset';
import { armorOf } from '../../derived';
import { soakOf } from '../../resistance';
import type { NewSheet } from '../../sheet';
import { staticScores } from '../../static-defenses';

const SCORE = /^([\p{L} ]{1,30}?):? ?(-?\d{1,4})(?: ?\((-?\d{1,4})\))?$/u;

/** `Dodge 10, Block 4, Parry 4, Soak 4(8)`, or nothing in a game without such scores. */
export function staticText(ruleset: Ruleset, sheet: NewSheet): string {
  const scores = staticScores(ruleset, sheet)
    .toSorted((a, b) => Number(a.meleeOnly) - Number(b.meleeOnly))
    .map(({ name, value }) => `${name} ${value}`);
  const soak = soakOf(ruleset, sheet);
  if (soak === undefined) return scores.join(', ');
  const armor = armorOf(ruleset, sheet);
  return [...scores, armor > 0 ? `Soak ${soak - armor}(${soak})` : `Soak ${soak}`].join(', ');
}

/** Why written scores are not the sheet's, if they are not. The rules work them out, so they have no field. */
export function staticMismatch(ruleset: Ruleset, sheet: NewSheet, written: string): string | undefined {
  const scoresIn = (text: string) => text.split(/[,;/|·] ?/).map((one) => SCORE.exec(one.trim()));
  const worked = scoresIn(staticText(ruleset, sheet)).filter((score) => score !== null);
  if (worked.length === 0) return `has scores that ${ruleset.name} does not use`;
  const wrong = new Set<string>();
  for (const found of scoresIn(written)) {
    const [, name = '', bare, armored] = found ?? [];
    const score = worked.find(([, own = '']) => nameKey(own) === nameKey(name));
    if (!score) return 'was not understood';
    const [text, , base, total = base] = score;
    if ((armored ?? bare) !== total || (armored !== undefined && bare !== base)) wrong.add(text);
  }
  return wrong.size > 0 ? `differs from the ${listed([...wrong], 'and')} that the rules work out` : undefined;
}
