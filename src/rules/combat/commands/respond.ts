import type { Actor } from '../../kernel/campaign';
import { listed } from '../../kernel/chat';
import { entryNeed } from '../../kernel/log';
import { nameKey } from '../../kernel/names';
import { isObject } from '../../kernel/objects';
import { isGm } from '../../kernel/permission';
import { conflict, forbidden, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { mayCommand } from '../../sheets/ownership';
import { checkFateAgainstDamage } from '../../sheets/resistance';
import { type DefenseFields, defenseNamed, ROLL_FIELDS } from '../defenses';
import { optionsKnown, optionText } from '../prompt-text';
import { planReaction } from '../reactions';
import type { ReadonlyFight } from '../readonly-fight';
import type { Pause } from '../state/encounter';
import { NONE, type Prompt } from '../state/prompt';
import { type Step, withDefender } from '../state/step';
import { promptOf, takeStep } from '../steps/agenda';
import { DOUBLE } from '../steps/damage';
import { takeHeldAction, TRIGGER } from '../steps/wait';
import { takeRuling } from '../steps/wild-one';
import { holdsBlindRoll, mayAmend } from './amendable';
import { type CombatCommand, guardEntries } from './command';
import { historyFrom } from './history';
import { notUsed, unusedByDefense } from './unused';

export interface RespondBody extends Omit<DefenseFields, 'trait'> {
  readonly pending?: string;
  readonly choice: string;
}

/** Who goes next is a whole side's choice. A ruling is the game master's, and any other choice belongs to one combatant. */
function mayAnswer(fight: ReadonlyFight, actor: Actor, { kind, combatant, options }: Prompt): boolean {
  if (kind === 'wild-one') return isGm(actor);
  return (kind === 'next' ? options : [combatant]).some((id) => mayCommand(actor, fight.sheet(id)));
}

export const respondCommand: CombatCommand<RespondBody, { pause: Pause; step: Step; choice: string }> = {
  offers(fight) {
    const { pause } = fight.state;
    if (!pause) return [];
    return pause.prompt.options.map((choice) => ({
      body: { pending: pause.id, choice },
      actions: 0,
      text: optionText(fight, pause.prompt, choice),
    }));
  },
  when: 'running',

  needs(encounter, scene) {
    // The history is for the reply, which says whether the command can be undone.
    return [...guardEntries(encounter), ...historyFrom(encounter.lastCommand, scene).indexes.map(entryNeed)];
  },

  check(fight, actor, body) {
    const { pause } = fight.state;
    const step = pause?.steps[0];
    if (!pause || !step) return conflict('nothing-pending', 'No decision is awaited.');
    if ((body.pending ?? pause.id) !== pause.id)
      return conflict('stale-pending', `That decision has been made. The one awaited now is "${pause.id}".`);
    const { prompt } = pause;
    if (!mayAnswer(fight, actor, prompt))
      return forbidden(
        'not-your-choice',
        `Only ${prompt.kind === 'wild-one' || !fight.isKnown(prompt.combatant) ? '' : `${fight.name(prompt.combatant)}'s player or `}the game master may decide.`,
      );

    const named = optionNamed(fight, prompt, body.choice);
    if (named === undefined)
      return invalid('unknown-choice', '/choice', `Choose ${listed(optionsKnown(fight, prompt), 'or')}.`);
    const choice = named === NONE && body.fatePoint && prompt.options.includes(DOUBLE) ? DOUBLE : named;
    if (prompt.kind === 'wild-one')
      return choice === NONE || mayAmend(fight, pause, step) ? { pause, step, choice } : tooLate(choice);
    if (choice === NONE) return { pause, step: body.fatePoint ? withFateStaked(fight, step) : step, choice };
    if (step.do === 'defend' || step.do === 'ward' || step.do === 'clear') {
      const answered = withReaction(fight, step, prompt.combatant, { ...body, choice });
      return isRefusal(answered) ? answered : { pause, step: answered, choice };
    }
    // The game master may have taken the point, or changed the odds, since the question was put.
    const fresh = promptOf(fight, step);
    const stands = fresh?.combatant === prompt.combatant && fresh.options.includes(choice);
    if (
      step.do === 'pass' ||
      (stands && (prompt.kind !== 'boost' || choice === DOUBLE || mayAmend(fight, pause, step)))
    )
      return { pause, step, choice };
    return tooLate(choice);
  },

  unused(_fight, body, { pause, step, choice }) {
    const [defender] = pause.prompt.kind === 'defense' && 'waiting' in step ? step.waiting : [];
    const plan = step.do === 'ward' ? defender?.casters[0]?.given : defender?.given;
    if (isObject(plan)) return unusedByDefense(body, plan);
    const isFateUsed = choice === DOUBLE || (step.do !== 'ward' && defender?.fate === true);
    const fields = [
      ...ROLL_FIELDS.filter((field) => field !== 'fatePoint' || !isFateUsed),
      'difficulty' as const,
    ];
    return notUsed(body, fields, 'it goes with a defense that is rolled');
  },

  play(fight, { pause, step, choice }) {
    const { kind, combatant } = pause.prompt;
    if (pause.secrets.length > 0 || holdsBlindRoll(fight, step)) fight.hide(...pause.secrets);
    fight.set({ pause: null });
    fight.recordBy(combatant, { type: 'choice-made', kind, choice });
    if (kind === 'wild-one') return takeRuling(fight, pause.steps, choice);
    if (kind === 'interrupt' && choice === TRIGGER) {
      takeHeldAction(fight, combatant, pause.steps.slice(1));
      return [];
    }
    return [...takeStep(fight, step, choice), ...pause.steps.slice(1)];
  },
};

const tooLate = (choice: string): Refusal =>
  conflict('stale-pending', `"${choice}" is no longer possible. Choose "${NONE}".`);

/** A fate point that comes with no defense goes on the resistance, if there is a hit to resist. */
function withFateStaked(fight: ReadonlyFight, step: Step): Step {
  if (step.do !== 'defend' && step.do !== 'clear') return step;
  const [defender] = step.waiting;
  const mayStake = defender && !checkFateAgainstDamage(fight.ruleset, fight.sheet(defender.target), '');
  return mayStake ? withDefender(step, { fate: true }) : step;
}

/** The step with the defense that was chosen, so that the response's points and modifiers go on its roll. */
function withReaction(
  fight: ReadonlyFight,
  step: Step<'defend' | 'ward' | 'clear'>,
  by: string,
  fields: RespondBody,
): Step | Refusal {
  const [defender] = step.waiting;
  const defense = defenseNamed(fight, fields.choice, '/choice');
  if (!defender || isRefusal(defense)) return isRefusal(defense) ? defense : step;
  const given = planReaction(fight, step.attack, defender, { defense, fields, by });
  if (isRefusal(given)) return given;
  return withDefender(
    step,
    step.do !== 'ward' ? { given } : { casters: defender.casters.with(0, { who: by, given }) },
  );
}

function optionNamed(fight: ReadonlyFight, prompt: Prompt, typed: string): string | undefined {
  const { kind } = prompt;
  const named =
    kind === 'next'
      ? fight.find(typed, '/choice')
      : kind === 'defense'
        ? defenseNamed(fight, typed)
        : undefined;
  const key = nameKey(named === undefined || isRefusal(named) ? typed : named.id);
  return optionsKnown(fight, prompt).find((option) => nameKey(option) === key);
}
