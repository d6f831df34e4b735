import { LIMITS } from '../../../kernel/limits';
import { findListed, nameKey } from '../../../kernel/names';
import { defined } from '../../../kernel/objects';
import type { Ruleset } from '../../../rulesets/ruleset';
import type { OptionRule } from '../../../rulesets/schema/options';
import { findOption, type OptionDescription } from '../../options/read';
import type { NewSheet } from '../../sheet';
import { asidesOf, clausesOf } from './lists';
import type { PastedText, Span } from './pasted-text';
import { namesOf, traitsNamedIn } from './vocabulary';

/** `Name: Detail (R2), effect`, of which only the name is needed. */
export interface WrittenOption {
  readonly title: string;
  readonly rank?: number;
  readonly used?: number;
  /** What else is beside the rank, where an export writes the chosen traits. */
  readonly beside: readonly string[];
  readonly effect: string;
}

const RANK = /^(?:R|rank) ?(\d{1,3})$/i;
const USED = /^used (\d{1,6})$/i;
const PRICE = /^cost \d+$/i;
const TITLE_END = /[(,]|\s[+-]?\d|\s[–—-]\s|$/;
const LONGEST_EFFECT = 500;

/** @param exact whether it is as an export writes it, where all that is before a parenthesis is the title */
export function writtenOption(page: PastedText, item: Span, exact = false): WrittenOption {
  const words = (start: number, end: number): string =>
    page.words(start, Math.min(end, start + LONGEST_EFFECT));
  const [aside] = asidesOf(page, item);
  const [first = '', ...rest] = aside
    ? clausesOf(page, { start: aside.start + 1, end: aside.end - 1 }).map(({ start, end }) =>
        words(start, end),
      )
    : [];
  const rank = RANK.exec(first)?.[1];
  if (aside && rank !== undefined) {
    const used = rest.map((one) => USED.exec(one)?.[1]).find(Boolean);
    return defined({
      title: words(item.start, aside.start),
      rank: Number(rank),
      used: used === undefined ? undefined : Number(used),
      beside: rest.filter((one) => !USED.test(one) && !PRICE.test(one)),
      effect: words(aside.end, item.end).replace(/^[,:. –—]+/, ''),
    });
  }
  const head = page.text.slice(item.start, Math.min(item.end, item.start + LIMITS.fullNameLength));
  const end = exact ? (aside?.start ?? item.end) : item.start + head.search(TITLE_END);
  const effect = words(end, item.end).replace(/^[, –—]+|^- /, '');
  return { title: words(item.start, end), beside: [], effect: effect.replace(/^\(([^()]*)\)$/, '$1') };
}

export interface NamedOption {
  readonly rule: OptionRule;
  readonly detail?: string;
}

/** A listed name may have a colon of its own, before that of the detail. */
export function optionNamed(ruleset: Ruleset, title: string): NamedOption | undefined {
  const [, name = '', detail] = /^([^:]+:[^:]+):(.+)$/.exec(title) ?? [];
  const rule = findListed(ruleset.options, name);
  return rule ? { rule, detail: detail?.trim() } : findOption(ruleset, { name: title.replace(/:$/, '') });
}

const families = new WeakMap<Ruleset, Map<string, OptionRule[]>>();
const familyKey = (name: string): string => nameKey(name.replace(/:.*/, ''));

/** The options that share a name before the colon, as `Size: Large` and `Size: Small` do. */
function familyOf(ruleset: Ruleset, { name }: OptionRule): readonly OptionRule[] {
  let known = families.get(ruleset);
  if (!known) {
    families.set(ruleset, (known = new Map<string, OptionRule[]>()));
    for (const rule of Object.values(ruleset.options ?? {}))
      known.set(familyKey(rule.name), [...(known.get(familyKey(rule.name)) ?? []), rule]);
  }
  return known.get(familyKey(name)) ?? [];
}

export interface ChosenOption extends NamedOption, Pick<OptionDescription, 'traits'> {
  /** Whether nothing said which of a family it is. */
  readonly isGuess?: boolean;
}

/**
 * The books name only the family, as in `Hindrance (R2), -2 to damage resistance`, and leave the rest to the effect.
 * Undefined if the traits that it is for cannot be told.
 */
export function optionMeant(
  ruleset: Ruleset,
  sheet: NewSheet,
  { title, beside, effect }: WrittenOption,
  named: NamedOption,
): ChosenOption | undefined {
  if (named.rule.choose && beside.length > 0) return { ...named, traits: beside };
  const { detail } = named;
  const words = `${detail ?? ''} ${effect}`.toLowerCase();
  const isSpecific = title.split(':').length > (detail === undefined ? 1 : 2);
  const family = isSpecific ? [] : familyOf(ruleset, named.rule);
  const isMentioned = (rule: OptionRule): boolean =>
    namesOf(rule)
      .flatMap(
        (name) =>
          name
            .toLowerCase()
            .split(':')[1]
            ?.match(/\p{L}{3,}/gu) ?? [],
      )
      .some((word) => new RegExp(`\\b${word}`, 'u').test(words));
  const mentioned = family.find((rule) => !rule.choose && isMentioned(rule));
  if (mentioned) return { rule: mentioned, detail };

  for (const rule of [...family, named.rule]) {
    if (!rule.choose) continue;
    const { of, count = 1 } = rule.choose;
    const [inEffect = [], inDetail = []] = [effect, detail ?? ''].map((text) =>
      chosenIn(ruleset, sheet, text, of),
    );
    if (inDetail.length === count) return { rule, traits: inDetail };
    if (inEffect.length === count) return { rule, detail, traits: inEffect };
  }
  if (named.rule.choose) return undefined;
  return { ...named, isGuess: family.length > 1 && named.rule.name.includes(':') && !named.rule.weapon };
}

function chosenIn(
  ruleset: Ruleset,
  sheet: NewSheet,
  text: string,
  kind: NonNullable<OptionRule['choose']>['of'],
): string[] {
  if (kind === 'specialization')
    return sheet.specializations
      .filter(({ name }) => nameKey(text).includes(nameKey(name)))
      .map(({ skill, name }) => `${skill}: ${name}`);
  const kinds = kind === 'trait' ? (['attribute', 'skill'] as const) : [kind];
  return kinds.flatMap((one) => traitsNamedIn(ruleset, text, one));
}
