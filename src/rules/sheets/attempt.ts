import type { RollOptions } from '../dice/describe';
import { type ModifierFields, type OptionFields, readModifiers } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import { slug } from '../kernel/names';
import { own } from '../kernel/objects';
import { invalid, isRefusal, Refusal } from '../kernel/refusal';
import { isCorrected } from '../kernel/revisions';
import type { Effect } from '../rulesets/effect';
import { type Point, pointWith } from '../rulesets/points';
import type { Ruleset } from '../rulesets/ruleset';
import { withTraitDice } from './effects';
import { checkUsingApplies, readUsing, usingEffects } from './options/using';
import { traitRoll } from './rolls';
import type { NewSheet } from './sheet';
import type { Trait } from './traits';

/** Points, by kind. */
export type Cost = Readonly<Record<string, number>>;

/** What a request may put behind a roll from a sheet. */
export interface RollExtras {
  readonly characterPoints?: number;
  readonly fatePoint?: boolean;
  readonly heroPoints?: number;
  /** The names of the options to switch on for it. */
  readonly using?: readonly string[];
  readonly modifiers?: readonly ModifierFields[];
}

export interface AttemptFields extends RollExtras {
  /** Spends luck to succeed without rolling. */
  readonly luck?: boolean;
  readonly faces?: readonly number[];
}

/** A roll, or null where luck buys the success without one. */
export type Attempt = RollSpec | null;

/** A roll from a sheet with what the request puts behind it. The caller checks that the sheet can pay. */
export function planTraitRoll(
  ruleset: Ruleset,
  sheet: NewSheet,
  trait: Trait,
  extras: RollExtras,
  options: RollOptions,
): RollSpec | Refusal {
  const asked = readModifiers(ruleset, extras.modifiers);
  if (isRefusal(asked)) return asked;
  const { characterPoints, fatePoint, heroPoints } = extras;
  const switched = extras.using?.length ? readUsing(ruleset, sheet, extras.using) : [];
  if (isRefusal(switched)) return switched;
  const using = switched.length > 0 ? switched.map(({ position }) => position) : undefined;
  const effects = [...(options.effects ?? []), ...switchedOn(ruleset, sheet, using), ...asked];
  const spec = traitRoll(ruleset, sheet, trait, {
    characterPoints,
    fatePoint,
    heroPoints,
    using,
    ...options,
    effects,
  });
  return isRefusal(spec) ? spec : (checkUsingApplies(switched, spec) ?? spec);
}

/** The effects of the options that a roll switches on. */
export function switchedOn(ruleset: Ruleset, sheet: NewSheet, using: RollSpec['using']): Effect[] {
  return using
    ? usingEffects(ruleset, sheet, using).map((effect) => withTraitDice(ruleset, sheet, effect))
    : [];
}

/** Plans a roll from a sheet, or the luck that stands in for it. It serves in a fight and outside one. */
export function planAttempt(
  ruleset: Ruleset,
  sheet: NewSheet,
  trait: Trait,
  fields: AttemptFields,
  options: RollOptions,
): Attempt | Refusal {
  if (!fields.luck) return planTraitRoll(ruleset, sheet, trait, fields, options);
  const luck = luckOf(ruleset);
  if (isRefusal(luck)) return luck;
  const standsAlone = options.encounter === undefined || isCorrected(ruleset, 'unrolled-extras-are-checked');
  if (
    standsAlone &&
    (fields.faces || fields.characterPoints || fields.fatePoint || fields.heroPoints || fields.using?.length)
  )
    return invalid(
      'points-do-not-mix',
      '/luck',
      'Luck succeeds without a roll, so it takes no dice and no other points.',
    );
  return checkModifiers(ruleset, fields) ?? null;
}

/** Refuses modifiers that cannot be read, even where there turns out to be no roll for them. */
export function checkModifiers(ruleset: Ruleset, { modifiers }: RollExtras): Refusal | undefined {
  if (!modifiers || !isCorrected(ruleset, 'unrolled-extras-are-checked')) return undefined;
  const read = readModifiers(ruleset, modifiers);
  return isRefusal(read) ? read : undefined;
}

export const luckOf = (ruleset: Ruleset): Point<'luck'> | Refusal =>
  pointWith(ruleset, 'luck') ?? invalid('unknown-point', '/luck', `${ruleset.name} has no luck to spend.`);

export const attemptCost = (ruleset: Ruleset, attempt: Attempt): Cost | undefined =>
  attempt ? attempt.points : luckCost(ruleset);

/** One point of luck, where the game has luck. */
export function luckCost(ruleset: Ruleset): Cost | undefined {
  const luck = pointWith(ruleset, 'luck');
  return luck && { [luck.id]: 1 };
}

/** The price of one spell, where spells have one. */
export function spellCost(ruleset: Ruleset, cost?: number): Cost | undefined {
  const magic = pointWith(ruleset, 'spell');
  return magic && { [magic.id]: cost ?? magic.cost };
}

/** The modifiers that a roll takes for its purpose, besides those on every roll. */
const QUANTITY_OF = {
  initiative: 'initiative',
  attack: 'attack',
  defense: 'evasion',
  resistance: 'resistance',
} as const;

/** The occasion of a roll outside a fight, as its request gives it. */
export function occasionOf(
  { wildDie, actions, ...fields }: OptionFields,
  usualPurpose: string,
): RollOptions & { purpose: string } {
  const purpose = slug(fields.purpose ?? '') || usualPurpose;
  return { purpose, on: own(QUANTITY_OF, purpose), wildDie, actions };
}

/** The dice of a roll from a sheet are its trait. */
export function atTrait({ kind, code, detail, faults }: Refusal): Refusal {
  const moved = faults.map((fault) => (fault.pointer === '/dice' ? { ...fault, pointer: '/trait' } : fault));
  return new Refusal(kind, code, detail, moved);
}
