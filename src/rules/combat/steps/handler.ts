import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Prompt } from '../state/prompt';
import type { Step, StepKind } from '../state/step';

/** A step either happens or first asks someone. It gives the steps that follow from it. */
export interface StepHandler<Kind extends StepKind> {
  /** The question to ask first, or undefined where no choice could matter. */
  ask?(fight: ReadonlyFight, step: Step<Kind>): Prompt | undefined;
  take(fight: Fight, step: Step<Kind>, choice: string): Step[];
}
