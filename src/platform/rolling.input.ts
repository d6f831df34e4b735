import { Matches } from 'class-validator';
import { LIMITS } from '../rules/kernel/limits';
import type { RollingOptions } from './ledger/write-request';
import { SERVICE_LIMITS } from './runtime/limits';
import { Input, Int, Name, Nested, Text } from './shapes';

/** The options of any request that rolls. */
@Input('RollingInput')
export class RollingInput {
  @Text(
    'Your own text, mixed into the dice. A fresh one means that the server cannot have chosen the result.',
    { max: SERVICE_LIMITS.seedLength, optional: true },
  )
  clientSeed?: string;

  @Text('The commitment that you have seen. If it is not the waiting one, nothing is rolled.', {
    optional: true,
  })
  @Matches(/^[0-9a-f]{64}$/i, { message: 'must be 64 hex characters' })
  commitment?: string;

  @Text('Takes the place of the server’s seed. The dice are then repeatable, and so not fair.', {
    max: SERVICE_LIMITS.seedLength,
    optional: true,
    orNumber: true,
  })
  seed?: string;

  @Text('What the roll is for, in your own words.', { min: 0, max: LIMITS.labelLength, optional: true })
  label?: string;
}

@Input('EnteredInput')
export class EnteredInput {
  @Name('Which roll these are for, such as `attack` or `damage`.') purpose!: string;
  @Int('The faces in draw order.', { min: 1, max: 256, list: LIMITS.dicePerRequest }) faces!: number[];
  @Name('Whose roll, where several have the same purpose.', { optional: true }) combatant?: string;
}

/** Adds real dice, for the requests in which the rules decide what is rolled. */
@Input('EnteringInput')
export class EnteringInput extends RollingInput {
  @Nested(
    () => EnteredInput,
    'Real dice. The service rolls the rest, and any that do not fit, which `text` then says. `notes` has the details.',
    { optional: true, list: 2 * LIMITS.combatants },
  )
  entered?: EnteredInput[];
}

/** Splits a request into the options that the ledger handles and the fields that its rule does. */
export function splitRolling<Request extends RollingOptions>(
  request: Request,
): [RollingOptions, Omit<Request, keyof RollingOptions>] {
  const { clientSeed, commitment, seed, label, entered, ...rest } = request;
  return [{ clientSeed, commitment, seed, label: label?.trim() || undefined, entered }, rest];
}
