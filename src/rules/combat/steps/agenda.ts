import { defined } from '../../kernel/objects';
import { isCorrected } from '../../kernel/revisions';
import { endEffects } from '../effects';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import { awaitsSecrets } from '../secrets-ahead';
import { NONE, type Prompt } from '../state/prompt';
import type { Step, StepKind } from '../state/step';
import { settleTurn } from '../turns';
import { blastStep, clearStep } from './blast';
import { affectStep, castStep } from './cast';
import { checkStep, surviveStep } from './check';
import { combineStep } from './combine';
import { pressStep, resistStep, soakStep } from './damage';
import { recurStep } from './danger';
import { defendStep, wardStep } from './defend';
import { guardStep } from './guard';
import type { StepHandler } from './handler';
import { landStep } from './land';
import { maneuverStep } from './maneuver';
import { passStep, startRoundStep } from './round';
import { settleCarriers } from './settle-carriers';
import { waitStep } from './wait';
import { askRuling } from './wild-one';

const HANDLERS: { [Kind in StepKind]: StepHandler<Kind> } = {
  defend: defendStep,
  ward: wardStep,
  land: landStep,
  press: pressStep,
  resist: resistStep,
  soak: soakStep,
  maneuver: maneuverStep,
  blast: blastStep,
  clear: clearStep,
  combine: combineStep,
  wait: waitStep,
  recur: recurStep,
  guard: guardStep,
  check: checkStep,
  cast: castStep,
  affect: affectStep,
  survive: surviveStep,
  pass: passStep,
  'start-round': startRoundStep,
};

export function promptOf<Kind extends StepKind>(fight: ReadonlyFight, step: Step<Kind>): Prompt | undefined {
  return HANDLERS[step.do].ask?.(fight, step);
}

export function takeStep<Kind extends StepKind>(fight: Fight, step: Step<Kind>, choice: string): Step[] {
  return HANDLERS[step.do].take(fight, step, choice);
}

/** Takes steps until none is left, or until one has to wait for a decision. */
export function runAgenda(fight: Fight, agenda: readonly Step[]): void {
  if (fight.state.pause) return;
  let steps = agenda.length > 0 ? agenda : settle(fight);
  for (let step = steps[0]; step; step = steps[0]) {
    const prompt = questionAt(fight, step);
    const choice = prompt ? fight.chooser?.(prompt, fight) : NONE;
    if (prompt && choice === undefined) {
      pause(fight, prompt, steps);
      return;
    }
    const following = takeStep(fight, step, choice ?? NONE);
    steps = steps.length > 1 ? following.concat(steps.slice(1)) : following;
    if (steps.length === 0) steps = settle(fight);
  }
  endEffects(fight, ({ state }) => state === 'used');
}

function settle(fight: Fight): Step[] {
  const crashes = settleCarriers(fight);
  return crashes.length > 0 ? crashes : settleTurn(fight);
}

function questionAt(fight: Fight, step: Step): Prompt | undefined {
  // An undo of the held action would put the secret dice of the attack that it cut into in public.
  if (step.do === 'wait' && fight.secrets) return undefined;
  return (
    (fight.state.askWildOnes && !fight.chooser ? askRuling(fight, step) : undefined) ?? promptOf(fight, step)
  );
}

function pause(fight: Fight, prompt: Prompt, steps: readonly Step[]): void {
  if (awaitsSecrets(fight, steps)) fight.hide();
  const secrets = prompt.kind === 'next' ? [] : [...(fight.secrets ?? [])];
  fight.set({ pause: { id: `${fight.scene.index}`, prompt, steps, secrets } });
  const { kind, purpose, total, opposing, zone } = prompt;
  const numbers =
    isCorrected(fight.ruleset, 'boosts-name-their-numbers') && defined({ purpose, total, opposing, zone });
  fight.recordBy(prompt.combatant, { type: 'choice-asked', kind, ...numbers });
}
