import { tellRuling } from '../dice/amend';
import { counted, inChat } from '../kernel/chat';
import { own } from '../kernel/objects';
import { countPoints, type PointEffect, pointWith } from '../rulesets/points';
import type { ReadonlyFight } from './readonly-fight';
import { withoutScale } from './secret-scale';
import type { Pause } from './state/encounter';
import { NONE, type Prompt } from './state/prompt';
import { rollsOf } from './state/step';
import { BUY_DIE } from './steps/boost';
import { DOUBLE, LIGHTEN } from './steps/damage';

/** The answers that the viewer knows of. */
export const optionsKnown = (fight: ReadonlyFight, { kind, options }: Prompt): string[] =>
  options.filter((option) => kind !== 'next' || fight.isKnown(option));

/** The prompt as a player is shown it, which is without a secret opponent's scale. */
export function promptForTable(fight: ReadonlyFight, { prompt, steps, secrets }: Pause): Prompt {
  if ((prompt.kind !== 'boost' && prompt.kind !== 'wild-one') || secrets.length === 0) return prompt;
  const rolls = steps.flatMap(rollsOf).map((at) => fight.rollAt(at));
  const roll = rolls.find(
    ({ purpose, character }) => purpose === prompt.purpose && character?.id === prompt.combatant,
  );
  return { ...prompt, opposing: undefined, total: roll && withoutScale(fight.ruleset, roll)?.total };
}

/** The question, for whoever is to answer it. */
export function promptText(
  fight: ReadonlyFight,
  { kind, combatant, purpose = '', total, opposing, zone, against, protects }: Prompt,
): string {
  const name = inChat(fight.name(combatant));
  const naming = (before: string, id: string | undefined): string =>
    id === undefined ? '' : `${before} ${inChat(fight.name(id))}`;
  switch (kind) {
    case 'defense':
      if (zone !== undefined) return `${name} is in zone ${zone} of the blast. Dodge to get clear?`;
      return `How does ${name} defend${naming('', protects)}${naming(' against', against)}?`;
    case 'boost':
      if (total === undefined) return `Spend a point on ${name}'s ${purpose} roll?`;
      return `${name}'s ${purpose} roll stands at ${total}${opposing === undefined ? '' : ` against ${opposing}`}. Spend a point on it?`;
    case 'soak':
      if (total === undefined) return `${name} is about to be hurt. Make the wound a level lighter?`;
      return `${name} is about to lose ${counted(total, 'hit point')}. Soak the hit?`;
    case 'interrupt':
      return `Does ${name} take the held action before the attack${naming(' of', against)} lands?`;
    case 'wild-one':
      return `${name}'s ${purpose} roll has a wild 1. How does the game master rule?`;
    case 'next':
      return 'Who goes next?';
  }
}

const SPENDINGS: Record<string, readonly [PointEffect, gain: string]> = {
  [BUY_DIE]: ['extra-die', 'add a die'],
  [DOUBLE]: ['double', 'resist harder'],
  [LIGHTEN]: ['bonus', 'make the wound lighter'],
};

/** One answer, as a button would put it. */
export function optionText(fight: ReadonlyFight, { kind }: Prompt, choice: string): string {
  if (kind === 'next') return `${inChat(fight.name(choice))} goes next`;
  if (kind === 'interrupt') return choice === NONE ? 'Keep waiting' : 'Take the held action';
  if (choice === NONE) return kind === 'defense' ? 'No defense' : 'Let it stand';
  if (kind === 'wild-one') return `The wild 1 ${tellRuling(choice)}`;
  if (kind === 'defense') return inChat(own(fight.combat.defenses, choice)?.name ?? choice);
  const [effect, gain] = own(SPENDINGS, choice) ?? ['luck', kind === 'soak' ? 'soak the hit' : 'roll again'];
  const point = pointWith(fight.ruleset, effect);
  return `Spend ${point ? inChat(countPoints(point, 1)) : 'a point'} to ${gain}`;
}
