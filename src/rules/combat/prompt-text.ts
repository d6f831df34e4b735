import { counted, inChat } from '../kernel/chat';
import { own } from '../kernel/objects';
import { countPoints, type PointEffect, pointWith } from '../rulesets/points';
import type { ReadonlyFight } from './readonly-fight';
import { withoutScale } from './secret-scale';
import type { Pause } from './state/encounter';
import { NONE, type Prompt } from './state/prompt';
import { rollsOf } from './state/step';
import { BUY_DIE } from './steps/boost';
import { LIGHTEN } from './steps/damage';

/** The prompt as a player is shown it, which is without a secret opponent's scale. */
export function promptForTable(fight: ReadonlyFight, { prompt, steps, secrets }: Pause): Prompt {
  if (prompt.kind !== 'boost' || secrets.length === 0) return prompt;
  const rolls = steps.flatMap(rollsOf).map((at) => fight.rollAt(at));
  const roll = rolls.find(
    ({ purpose, character }) => purpose === prompt.purpose && character?.id === prompt.combatant,
  );
  return { ...prompt, total: roll && withoutScale(fight.ruleset, roll)?.total };
}

/** The question, for whoever is to answer it. */
export function promptText(
  fight: ReadonlyFight,
  { kind, combatant, purpose = '', total, against, protects }: Prompt,
): string {
  const name = inChat(fight.name(combatant));
  const naming = (before: string, id: string | undefined): string =>
    id === undefined ? '' : `${before} ${inChat(fight.name(id))}`;
  switch (kind) {
    case 'defense':
      return `How does ${name} defend${naming('', protects)}${naming(' against', against)}?`;
    case 'boost':
      if (total === undefined) return `Spend a point on ${name}'s ${purpose} roll?`;
      return `${name}'s ${purpose} roll stands at ${total}. Spend a point on it?`;
    case 'soak':
      if (total === undefined) return `${name} is about to be hurt. Make the wound a level lighter?`;
      return `${name} is about to lose ${counted(total, 'hit point')}. Soak the hit?`;
    case 'next':
      return 'Who goes next?';
  }
}

const SPENDINGS: Record<string, readonly [PointEffect, gain: string]> = {
  [BUY_DIE]: ['extra-die', 'add a die'],
  [LIGHTEN]: ['bonus', 'make the wound lighter'],
};

/** One answer, as a button would put it. */
export function optionText(fight: ReadonlyFight, { kind }: Prompt, choice: string): string {
  if (kind === 'next') return `${inChat(fight.name(choice))} goes next`;
  if (choice === NONE) return kind === 'defense' ? 'No defense' : 'Let it stand';
  if (kind === 'defense') return inChat(own(fight.combat.defenses, choice)?.name ?? choice);
  const [effect, gain] = own(SPENDINGS, choice) ?? ['luck', kind === 'soak' ? 'soak the hit' : 'roll again'];
  const point = pointWith(fight.ruleset, effect);
  return `Spend ${point ? inChat(countPoints(point, 1)) : 'a point'} to ${gain}`;
}
