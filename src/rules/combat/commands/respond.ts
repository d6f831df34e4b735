import type { Actor } from '../../kernel/campaign';
import { listed } from '../../kernel/chat';
import { entryNeed } from '../../kernel/log';
import { nameKey } from '../../kernel/names';
import { conflict, forbidden, invalid, isRefusal } from '../../kernel/refusal';
import { isCorrected } from '../../kernel/revisions';
import { mayCommand } from '../../sheets/ownership';
import { type DefenseFields, defenseNamed, planReaction } from '../defenses';
import type { ReadonlyFight } from '../readonly-fight';
import type { Pause } from '../state/encounter';
import { NONE, type Prompt } from '../state/prompt';
import { rollsOf, type Step } from '../state/step';
import { promptOf, takeStep } from '../steps/agenda';
import { secretRollers } from '../steps/round';
import { type CombatCommand, guardEntries } from './command';
import { historyFrom } from './history';

export interface RespondBody extends DefenseFields {
  readonly pending?: string;
  readonly choice: string;
}

/** Who goes next is a whole side's choice. Any other belongs to one combatant. */
function mayAnswer(fight: ReadonlyFight, actor: Actor, { kind, combatant, options }: Prompt): boolean {
  return (kind === 'next' ? options : [combatant]).some((id) => mayCommand(actor, fight.sheet(id)));
}

export const respondCommand: CombatCommand<RespondBody, { pause: Pause; step: Step; choice: string }> = {
  command: 'respond',
  when: 'running',

  needs(encounter, scene) {
    // The trail is for the reply, which says whether the command can be undone.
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
      const defense = defenseNamed(fight, choice, '/choice');
      const who = prompt.combatant;
      const given = isRefusal(defense) ? defense : planReaction(fight, step.strike, defense, body, who);
      if (isRefusal(given)) return given;
      const chosen = step.do === 'defend' ? { given } : { casters: step.casters.with(0, { who, given }) };
      return { pause, step: { ...step, ...chosen }, choice };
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
    fight.record?.({ type: 'choice-made', ...fight.by(combatant), kind, choice });
    return [...takeStep(fight, step, choice), ...pause.steps.slice(1)];
  },
};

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
  return !fight.isAble(interrupted) || steps.some((step) => 'strike' in step);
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
