import { listed } from '../../kernel/chat';
import type { Fault } from '../../kernel/refusal';
import { type Quantity, ROLLED_QUANTITIES } from '../effect';
import type { ModifierRule } from './effects';

const FORMULAS = ['add', 'times', 'atLeast', 'diceOf'] as const;

const OF_A_TRAIT = [...ROLLED_QUANTITIES, 'minimum', 'recovery', 'skill-price'] as const;

/** The numbers that each field means something on. */
const MEANINGFUL: Partial<Record<keyof ModifierRule, readonly Quantity[]>> = {
  trait: OF_A_TRAIT,
  chosen: OF_A_TRAIT,
  range: ['roll', 'attack', 'damage', 'defense', 'piercing'],
  against: ['armor', 'resistance'],
  passive: ['defense'],
  times: [...ROLLED_QUANTITIES, 'recovery', 'defense', 'move'],
  atLeast: [...ROLLED_QUANTITIES, 'recovery'],
};

/** Why a modifier could never apply, if it could not. The pointer starts at the modifier. */
export function modifierFault(modifier: ModifierRule): Fault | undefined {
  if (FORMULAS.filter((field) => modifier[field] !== undefined).length !== 1)
    return {
      pointer: '/add',
      detail: 'A modifier needs exactly one of "add", "times", "atLeast" and "diceOf".',
    };
  for (const [field, quantities] of Object.entries(MEANINGFUL)) {
    if (modifier[field as keyof ModifierRule] !== undefined && !quantities.includes(modifier.on))
      return {
        pointer: `/${field}`,
        detail: `"${field}" means nothing on "${modifier.on}". It goes with ${listed(quantities, 'or')}.`,
      };
  }
  return undefined;
}
