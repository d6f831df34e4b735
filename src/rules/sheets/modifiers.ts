import { printSum } from '../dice/adjustments';
import { parseModifier } from '../dice/notation';
import type { Faults } from '../kernel/faults';
import { LIMITS } from '../kernel/limits';
import { defined } from '../kernel/objects';
import { isRefusal } from '../kernel/refusal';
import { type Amount, DAMAGE_TYPES, MODIFIABLE, type Modifier, type Tag } from '../rulesets/effect';
import { parseRating, printRating, rulesetRating } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { ModifierRule } from '../rulesets/schema/effects';
import { modifierFault } from '../rulesets/schema/modifier-fault';
import { similarTraits, traitNamed } from './find-trait';
import { traitById, type Traits } from './traits';

/** A modifier as a request writes it, with traits by name. */
export interface ModifierDescription extends Omit<ModifierRule, 'trait' | 'chosen' | 'range'> {
  readonly trait?: string;
  readonly traits?: readonly string[];
  readonly range?: Readonly<ModifierRule['range']>;
}

/**
 * Makes a modifier of what the ruleset says.
 * @param chosen the ids of the traits that were named with its option, power or effect
 */
function modifierOf(ruleset: Ruleset, rule: ModifierRule, chosen: readonly string[] = []): Modifier {
  const { on, add, times, atLeast, diceOf, fromRank, once, range, against } = rule;
  const named = rule.trait === undefined ? undefined : [rule.trait].flat();
  const trait = rule.chosen ? chosen.filter((id) => named?.includes(id) ?? true) : named;
  // A bonus to every roll reaches those that a wound would reduce, and so not damage or resistance.
  const tag: Tag | undefined =
    against ?? (rule.passive ? 'passive' : on === 'roll' && !trait ? 'penalized' : undefined);
  return defined<Modifier>({
    on,
    add: add === undefined ? {} : amountOf(ruleset, add),
    times,
    atLeast: atLeast === undefined ? undefined : rulesetRating(ruleset, atLeast),
    diceOf,
    fromRank,
    once,
    when: (trait ?? range ?? tag) && defined({ trait, range, tag: tag && [tag] }),
  });
}

/** Many sheets hold the same option, and what it does is the same on all of them unless traits are chosen. */
const known = new WeakMap<readonly ModifierRule[], { ruleset: Ruleset; modifiers: readonly Modifier[] }>();

/** A modifier that is only for traits which were not chosen is left out. */
export function modifiersOf(
  ruleset: Ruleset,
  rules: readonly ModifierRule[] = [],
  chosen: readonly string[] = [],
): readonly Modifier[] {
  const isShared = chosen.length === 0 || !rules.some((rule) => rule.chosen);
  const cached = isShared ? known.get(rules) : undefined;
  if (cached?.ruleset === ruleset) return cached.modifiers;
  const modifiers = rules
    .map((rule) => modifierOf(ruleset, rule, chosen))
    .filter(({ when }) => when?.trait?.length !== 0);
  if (isShared) known.set(rules, { ruleset, modifiers });
  return modifiers;
}

function amountOf(ruleset: Ruleset, value: string): Amount {
  const read = parseModifier(ruleset, { value, reason: '' });
  return isRefusal(read) ? {} : { rating: read.rating, flat: read.flat };
}

/** Reads a request's modifiers for one character, and refuses those that could never apply. */
export function readEffectModifiers(
  ruleset: Ruleset,
  sheet: Traits,
  described: readonly ModifierDescription[],
  faults: Faults,
  at: string,
): Modifier[] {
  if (described.length > LIMITS.modifiersPerEffect) {
    faults.add(`${at}/modifiers`, `An effect may have ${LIMITS.modifiersPerEffect} modifiers.`);
    return [];
  }
  return described.map(({ trait, traits = [], range, ...fields }, index) => {
    const here = `${at}/modifiers/${index}`;
    const idOf = (name: string, pointer: string): string[] => {
      const found = traitNamed(ruleset, sheet, name);
      if (found) return [found.id];
      // A request may hold thousands of names, so only its first fault gets a suggestion.
      const hint = faults.all.length === 0 ? similarTraits(ruleset, name) : '';
      faults.add(
        pointer,
        `"${name}" is no attribute, skill or specialization of this character or this game.${hint}`,
      );
      return [];
    };
    const ids = [
      ...(trait === undefined ? [] : idOf(trait, `${here}/trait`)),
      ...traits.flatMap((name, position) => idOf(name, `${here}/traits/${position}`)),
    ];
    const { add, atLeast, diceOf } = fields;
    const amount = add === undefined ? undefined : parseModifier(ruleset, { value: add, reason: '' });
    if (isRefusal(amount)) faults.add(`${here}/add`, amount.detail);
    if (atLeast !== undefined) faults.take(parseRating(ruleset, atLeast, `${here}/atLeast`));

    const rule: ModifierRule = {
      ...fields,
      trait: ids.length > 0 ? ids : undefined,
      range: range?.length ? [...range] : undefined,
      diceOf: diceOf && (idOf(diceOf, `${here}/diceOf`)[0] ?? diceOf),
    };
    const fault = modifierFault(rule);
    if (fault) faults.add(here + fault.pointer, fault.detail);
    return modifierOf(ruleset, rule);
  });
}

/** The description that reads back as this modifier. */
export function describeModifier(ruleset: Ruleset, sheet: Traits, modifier: Modifier): ModifierDescription {
  const { add, times, atLeast, diceOf, fromRank, once, when } = modifier;
  const nameOf = (id: string): string => traitById(ruleset, sheet, id)?.name ?? id;
  const names = when?.trait?.map(nameOf) ?? [];
  return defined<ModifierDescription>({
    on: MODIFIABLE.find((quantity) => quantity === modifier.on) ?? 'roll',
    trait: names.length === 1 ? names[0] : undefined,
    traits: names.length > 1 ? names : undefined,
    add: (times ?? atLeast ?? diceOf) === undefined ? printAdded(ruleset, add) : undefined,
    times,
    atLeast: atLeast === undefined ? undefined : printRating(ruleset, atLeast),
    diceOf: diceOf && nameOf(diceOf),
    range: when?.range,
    against: DAMAGE_TYPES.find((type) => when?.tag?.includes(type)),
    passive: when?.tag?.includes('passive') ? true : undefined,
    fromRank,
    once,
  });
}

/** A copy of the ruleset for each modifier would take most of the time that a large fight's view does. */
const inDiceStyle = new WeakMap<Ruleset, Ruleset>();

/** Where ratings are numbers, a die still prints with its D, since a number alone would read back as flat. */
function printAdded(ruleset: Ruleset, amount: Amount): string {
  const restyled = inDiceStyle.get(ruleset) ?? { ...ruleset, ratings: { ...ruleset.ratings, style: 'dice' } };
  inDiceStyle.set(ruleset, restyled);
  return printSum(restyled, amount);
}
