import type { PrintedModifier } from '../dice/roll';
import type { Rating } from '../rulesets/rating';
import type { CharacterKind } from '../rulesets/schema/sheet-fields';
import type { VehiclePart } from '../rulesets/schema/vehicle-damage';
import type {
  ActiveEffect,
  Condition,
  EffectState,
  Gear,
  GearPlace,
  NewSheet,
  ShieldSetting,
  Skill,
  Specialization,
  TraitKind,
} from './sheet';

export type SheetChanges = Partial<Omit<NewSheet, 'id'>>;

type About<Type extends string, Fields = unknown> = {
  readonly type: Type;
  readonly character: string;
} & Readonly<Fields>;

export interface Change<Value> {
  from: Value;
  to: Value;
}

/** The changes that a fight can cause. Each has an inverse, so that it can be undone. */
export type SheetChange =
  | About<'points-changed', { kind: string; by: number }>
  | About<'wound-changed', Change<string>>
  /** `by` is negative for a loss. */
  | About<'hit-points-changed', { by: number }>
  /** Null stands for not having the condition. */
  | About<'condition-changed', { name: string } & Change<Omit<Condition, 'name'> | null>>
  | About<'death-rolls-changed', Change<number>>
  /** The minutes that count toward the next roll to recover or to survive. */
  | About<'rested-changed', Change<number>>
  /** The second on the campaign's clock from which a purchase or a treatment may be repeated. */
  | About<'cooldown-changed', { name: string } & Change<number | null>>
  /** The id of the weapon in hand. */
  | About<'hand-changed', Change<string | null>>
  /** `gear` is the item's id. */
  | About<'gear-moved', { gear: string } & Change<GearPlace>>
  | About<'gear-used', { gear: string; by: number }>
  | About<'part-changed', { part: VehiclePart; by: number }>
  | About<'shields-changed', Change<ShieldSetting>>
  | About<'effect-added', { effect: ActiveEffect }>
  // The rest may be public while the sheet is not, so they hold an effect's id or an option's place, and no name.
  | About<'effect-changed', { effect: string } & Change<EffectState>>
  /** The sheet forgets an effect that has ended. This change alone cannot be undone. */
  | About<'effect-removed', { effect: string }>
  /** It runs the sheet's timed effects down. */
  | About<'time-passed', { seconds: number }>
  /** `option` is a position in the sheet's list. */
  | About<'option-used', { option: number; by: number }>;

/** What one blow did by itself. The changes to the sheet follow it. */
export type BlowTaken = About<'blow-taken', { margin: number; severity: string }>;

/** Whom an entry is about, as they were then. The event that has it says what the command was. */
export interface Subject {
  readonly name: string;
  readonly kind: CharacterKind;
}

type Headline<Type extends string, Fields = unknown> = About<Type, Fields & { subject: Subject }>;

/** Whatever rests on the trait rises with it. If the trait is Funds, `funds` is its new rating as written. */
export type TraitRaised = Headline<
  'trait-raised',
  { kind: TraitKind; trait: string; name: string; cost: number; funds?: string } & Change<Rating>
>;

export const TIME_OUTCOMES = ['healed', 'improved', 'worsened', 'died', 'unchanged'] as const;

/** What passing time did to one character. The changes to the sheet follow it. */
export type TimeFelt = Headline<
  'time-felt',
  {
    open: boolean;
    outcome: (typeof TIME_OUTCOMES)[number];
    wound: string;
    hitPointsGained: number;
    woke: boolean;
    /** The names of the effects and the conditions that ended. */
    woreOff: readonly string[];
    income: number;
  }
>;

/** `price` is the difficulty of the Funds roll, and `cost` the cash that was asked. One of them is null. */
export type PurchaseTried = Headline<
  'purchase-tried',
  { name: string; quantity: number; success: boolean; price: number | null; cost: number | null }
>;

/** The raise that the limit roll denied. `cost` is what stayed paid. */
export type AttributeCapped = Headline<
  'attribute-capped',
  { trait: string; name: string; rating: Rating; cost: number; refund: number }
>;

export type CharacterEvent =
  | About<'character-created', { sheet: NewSheet }>
  /** `changes` has the fields of the sheet that changed. */
  | Headline<'character-edited', { changes: SheetChanges }>
  | Headline<'character-deleted'>
  /** The character is lost to evil. */
  | About<'character-fell'>
  | SheetChange
  | BlowTaken
  /** Damage outside a fight. */
  | Headline<'damage-suffered', { damage: number; resistance: number; reasons?: readonly PrintedModifier[] }>
  /** Luck stood in for a roll. `trait` is a name, where other events have an id. */
  | Headline<'success-bought', { trait: string; difficulty: number | null }>
  /** A healer of null is the game master's word. */
  | Headline<'treatment-given', { healer: string | null; success: boolean }>
  | Headline<'rest-taken', { minutes: number; behind?: true }>
  | TimeFelt
  /** It follows late help for a mortal wound. No skill or specialization falls below its attribute. */
  | About<'skills-lowered', { by: Rating }>
  /** It follows a raise of strength. */
  | About<'body-grew', { hitPoints: number }>
  /** It follows any raise where advancement is paced. */
  | About<'raise-counted', { after: number; trait: string }>
  | PurchaseTried
  /** A `to` of null is someone who has no sheet. */
  | Headline<'gift-given', { to: Subject | null; name: string | null; quantity: number; cash: number }>
  /** It joins any item that is just like it, and otherwise gets an id that is free. */
  | About<'gear-gained', { item: Gear }>
  | About<'gear-lost', { gear: string; quantity: number }>
  | About<'cash-changed', { by: number }>
  /** The character could not roll in a group's check. */
  | Headline<'roll-skipped'>
  /** The amounts follow as `points-changed`. */
  | Headline<'points-spent'>
  /** The amounts follow as `points-changed`. */
  | Headline<'points-awarded'>
  /** An item was equipped or put away. Its moves follow. */
  | Headline<'gear-handled', { name: string }>
  /** What comes of it follows, in the same events as in a fight. */
  | Headline<'effect-given' | 'effect-lifted' | 'option-switched' | 'power-used'>
  /** `from` and `to` are ranks. A cost below 0 is a gain. */
  | Headline<'option-bought', { name: string; cost: number; options: NewSheet['options'] } & Change<number>>
  | Headline<'power-learned', { power: string; name: string; cost: number }>
  /** A trait joins the sheet at the rating it fell back to, just before its first raise. */
  | About<'skill-learned', { skill: Skill }>
  | About<'specialization-learned', { specialization: Specialization }>
  | TraitRaised
  | AttributeCapped;

/** The fields that open the headline of an entry. */
export const about = ({ id, name, kind }: NewSheet): { character: string; subject: Subject } => ({
  character: id,
  subject: { name, kind },
});

const SHEET_CHANGES: Record<SheetChange['type'], true> = {
  'points-changed': true,
  'wound-changed': true,
  'hit-points-changed': true,
  'condition-changed': true,
  'death-rolls-changed': true,
  'rested-changed': true,
  'cooldown-changed': true,
  'hand-changed': true,
  'gear-moved': true,
  'gear-used': true,
  'part-changed': true,
  'shields-changed': true,
  'effect-added': true,
  'effect-changed': true,
  'effect-removed': true,
  'time-passed': true,
  'option-used': true,
};

export const isSheetChange = (event: { readonly type: string }): event is SheetChange =>
  Object.hasOwn(SHEET_CHANGES, event.type);
