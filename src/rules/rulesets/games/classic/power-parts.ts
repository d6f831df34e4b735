import { DAY } from '../../../kernel/time';
import type { ListedEffect, ModifierRule } from '../../schema/effects';
import type { PowerRule } from '../../schema/powers';
import { toChosen, toRolls } from '../lists';

export type PowerParts = Partial<PowerRule>;

export const ROUNDS_A_MINUTE = 12;

/** Makes the powers of one skill. Those that change no number are left to the game master. */
export const powersOfSkill =
  (tradition: string, skill: string) =>
  (name: string, difficulty: number, description: string, parts: PowerParts): PowerRule => ({
    name,
    description,
    tradition,
    skill,
    difficulty,
    ...(!(parts.damage ?? parts.heals ?? parts.dispels ?? parts.effect?.modifiers) && { judged: true }),
    ...parts,
  });

export const forRounds = (rounds: number, ...modifiers: ModifierRule[]): PowerParts => ({
  effect: { modifiers, rounds },
});

export const forMinutes = (minutes: number, ...modifiers: ModifierRule[]): PowerParts => ({
  effect: { modifiers, minutes },
});

export const BETTER_ATTRIBUTE: PowerParts = { choose: { of: 'attribute' }, ...forRounds(5, toChosen('+1D')) };

// No tradition names these effects until a house rule puts them in its `after`.

export const BACKLASH: ListedEffect = {
  name: 'backlash',
  description: 'A casting went badly wrong, and the next round is lost.',
  forbids: ['act'],
  rounds: 2,
};

export const OUT_OF_FAVOR: ListedEffect = {
  name: 'out of favor',
  description: 'A prayer gave offense, and none is heard for a day.',
  forbids: ['cast'],
  minutes: DAY,
};

/** Its rank counts the earlier castings. */
export const strainOn = (...attributes: string[]): ListedEffect => ({
  name: 'strain',
  description: 'Each casting past the fifth is harder than the last, until half an hour goes by without one.',
  modifiers: [{ ...toRolls('-1', ...attributes), fromRank: 5 }],
  minutes: 30,
  stacking: 'add',
});

export const METAPHYSICAL_STRAIN: ListedEffect = {
  name: 'strain',
  description: 'Each repeat on one target is harder. The game master ends it when the target changes.',
  modifiers: [toRolls('-5', 'metaphysics')],
  minutes: 5,
  stacking: 'add',
};
