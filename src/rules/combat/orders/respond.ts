import type { Actor } from '../../campaigns/campaign';
import { mayCommand } from '../../characters/access';
import { listed } from '../../chat';
import { nameKey } from '../../names';
import { conflict, forbidden, invalid, isRefusal } from '../../refusal';
import { type DefenseFields, defenseNamed, planReaction } from '../defenses';
import type { Pause } from '../encounter';
import type { Field } from '../field';
import { promptOf, take } from '../steps/agenda';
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
    const amendable = encounter.pause?.steps.flatMap(rollsOf) ?? [];
    // The trail is for the reply, which says whether the command can be undone.
    const indexes = [
      ...amendable.map(({ index }) => index),
      ...trail(encounter.lastCommand, setting).indexes,
    ];
    return [...guardEntries(encounter), ...indexes.map(entryRef)];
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
    if (step.do === 'pass' || (fresh?.combatant === prompt.combatant && fresh.options.includes(choice)))
      return { pause, step, choice };
    return conflict('stale-pending', `"${choice}" is no longer possible. Choose "${NONE}".`);
  },

  play(fight, { pause, step, choice }) {
    const { kind, combatant } = pause.prompt;
    if (pause.secrets.length > 0) fight.hide(...pause.secrets);
    fight.set({ pause: null });
    fight.record?.({ type: 'choice-made', ...fight.by(combatant), kind, choice });
    return [...take(fight, step, choice), ...pause.steps.slice(1)];
  },
};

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
