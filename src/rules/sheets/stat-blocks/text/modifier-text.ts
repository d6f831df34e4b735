import { defined } from '../../../kernel/objects';
import { DAMAGE_TYPES, MODIFIABLE } from '../../../rulesets/effect';
import { RANGES } from '../../../rulesets/range';
import type { ModifierDescription } from '../../modifiers';
import { escaped } from './marks';
import { ownWords } from './pasted-text';

const named = (trait: string): string => escaped(trait, ',;()/');

/** `+1D on attack at medium/long with rifle`. Gear has one rank, so the fields about ranks need no words. */
export function modifierText(modifier: ModifierDescription): string {
  const { on, add, times, atLeast, diceOf, range, against, passive, trait } = modifier;
  const traits = trait === undefined ? modifier.traits : [trait];
  return [
    add,
    times !== undefined && `times ${times}`,
    atLeast && `at least ${atLeast}`,
    diceOf && `dice of ${named(diceOf)}`,
    `on ${on}`,
    range && `at ${range.join('/')}`,
    against && `against ${against}`,
    passive && 'if passive',
    traits && `with ${traits.map(named).join('/')}`,
  ]
    .filter(Boolean)
    .join(' ');
}

const anyOf = (words: readonly string[]): string => `(?:${words.join('|')})`;

const MODIFIER = new RegExp(
  String.raw`^(?:(?<add>[+-][\dD+-]{1,8})|times (?<times>\d{1,2}(?:\.\d{1,20})?)|at least (?<atLeast>\S+)|dice of (?<diceOf>.+?))` +
    ` on (?<on>${anyOf(MODIFIABLE)})(?: at (?<range>${anyOf(RANGES)}(?:/${anyOf(RANGES)})*))?` +
    `(?: against (?<against>${anyOf(DAMAGE_TYPES)}))?(?<passive> if passive)?(?: with (?<traits>.+))?$`,
);

/** Reads what `modifierText` writes. It is tried only on a short clause. */
export function modifierIn(clause: string): ModifierDescription | undefined {
  const { add, times, atLeast, diceOf, range, traits, ...words } = MODIFIER.exec(clause)?.groups ?? {};
  const on = MODIFIABLE.find((quantity) => quantity === words.on);
  if (!on) return undefined;
  return defined({
    on,
    add,
    times: times === undefined ? undefined : Number(times),
    atLeast,
    diceOf: diceOf && ownWords(diceOf),
    range: range?.split('/').flatMap((word) => RANGES.find((one) => one === word) ?? []),
    against: DAMAGE_TYPES.find((type) => type === words.against),
    passive: words.passive ? true : undefined,
    traits: traits?.split('/').map((trait) => ownWords(trait)),
  });
}
