import { describeRoll } from '../dice/describe';
import { cutShort, listed } from '../kernel/chat';
import { findListed } from '../kernel/names';
import { defined } from '../kernel/objects';
import { invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { DIE, inDice, inPips, MAX_RATED_DICE, rulesetRating } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { HarmRule } from '../rulesets/schema/effects';
import type { Danger } from './sheet';

/** @param times how many times over the damage is dealt, as by the height of a fall */
export function dangerOf(ruleset: Ruleset, { damage, armor, energy, stun }: HarmRule, times = 1): Danger {
  const rating = inPips(Math.min(inDice(MAX_RATED_DICE), rulesetRating(ruleset, damage) * times));
  const spec = rating >= DIE && describeRoll(ruleset, rating, { purpose: 'damage' });
  return { damage: spec && !isRefusal(spec) ? spec : rating, ...defined({ armor, energy, stun }) };
}

/** One of the game's hazards, as a request names it. */
export interface HazardFields {
  readonly hazard?: string;
  readonly distance?: number;
}

export function readHazard(
  ruleset: Ruleset,
  { hazard: typed = '', distance }: HazardFields,
): (Danger & { name: string }) | Refusal {
  const hazard = findListed(ruleset.hazards, typed);
  if (!hazard) {
    const choices = Object.keys(ruleset.hazards ?? {}).sort();
    const instead = choices.length > 0 ? `Choose ${listed(cutShort(choices, 20), 'or')}, or give` : 'Give';
    return invalid(
      'unknown-hazard',
      '/hazard',
      `${ruleset.name} lists no hazard "${typed}". ${instead} the "damage".`,
    );
  }
  const { name, per, from = 0 } = hazard;
  if (per === undefined && distance !== undefined)
    return invalid(
      'invalid-harm',
      '/distance',
      `The damage of "${name}" does not follow a distance. Leave it out.`,
    );
  if (per === undefined) return { name, ...dangerOf(ruleset, hazard) };
  if (distance === undefined)
    return invalid(
      'invalid-harm',
      '/distance',
      `Give the "distance" of the ${name}, in ${ruleset.combat.movement.unit}.`,
    );
  return { name, ...dangerOf(ruleset, hazard, distance < from ? 0 : Math.floor(distance / per)) };
}

/** Refuses a request that gives both its own damage and a hazard, or neither. */
export function checkOneSource({
  damage,
  hazard,
  distance,
}: HazardFields & { readonly damage?: object }): Refusal | undefined {
  if ((damage === undefined) === (hazard === undefined))
    return invalid('invalid-harm', '/damage', 'Give either the "damage" or a "hazard".');
  return damage && distance !== undefined
    ? invalid('invalid-harm', '/distance', '"distance" goes with a hazard, such as a fall.')
    : undefined;
}
