import type { Actor } from '../../campaigns/campaign';
import { mayCommand } from '../../characters/ownership';
import { listed } from '../../chat';
import { nameKey } from '../../names';
import { conflict, forbidden, invalid, isRefusal } from '../../refusal';
import { isCorrected } from '../../revisions';
import { type DefenseFields, defenseNamed, planReaction } from '../defenses';
import type { Pause } from '../encounter';
import type { Field } from '../field';
import { promptOf, take } from '../steps/agenda';
import { secretRollers } from '../steps/round';
import { NONE, type Prompt, rollsOf, type Step } from '../steps/step';
import { guardEntries, type Order } from './order';
import { entryRef, trail } from './trail';

export interface RespondBody extends DefenseFields {
  readonly pending?: string;
  readonly choice: string;
}

/** Who goes next is a whole side's choice. Any other belongs to one combatant. */
function mayAnswer(field: Field, actor: Actor, { kind, combatant, options }: Prompt): boolean {
  return (kind === 'next' ? options : [combatant]).some((id) => mayCommand(actor, field.sheet(id)));
}

export const respond: Order<RespondBody, { pause: Pause; step: Step; choice: string }> = {
  command: 'respond',
  when: 'running',

  needs(encounter, setting) {
    // The trail is for the reply, which says whether the command can be undone.
    return [...guardEntries(encounter), ...trail(encounter.lastCommand, setting).indexes.map(entryRef)];
  },

  check(field, actor, body) {
    const { pause } = field.state;
    const step = pause?.steps[0];
    if (!pause || !step) return conflict('nothing-pending', 'No decision is awaited.');
    if ((body.pending ?? pause.id) !== pause.id)
      return conflict('stale-pending', `That decision has been made. The one awaited now is "${pause.id}".`);
    const { prompt } = pause;
    if (!mayAnswer(field, actor, prompt))
      return forbidden(
        'not-your-choice',
        `Only ${field.name(prompt.combatant)}'s player or the game master may decide.`,
      );

    const choice = optionNamed(field, prompt, body.choice);
    if (choice === undefined)
      return invalid('unknown-choice', '/choice', `Choose ${listed(prompt.options, 'or')}.`);
    if (choice === NONE) return { pause, step, choice };
    if (step.do === 'defend' || step.do === 'ward') {
      const defense = defenseNamed(field, choice, '/choice');
      const who = prompt.combatant;
      const given = isRefusal(defense) ? defense : planReaction(field, step.strike, defense, body, who);
      if (isRefusal(given)) return given;
      const chosen = step.do === 'defend' ? { given } : { casters: step.casters.with(0, { who, given }) };
      return { pause, step: { ...step, ...chosen }, choice };
    }
    // The game master may have taken the point, or changed the odds, since the question was put.
    const fresh = promptOf(field, step);
    const stands = fresh?.combatant === prompt.combatant && fresh.options.includes(choice);
    if (step.do === 'pass' || (stands && (prompt.kind !== 'boost' || mayAmend(field, pause, step))))
      return { pause, step, choice };
    return conflict('stale-pending', `"${choice}" is no longer possible. Choose "${NONE}".`);
  },

  play(fight, { pause, step, choice }) {
    const { kind, combatant } = pause.prompt;
    if (pause.secrets.length > 0 || holdsBlindRoll(fight, step)) fight.hide(...pause.secrets);
    fight.set({ pause: null });
    fight.record?.({ type: 'choice-made', ...fight.by(combatant), kind, choice });
    return [...take(fight, step, choice), ...pause.steps.slice(1)];
  },
};

/** An entry can be blind with nobody secret in it, and an amendment of its roll must be blind too. */
const holdsBlindRoll = ({ game, setting }: Field, step: Step): boolean =>
  isCorrected(game, 'amendments-match-their-rolls') &&
  rollsOf(step).some(({ index }) => setting.entries.get(index)?.visibility === 'blind');

/**
 * The log lets a roll be amended once, in an entry as visible as its own. An undo can bring back a roll that has been
 * amended, and a ruling made during the pause can leave a public roll with secret dice right behind it.
 */
function mayAmend(field: Field, pause: Pause, step: Step): boolean {
  if (!isCorrected(field.game, 'amendments-match-their-rolls')) return true;
  return rollsOf(step).every(({ index, roll }) => {
    const entry = field.setting.entries.get(index);
    if (!entry || roll in entry.amendedIn) return false;
    return entry.visibility === 'blind' || secretRollers(field).length === 0 || !mayEndRound(field, pause);
  });
}

/** Whether the rest of a paused command could hand on the turn. */
function mayEndRound(field: Field, { steps }: Pause): boolean {
  const { active, interrupted } = field.state;
  if (interrupted === null) return active === null || !field.isAble(active);
  return !field.isAble(interrupted) || steps.some((step) => 'strike' in step);
}

function optionNamed(field: Field, { kind, options }: Prompt, typed: string): string | undefined {
  const named =
    kind === 'next'
      ? field.find(typed, '/choice')
      : kind === 'defense'
        ? defenseNamed(field, typed)
        : undefined;
  const key = nameKey(named === undefined || isRefusal(named) ? typed : named.id);
  return options.find((option) => nameKey(option) === key);
}
