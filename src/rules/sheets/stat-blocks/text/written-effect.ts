import { storedRating } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import type { OptionRule } from '../../../rulesets/schema/options';

/** What an option's words say that it does, beside what the rules give for each rank. */
export interface WrittenEffect {
  readonly on: 'damage' | 'armor' | 'scale' | 'other';
  readonly amount: string;
  /** The rank at which the rules give that amount, if there is one. */
  readonly rank?: number;
}

const AMOUNT = String.raw`\d{1,3}(?: ?D(?!\p{L}))?(?: ?\+ ?\d(?!\d))?`;
const DAMAGE = new RegExp(String.raw`\+ ?${AMOUNT}|\d{1,3} ?D(?!\p{L})(?: ?\+ ?\d)?`, 'iu');
const LEADING = new RegExp(`^[+-] ?${AMOUNT}`, 'iu');
const SCALE = /\bscale\s?(?:modifier|value)?(?: of|:)?\s?([+-]?)(\d{1,3})(?!\d| ?d\b)/i;

/** The scale of `small size (scale modifier 6)` or `Size: Large, scale value 9`. Small is below 0, with or without a sign. */
export function scaleWritten(words: string): number | undefined {
  const [, sign, scale] = (/\bsize\b/i.test(words) ? SCALE.exec(words) : null) ?? [];
  if (scale === undefined) return undefined;
  return sign === '-' || /\b(?:small|tiny)\b/i.test(words) ? 0 - Number(scale) : Number(scale);
}

/** Dice and plain numbers are never compared, so each has its unit. */
function sizeOf(ruleset: Ruleset, amount: string): { unit: string; size: number } {
  const text = amount.replace(/^[+-]| /g, '');
  return /d/i.test(text)
    ? { unit: 'pips', size: storedRating(ruleset, text) ?? NaN }
    : { unit: 'flat', size: Number(text) };
}

function rankOf(ruleset: Ruleset, amount: string, first: string, perRank: string): number | undefined {
  const [written, base, step] = [sizeOf(ruleset, amount), sizeOf(ruleset, first), sizeOf(ruleset, perRank)];
  const rank = written.size === base.size ? 1 : 1 + (written.size - base.size) / step.size;
  return written.unit === base.unit && Number.isInteger(rank) && rank >= 1 ? rank : undefined;
}

export function writtenEffect(
  ruleset: Ruleset,
  { weapon, modifiers }: OptionRule,
  effect: string,
): WrittenEffect | undefined {
  if (weapon) {
    const amount = DAMAGE.exec(effect)?.[0].replace(/ /g, '');
    if (amount === undefined) return undefined;
    const alike = amount.startsWith('+') === weapon.damage.startsWith('+');
    return {
      on: 'damage',
      amount,
      rank: alike ? rankOf(ruleset, amount, weapon.damage, weapon.perRank ?? '0') : undefined,
    };
  }
  const { on, add, once, fromRank } = modifiers?.[0] ?? {};
  const amount = (on === 'scale' ? SCALE.exec(effect)?.[2] : LEADING.exec(effect)?.[0])?.replace(/ /g, '');
  if (add === undefined || amount === undefined || (once ?? fromRank)) return undefined;
  return {
    on: on === 'scale' || on === 'armor' ? on : 'other',
    amount,
    rank: rankOf(ruleset, amount, add, add),
  };
}
