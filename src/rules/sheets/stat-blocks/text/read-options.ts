import { LIMITS } from '../../../kernel/limits';
import { findListed } from '../../../kernel/names';
import { defined } from '../../../kernel/objects';
import type { Ruleset } from '../../../rulesets/ruleset';
import { findOption, type OptionDescription } from '../../options/read';
import { asidesOf, clausesOf, itemsOf } from './lists';
import type { PastedText, Span } from './pasted-text';

/** The options of a list, or undefined unless the game has every one of them. */
export function optionsIn(ruleset: Ruleset, page: PastedText, list: Span): OptionDescription[] | undefined {
  const items = itemsOf(page, list, false);
  if (items.length > LIMITS.optionsPerCharacter) return undefined;
  const options = items.flatMap((item) => optionIn(ruleset, page, item) ?? []);
  return options.length === items.length ? options : undefined;
}

/** `Name: detail (R2, trait, trait)`, of which only the name is needed. */
function optionIn(ruleset: Ruleset, page: PastedText, item: Span): OptionDescription | undefined {
  const [aside] = asidesOf(page, item);
  const found = optionNamed(ruleset, page.words(item.start, aside?.start ?? item.end));
  if (!found) return undefined;
  const option = defined({ name: found.rule.name, detail: found.detail });
  if (!aside) return option;
  const [first = '', ...traits] = clausesOf(page, { start: aside.start + 1, end: aside.end - 1 }).map(
    ({ start, end }) => page.words(start, end),
  );
  const rank = /^R(\d{1,3})$/i.exec(first)?.[1];
  return rank === undefined || aside.end < item.end ? undefined : { ...option, rank: Number(rank), traits };
}

/** A listed name may have a colon of its own, before that of the detail. */
function optionNamed(ruleset: Ruleset, typed: string): ReturnType<typeof findOption> {
  const [, name = '', detail] = /^([^:]+:[^:]+):(.+)$/.exec(typed) ?? [];
  const rule = findListed(ruleset.options, name);
  return rule ? { rule, detail: detail?.trim() } : findOption(ruleset, { name: typed });
}

/** The powers of a list, or undefined unless the game has every one of them. */
export function powersIn(ruleset: Ruleset, page: PastedText, list: Span): { name: string }[] | undefined {
  const items = itemsOf(page, list, true);
  if (items.length > LIMITS.powersPerCharacter) return undefined;
  const powers = items.map(({ start, end }) => ({ name: page.words(start, end) }));
  return powers.every(({ name }) => findListed(ruleset.powers, name)) ? powers : undefined;
}
