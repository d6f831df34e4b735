import { signed } from '../rating';
import type { ListedEffect } from '../schema/effects';
import { keyedByName, toRolls } from './lists';

interface EffectUnits {
  /** What makes a difficulty about one rung harder. */
  readonly rung: number;
  /** A lasting help and a lasting handicap to a roll. */
  readonly bonus?: string;
  readonly penalty?: string;
  /** The armor of a sturdy coat. */
  readonly armor?: string;
}

/** The effects that any table has a use for. They are ours. */
export const commonEffects = ({ rung, bonus = '+1D', penalty = '-1D', armor = '+1D' }: EffectUnits) =>
  keyedByName<ListedEffect>([
    { name: 'blessed', description: 'Everything goes a little better.', modifiers: [toRolls(bonus)] },
    {
      name: 'blinded',
      description: 'Strikes and evades by guesswork.',
      modifiers: [
        { on: 'attack', add: signed(-2 * rung) },
        { on: 'evasion', add: signed(-2 * rung) },
      ],
    },
    {
      name: 'confused',
      description: 'Even simple things are hard for a while.',
      modifiers: [toRolls(signed(-rung))],
      rounds: 2,
    },
    { name: 'entangled', description: 'Stuck in one place.', forbids: ['move'] },
    {
      name: 'frightened',
      description: 'Attacks with a shaking hand.',
      modifiers: [{ on: 'attack', add: penalty }],
    },
    {
      name: 'inspired',
      description: 'The next roll goes better.',
      modifiers: [toRolls(bonus)],
      untilUsed: true,
    },
    { name: 'paralyzed', description: 'Cannot act, move or defend.', forbids: ['act'] },
    {
      name: 'poisoned',
      description: 'Weakened, and more so by each further dose.',
      modifiers: [toRolls(penalty)],
      stacking: 'add',
    },
    {
      name: 'shielded',
      description: 'Something turns blows aside.',
      modifiers: [{ on: 'armor', add: armor }],
    },
    { name: 'silenced', description: 'Cannot use powers.', forbids: ['cast'] },
    { name: 'slowed', description: 'Moves half as far.', modifiers: [{ on: 'move', times: 0.5 }] },
  ]);
