import { own } from '../../kernel/objects';
import { invalid, isRefusal, Refusal } from '../../kernel/refusal';
import type { Effect } from '../../rulesets/effect';
import { DIE, inDice, parseRating, printRating, type Rating, wholeDice } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { FUNDS, type Money } from '../../rulesets/schema/money';
import type { NewSheet } from '../sheet';
import { attributeTrait, skillTrait, type Trait, type Traits } from '../traits';

/** Whether a trait is the Funds that the rules work out, and not an attribute that a house rule gave that name. */
export const isFunds = (ruleset: Ruleset, { kind, id }: Pick<Trait, 'kind' | 'id'>): boolean =>
  id === FUNDS && kind === 'attribute' && !own(ruleset.attributes, FUNDS);

/** A character's Funds, in a game that has them. They follow the sheet until they are set or raised. */
export function fundsOf(ruleset: Ruleset, sheet: Traits): Trait | undefined {
  const rules = ruleset.money?.funds;
  if (!rules) return undefined;
  if (own(ruleset.attributes, FUNDS)) return attributeTrait(ruleset, sheet, FUNDS);
  const rating = sheet.fundsRating ?? workedOut(ruleset, sheet, rules);
  return { kind: 'attribute', id: FUNDS, name: 'Funds', rating, attribute: FUNDS, learned: true };
}

function workedOut(ruleset: Ruleset, sheet: Traits, rules: NonNullable<Money['funds']>): Rating {
  const { base, least, attributes, lowAt, highFrom, skill, skillFrom } = rules;
  const steps = attributes
    .filter((id) => own(ruleset.attributes, id))
    .map((id) => wholeDice(attributeTrait(ruleset, sheet, id).rating))
    .map((dice) => (dice <= lowAt ? -1 : dice >= highFrom ? 1 : 0));
  const trades = [
    skillTrait(ruleset, sheet, skill),
    ...sheet.specializations.filter((one) => one.skill === skill),
  ];
  if (trades.some((trade) => trade && wholeDice(trade.rating) >= skillFrom)) steps.push(1);
  return inDice(
    Math.max(
      least,
      steps.reduce((sum: number, step) => sum + step, base),
    ),
  );
}

/** A wound or a blessing does nothing to a purse, so only what names Funds reaches that roll. */
export const reachingFunds = (effects: readonly Effect[]): Effect[] =>
  effects.map((effect) => ({
    ...effect,
    modifiers: effect.modifiers.filter(({ when }) => when?.trait?.includes(FUNDS)),
  }));

export function checkPointsOnFunds(
  ruleset: Ruleset,
  trait: Trait,
  { characterPoints, fatePoint }: { readonly characterPoints?: number; readonly fatePoint?: boolean },
): Refusal | undefined {
  if (!isFunds(ruleset, trait) || !(characterPoints || fatePoint)) return undefined;
  return invalid(
    'point-not-allowed',
    fatePoint ? '/fatePoint' : '/characterPoints',
    'No points can be spent on Funds.',
  );
}

/** What the text of `funds` makes the rating. Anything but a rating leaves it to be worked out. */
export function fundsWritten(
  ruleset: Ruleset,
  old: Traits,
  text: string | null | undefined,
): Rating | null | undefined {
  if (text === undefined || !ruleset.money?.funds) return undefined;
  const rating = text === null ? undefined : parseRating(ruleset, text);
  if (rating !== undefined && !isRefusal(rating) && rating >= DIE) return rating;
  return old.fundsRating === undefined ? undefined : null;
}

/** A note where `funds` holds a rating that is not the one rolled, as when a player wrote it. */
export function unratedFunds(ruleset: Ruleset, sheet: NewSheet): string[] {
  const [written, funds] = [fundsWritten(ruleset, sheet, sheet.funds), fundsOf(ruleset, sheet)];
  if (!written || !funds || written === funds.rating) return [];
  return [
    `Funds are rolled at ${printRating(ruleset, funds.rating)}. Only the game master can set another rating.`,
  ];
}
