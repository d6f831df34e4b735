import type { RollSpec } from '../../dice/roll';
import { counted } from '../../kernel/chat';
import { findListed, nameKey } from '../../kernel/names';
import { own } from '../../kernel/objects';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf } from '../../kernel/results';
import type { Quantity } from '../../rulesets/effect';
import type { Ruleset } from '../../rulesets/ruleset';
import { checkRoomForEffect, effectFrom, type NewEffect, newEffect, putOn, useUp } from '../active-effects';
import type { SheetChange } from '../events';
import { after } from '../evolve';
import type { EffectState, NewSheet, Sheet } from '../sheet';
import { type Option, optionsOf, optionSource } from './held';

/** The uses left in this adventure, or null for an option that is not counted. */
export function usesLeft({ rule, rank, used }: Option): number | null {
  const uses = rule.switched?.uses;
  return uses === undefined ? null : Math.max(0, uses * rank - used);
}

/** A sheet's options that answer to a name, with or without their detail or variant. */
function optionsMeant(ruleset: Ruleset, sheet: NewSheet, typed: string): Option[] {
  const [id, key] = [findListed(ruleset.options, typed)?.id, nameKey(typed)];
  return optionsOf(ruleset, sheet).filter(({ id: held, rule: { name }, detail = '' }) => {
    const names = [`${name}:${detail}`, name.split(':')[0] ?? name];
    return held === id || names.some((one) => nameKey(one) === key);
  });
}

/** The option that someone names, if it can be switched on now. */
export function findSwitchable(
  ruleset: Ruleset,
  sheet: NewSheet,
  typed: string,
  pointer: string,
): Option | Refusal {
  const meant = optionsMeant(ruleset, sheet, typed);
  const option = meant.find((one) => one.rule.switched && usesLeft(one) !== 0) ?? meant[0];
  if (!option) return invalid('unknown-option', pointer, `${sheet.name} has no option "${typed}".`);
  const { name, switched } = option.rule;
  if (!switched) return invalid('option-does-not-apply', pointer, `${name} has nothing to switch on.`);
  if (usesLeft(option) !== 0) return option;
  return conflict('no-uses-left', `${name} has had its ${counted(option.used, 'use')} for this adventure.`);
}

export const sourceOf = ({ position }: Option): string => optionSource(position);

/** Whether switching it on outlasts one roll. Outside a fight no round ever ends, so one round is one roll there. */
function lasts({ rule: { switched } }: Option, isInFight = true): boolean {
  if (!isInFight && switched?.rounds === 1) return false;
  return Boolean(switched?.rounds ?? switched?.minutes ?? switched?.staysOn);
}

/** What an option does once it is switched on. Without a duration, that is for the first action that it changes. */
export function switchedEffect(
  ruleset: Ruleset,
  sheet: NewSheet,
  option: Option,
  isInFight = true,
): NewEffect {
  const { rule, rank, traits } = option;
  const origin = { name: rule.name, rank, source: sourceOf(option), keeper: sheet.id, chosen: traits };
  return newEffect(
    ruleset,
    { ...rule.switched, untilUsed: lasts(option, isInFight) ? undefined : true },
    origin,
  );
}

export const countUse = ({ id: character }: NewSheet, option: Option): SheetChange[] =>
  usesLeft(option) === null ? [] : [{ type: 'option-used', character, option: option.position, by: 1 }];

/** The options that a request switches on for a roll, leaving out those that are on already. */
export function readUsing(ruleset: Ruleset, sheet: NewSheet, names: readonly string[]): Option[] | Refusal {
  const isOn = (typed: string): boolean =>
    optionsMeant(ruleset, sheet, typed).some((option) => effectFrom(sheet, sourceOf(option)));
  const options = allOf(
    names.flatMap((typed, at) => (isOn(typed) ? [] : findSwitchable(ruleset, sheet, typed, `/using/${at}`))),
  );
  if (isRefusal(options)) return options;
  const distinct = [...new Map(options.map((option) => [option.position, option])).values()];
  return checkRoomForEffect(sheet, '/using', distinct.filter((option) => lasts(option)).length) ?? distinct;
}

/** The numbers that follow from a roll, by its purpose. */
const FOLLOWING: Readonly<Record<string, readonly Quantity[]>> = {
  attack: ['damage', 'piercing'],
  movement: ['move'],
};

/** Refuses an option that would be spent on a roll without changing it. */
export function checkUsingApplies(
  options: readonly Option[],
  { modifiers = [], least, purpose }: RollSpec,
): Refusal | undefined {
  const idle = options.find((option) => {
    const { name, switched } = option.rule;
    const isForLater = switched?.modifiers?.some(
      ({ on }) => lasts(option) || own(FOLLOWING, purpose)?.includes(on),
    );
    return !isForLater && ![...modifiers, least].some((part) => part?.reason === name);
  });
  if (!idle) return undefined;
  const { name, switched } = idle.rule;
  const hint = switched?.modifiers ? switched.when : 'Count its use with "useOption".';
  return invalid('option-does-not-apply', '/using', `${name} does not change this roll. ${hint}`);
}

/** The effects of the options that a roll was made with, which reach its damage too. */
export function usingEffects(ruleset: Ruleset, sheet: NewSheet, using: readonly number[]): NewEffect[] {
  return optionsOf(ruleset, sheet)
    .filter((option) => using.includes(option.position) && !effectFrom(sheet, sourceOf(option)))
    .map((option) => switchedEffect(ruleset, sheet, option));
}

/**
 * What a roll takes from its roller's sheet besides points: uses of options, and the effects that last until used.
 * @param spent the state of such an effect afterwards
 */
export function spendOnRoll(
  ruleset: Ruleset,
  sheet: Sheet,
  { using = [], modifiers = [], least, amends }: RollSpec,
  {
    index,
    spent,
    isInFight = false,
  }: { readonly index: number; readonly spent: EffectState; readonly isInFight?: boolean },
): SheetChange[] {
  if (amends) return [];
  const changes = useUp(sheet, least ? [...modifiers, least] : modifiers, spent);
  for (const option of using.length > 0 ? optionsOf(ruleset, sheet) : []) {
    if (!using.includes(option.position) || effectFrom(sheet, sourceOf(option))) continue;
    const isKept = lasts(option, isInFight);
    changes.push(
      ...(isKept ? switchOn(ruleset, after(sheet, changes), option, index) : countUse(sheet, option)),
    );
  }
  return changes;
}

/** Counts the use of an option that a request named, and keeps its effect if that outlasts the request. */
export function switchOn(ruleset: Ruleset, sheet: NewSheet, option: Option, index: number): SheetChange[] {
  const kept = lasts(option) ? putOn(sheet, switchedEffect(ruleset, sheet, option), index) : [];
  return [...countUse(sheet, option), ...kept];
}
