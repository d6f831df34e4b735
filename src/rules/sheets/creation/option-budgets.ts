import { counted } from '../../kernel/chat';
import type { Faults } from '../../kernel/faults';
import { wholeDice } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { optionsOf } from '../options/held';
import { kindOf, priceOf } from '../options/prices';
import { cannotLearn, castingTrait, powersOf } from '../powers/known';
import { traditionOf } from '../powers/power';
import type { NewSheet } from '../sheet';

/** The creation points that a sheet's options cost, and those that they give. */
export interface OptionPrices {
  readonly bought: number;
  readonly given: number;
}

/** Prices a new sheet's options, and holds each kind to its limits. */
export function checkOptions(ruleset: Ruleset, sheet: NewSheet, faults: Faults): OptionPrices {
  const required = new Set(
    powersOf(ruleset, sheet).flatMap((power) => traditionOf(ruleset, power).requires ?? []),
  );
  const options = optionsOf(ruleset, sheet).map(({ id, rule, rank }) => ({
    kind: kindOf(ruleset, rule),
    price: priceOf(ruleset, rule, rank),
    // Only the first of each that a tradition asks for stands outside the limits.
    isLimited: !required.delete(id),
  }));
  const total = (some: typeof options): number => some.reduce((sum, { price }) => sum + price, 0);

  for (const kind of new Set(options.map((option) => option.kind))) {
    const { name, mostPoints = Infinity, mostCount = Infinity } = kind;
    const limited = options.filter((option) => option.kind === kind && option.isLimited);
    if (total(limited) > mostPoints)
      faults.add('/options', `The ${name}s come to ${total(limited)} points. The most is ${mostPoints}.`);
    if (limited.length > mostCount)
      faults.add('/options', `There are ${counted(limited.length, name)}. The most is ${mostCount}.`);
  }
  return {
    bought: total(options.filter(({ kind }) => !kind.gives)),
    given: total(options.filter(({ kind }) => kind.gives)),
  };
}

/** Holds a new sheet's powers to what their traditions ask for and allow. */
export function checkPowers(ruleset: Ruleset, sheet: NewSheet, faults: Faults): void {
  const bySkill = new Map<string | undefined, number>();
  powersOf(ruleset, sheet).forEach((power, index) => {
    const reason = cannotLearn(ruleset, sheet, power);
    if (reason) faults.add(`/powers/${index}`, reason);
    const trait = castingTrait(ruleset, sheet, { name: '', skill: power.skill });
    const { startingPerDie } = traditionOf(ruleset, power);
    if (reason || startingPerDie === undefined || !trait) return;
    const [count, most] = [(bySkill.get(trait.id) ?? 0) + 1, startingPerDie * wholeDice(trait.rating)];
    bySkill.set(trait.id, count);
    if (count > most)
      faults.add(
        `/powers/${index}`,
        `${sheet.name} may start with ${counted(most, 'power')} of ${trait.name}.`,
      );
  });
}
