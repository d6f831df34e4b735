import { LIMITS } from '../kernel/limits';
import { invalid, type Refusal } from '../kernel/refusal';
import type { RollSpec } from './roll';

export function tooManyDice(dice: number, pointer = '/dice'): Refusal {
  return invalid(
    'too-many-dice',
    pointer,
    `A roll may have ${LIMITS.dicePerRoll} dice, and this has ${dice}.`,
  );
}

export function checkDiceInAll(specs: readonly RollSpec[], pointer: string): Refusal | undefined {
  const dice = specs.reduce((sum, { pool }) => sum + pool.dice + pool.bought, 0);
  if (dice <= LIMITS.dicePerRequest) return undefined;
  const detail = `A request may roll ${LIMITS.dicePerRequest} dice, and this has ${dice}. Split it in two.`;
  return invalid('too-many-dice', pointer, detail);
}
