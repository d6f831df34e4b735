import type { Field } from '../field';
import type { Fight } from '../fight';
import { settle } from '../turns';
import { check, survive } from './check';
import { press, resist, soak } from './damage';
import { defend, guard } from './defend';
import { hit, land } from './hit';
import { pass, startRound } from './round';
import { type Handler, NONE, type Prompt, type Step, type StepKind } from './step';
import { ward } from './ward';

const HANDLERS: { [Kind in StepKind]: Handler<Kind> } = {
  defend,
  ward,
  hit,
  land,
  press,
  resist,
  soak,
  guard,
  check,
  survive,
  pass,
  'start-round': startRound,
};

export function promptOf<Kind extends StepKind>(field: Field, step: Step<Kind>): Prompt | undefined {
  return HANDLERS[step.do].ask?.(field, step);
}

export function take<Kind extends StepKind>(fight: Fight, step: Step<Kind>, choice: string): Step[] {
  return HANDLERS[step.do].take(fight, step, choice);
}

/** Takes steps until none is left, or until one has to wait for a decision. */
export function drain(fight: Fight, agenda: readonly Step[]): void {
  if (fight.state.pause) return;
  let steps = agenda.length > 0 ? agenda : settle(fight);
  for (let step = steps[0]; step; step = steps[0]) {
    const prompt = promptOf(fight, step);
    const choice = prompt ? fight.chooser?.(prompt, fight) : NONE;
    if (prompt && choice === undefined) {
      pause(fight, prompt, steps);
      return;
    }
    const following = take(fight, step, choice ?? NONE);
    steps = steps.length > 1 ? following.concat(steps.slice(1)) : following;
    if (steps.length === 0) steps = settle(fight);
  }
}

function pause(fight: Fight, prompt: Prompt, steps: readonly Step[]): void {
  const secrets = prompt.kind === 'next' ? [] : [...(fight.secrets ?? [])];
  fight.set({ pause: { id: `${fight.setting.index}`, prompt, steps, secrets } });
  fight.record?.({ type: 'choice-asked', ...fight.by(prompt.combatant), kind: prompt.kind });
}
