import type { Actor } from '../../kernel/campaign';
import { listed } from '../../kernel/chat';
import { entryNeed } from '../../kernel/log';
import { nameKey } from '../../kernel/names';
import { conflict, forbidden, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { isCorrected } from '../../kernel/revisions';
import { mayCommand } from '../../sheets/ownership';
import { type DefenseFields, defenseNamed } from '../defenses';
import { optionText } from '../prompt-text';
import { planReaction } from '../reactions';
import type { ReadonlyFight } from '../readonly-fight';
import type { Pause } from '../state/encounter';
import { NONE, type Prompt } from '../state/prompt';
import { rollsOf, type Step, withDefender } from '../state/step';
import { promptOf, takeStep } from '../steps/agenda';
import { secretRollers } from '../steps/round';
import { type CombatCommand, guardEntries } from './command';
import { historyFrom } from './history';

export interface RespondBody extends Omit<DefenseFields, 'trait'> {
  readonly pending?: string;
  readonly choice: string;
}

/** Who goes next is a whole side's choice. Any other belongs to one combatant. */
function mayAnswer(fight: ReadonlyFight, actor: Actor, { kind, combatant, options }: Prompt): boolean {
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
        `Only ${fight.name(prompt.combatant)}'s player or the game master may decide.`,
      );

    const choice = optionNamed(fight, prompt, body.choice);
    if (choice === undefined)
      return invalid('unknown-choice', '/choice', `Choose ${listed(prompt.options, 'or')}.`);
    if (choice === NONE) return { pause, step, choice };
    if (step.do === 'defend' || step.do === 'ward') {
      const answered = withReaction(fight, step, prompt.combatant, { ...body, choice });
      return isRefusal(answered) ? answered : { pause, step: answered, choice };
    }
    // The game master may have taken the point, or changed the odds, since the question was put.
    const fresh = promptOf(fight, step);
    const stands = fresh?.combatant === prompt.combatant && fresh.options.includes(choice);
    if (step.do === 'pass' || (stands && (prompt.kind !== 'boost' || mayAmend(fight, pause, step))))
      return { pause, step, choice };
    return conflict('stale-pending', `"${choice}" is no longer possible. Choose "${NONE}".`);
  },

  play(fight, { pause, step, choice }) {
    const { kind, combatant } = pause.prompt;
    if (pause.secrets.length > 0 || holdsBlindRoll(fight, step)) fight.hide(...pause.secrets);
    fight.set({ pause: null });
    fight.recordBy(combatant, { type: 'choice-made', kind, choice });
    return [...takeStep(fight, step, choice), ...pause.steps.slice(1)];
  },
};

/** The step with the defense that was chosen, so that the response's points and modifiers go on its roll. */
function withReaction(
  fight: ReadonlyFight,
  step: Step<'defend' | 'ward'>,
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
    step.do === 'defend' ? { given } : { casters: defender.casters.with(0, { who: by, given }) },
  );
}

/** An entry can be blind with nobody secret in it, and an amendment of its roll must be blind too. */
const holdsBlindRoll = ({ ruleset, scene }: ReadonlyFight, step: Step): boolean =>
  isCorrected(ruleset, 'amendments-match-their-rolls') &&
  rollsOf(step).some(({ index }) => scene.entries.get(index)?.visibility === 'blind');

/**
 * The log lets a roll be amended once, in an entry as visible as its own. An undo can bring back a roll that has been
 * amended, and a ruling made during the pause can leave a public roll with secret dice right behind it.
 */
function mayAmend(fight: ReadonlyFight, pause: Pause, step: Step): boolean {
  if (!isCorrected(fight.ruleset, 'amendments-match-their-rolls')) return true;
  return rollsOf(step).every(({ index, roll }) => {
    const entry = fight.scene.entries.get(index);
    if (!entry || roll in entry.amendedIn) return false;
    return entry.visibility === 'blind' || secretRollers(fight).length === 0 || !mayEndRound(fight, pause);
  });
}

/** Whether the rest of a paused command could hand on the turn. */
function mayEndRound(fight: ReadonlyFight, { steps }: Pause): boolean {
  const { active, interrupted } = fight.state;
  if (interrupted === null) return active === null || !fight.isAble(active);
  return !fight.isAble(interrupted) || steps.some((step) => 'attack' in step || 'casting' in step);
}

function optionNamed(fight: ReadonlyFight, { kind, options }: Prompt, typed: string): string | undefined {
  const named =
    kind === 'next'
      ? fight.find(typed, '/choice')
      : kind === 'defense'
        ? defenseNamed(fight, typed)
        : undefined;
  const key = nameKey(named === undefined || isRefusal(named) ? typed : named.id);
  return options.find((option) => nameKey(option) === key);
}
