import type { Condition, GearPlace, NewSheet, Skill, Specialization, TraitKind } from './sheet';

export type SheetChanges = Partial<Omit<NewSheet, 'id'>>;

type About<Type extends string, Fields = unknown> = {
  readonly type: Type;
  readonly character: string;
} & Readonly<Fields>;

interface Change<Value> {
  from: Value;
  to: Value;
}

/** The changes that a fight can cause. Each has an inverse, so that it can be undone. */
export type SheetChange =
  | About<'points-changed', { kind: string; by: number }>
  | About<'wound-changed', Change<string>>
  | About<'hit-points-changed', { by: number }>
  /** Null stands for not having the condition. */
  | About<'condition-changed', { name: string } & Change<Omit<Condition, 'name'> | null>>
  | About<'death-rolls-changed', Change<number>>
  | About<'hand-changed', Change<string | null>>
  | About<'gear-moved', { gear: string } & Change<GearPlace>>;

/** What one blow did by itself. The changes to the sheet follow it. */
export type BlowTaken = About<'blow-taken', { margin: number; severity: string }>;

export type TraitRaised = About<
  'trait-raised',
  { kind: TraitKind; trait: string; name: string; cost: number } & Change<number>
>;

export type CharacterEvent =
  | About<'character-created', { sheet: NewSheet }>
  | About<'character-edited', { changes: SheetChanges }>
  | About<'character-deleted'>
  | About<'character-fell'>
  | SheetChange
  | BlowTaken
  /** A trait joins the sheet at the rating it fell back to, just before its first raise. */
  | About<'skill-learned', { skill: Skill }>
  | About<'specialization-learned', { specialization: Specialization }>
  /** Whatever rests on the trait rises with it. */
  | TraitRaised
  | About<'attribute-capped', { trait: string; name: string; rating: number; cost: number }>
  | About<'treatment-given', { success: boolean }>;
