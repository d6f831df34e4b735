import { own } from '../characters/traits';
import { counted, inChat } from '../chat';
import { countPoints, pointWith } from '../dice/points';
import type { Pause } from './encounter';
import type { Field } from './field';
import { withoutScale } from './secret-scale';
import { BUY_DIE } from './steps/boost';
import { NONE, type Prompt, rollsOf } from './steps/step';

/** The prompt as a player is shown it, which is without a secret opponent's scale. */
export function promptForTable(field: Field, { prompt, steps, secrets }: Pause): Prompt {
  if (prompt.kind !== 'boost' || secrets.length === 0) return prompt;
  const rolls = steps.flatMap(rollsOf).map((at) => field.rollAt(at));
  const roll = rolls.find(({ purpose }) => purpose === prompt.purpose);
  return { ...prompt, total: roll && withoutScale(field.game, roll).total };
}

/** The question, for whoever is to answer it. */
export function promptText(
  field: Field,
  { kind, combatant, purpose = '', total = 0, against, protects }: Prompt,
): string {
  const name = inChat(field.name(combatant));
  const naming = (before: string, id: string | undefined): string =>
    id === undefined ? '' : `${before} ${inChat(field.name(id))}`;
  switch (kind) {
    case 'defense':
      return `How does ${name} defend${naming('', protects)}${naming(' against', against)}?`;
    case 'boost':
      return `${name}'s ${purpose} roll stands at ${total}. Spend a point on it?`;
    case 'soak':
      return `${name} is about to lose ${counted(total, 'hit point')}. Soak the hit?`;
    case 'next':
      return 'Who goes next?';
  }
}

/** One answer, as a button would put it. */
export function optionText(field: Field, { kind }: Prompt, choice: string): string {
  if (kind === 'next') return `${inChat(field.name(choice))} goes next`;
  if (choice === NONE) return kind === 'defense' ? 'No defense' : 'Let it stand';
  if (kind === 'defense') return inChat(own(field.rules.defenses, choice)?.name ?? choice);
  const point = pointWith(field.game, choice === BUY_DIE ? 'extra-die' : 'luck');
  const gain = kind === 'soak' ? 'soak the hit' : choice === BUY_DIE ? 'add a die' : 'roll again';
  return `Spend ${point ? inChat(countPoints(point, 1)) : 'a point'} to ${gain}`;
}
