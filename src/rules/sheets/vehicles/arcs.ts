import { listed } from '../../kernel/chat';
import { findNamed, type Named } from '../../kernel/names';
import { invalid, isRefusal, pointerStep, Refusal } from '../../kernel/refusal';
import { allOf } from '../../kernel/results';
import { inPips, parseRating, printRating, type Rating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { type Arc, ARCS } from '../../rulesets/schema/vehicle-stats';
import type { ShieldSetting } from '../sheet';
import type { ArcsDescription } from './description';

const QUARTERS: Record<Arc, Named> = {
  fore: { name: 'fore', aliases: ['front', 'forward', 'bow'] },
  aft: { name: 'aft', aliases: ['rear', 'back', 'stern'] },
  port: { name: 'port', aliases: ['left'] },
  starboard: { name: 'starboard', aliases: ['right'] },
};

export function arcNamed(typed: string, pointer: string): Arc | Refusal {
  const id = findNamed(QUARTERS, typed);
  return (
    ARCS.find((arc) => arc === id) ??
    invalid('unknown-arc', pointer, `"${typed}" is not a quarter. Choose ${listed(ARCS, 'or')}.`)
  );
}

/** Reads a split of a ship's shields. @param most the shields that there are to split */
export function readShieldSetting(
  ruleset: Ruleset,
  described: ArcsDescription,
  most: Rating,
): ShieldSetting | Refusal {
  const setting: Partial<Record<Arc, Rating>> = {};
  const read = allOf(
    Object.keys(described)
      .sort()
      .map((typed) => {
        const [value, pointer] = [described[typed], `/arcs${pointerStep(typed)}`];
        const arc = arcNamed(typed, pointer);
        if (isRefusal(arc)) return arc;
        if (arc in setting) return invalid('named-twice', pointer, `The ${arc} quarter is named twice.`);
        if (typeof value !== 'string' && typeof value !== 'number')
          return invalid('invalid-rating', pointer, 'Give a rating such as "1D+1", or a number of pips.');
        const pips = parseRating(ruleset, /^\d+$/.test(`${value}`) ? `+${value}` : `${value}`, pointer);
        if (!isRefusal(pips)) setting[arc] = pips;
        return pips;
      }),
  );
  if (isRefusal(read)) return read;
  const total = inPips(read.reduce((sum, pips) => sum + pips, 0));
  if (total > most)
    return invalid(
      'too-many-shields',
      '/arcs',
      `That comes to ${printRating(ruleset, total)}, and the shields have ${printRating(ruleset, most)}.`,
    );
  return Object.fromEntries(ARCS.flatMap((arc) => (setting[arc] ? [[arc, setting[arc]]] : [])));
}

export const printShieldSetting = (ruleset: Ruleset, setting: ShieldSetting): Partial<Record<Arc, string>> =>
  Object.fromEntries(
    ARCS.flatMap((arc) => (setting[arc] ? [[arc, printRating(ruleset, setting[arc])]] : [])),
  );
