import { drawFrom, misfit, throwWith } from '../rules/dice/faces';
import type { Die, Draw, PoolResult } from '../rules/dice/pool';
import { counted } from '../rules/kernel/chat';
import type { Crypto } from './crypto';
import { diceStream } from './dice-stream';
import { type Fairness, lessFair } from './fairness';
import { Flaw } from './flaw';
import type { RollMemory } from './roll-memory';
import type { LoggedBody, LoggedRoll } from './shapes';

type Complain = (reason: string) => Flaw;

/** Rolls every pool of an entry again, remembers the rolls for later amendments, and returns each one's fairness. */
export function checkRolls(crypto: Crypto, index: number, body: LoggedBody, memory: RollMemory): Fairness[] {
  const stream = diceStream(crypto, body.serverSeed ?? body.seed ?? '', body.clientSeed);
  return body.rolls.map((roll, position) => {
    const name = body.rolls.length > 1 ? `Roll ${position + 1} of ${body.rolls.length}` : 'Its roll';
    const complain: Complain = (reason) => new Flaw('dice', index, `${name} ${reason}`);

    const earlier = recall(roll, body, memory, complain);
    const carry = roll.dice.some((die) => die.carried) ? earlier?.dice : undefined;
    const thrown = throwWith(roll.pool, roll.bonus, drawFor(roll, stream, carry, complain), carry);
    const reason = mismatch(roll, thrown);
    if (reason) throw complain(reason);

    const own = fairnessOf(roll, body);
    const fairness = earlier ? lessFair(own, earlier.fairness) : own;
    memory.remember(roll.dice, body.visibility, fairness);
    return fairness;
  });
}

function fairnessOf({ source }: LoggedRoll, body: LoggedBody): Fairness {
  if (source !== 'committed') return source;
  return body.pinned && body.clientSeed !== '' ? 'provably-fair' : 'tamper-evident';
}

/**
 * In a fight, revision 1 of the rules could amend a roll again after an undo, or in an entry of another visibility.
 * A replay still holds such an entry to what those rules did.
 */
const isLooselyAmended = (roll: LoggedRoll, body: LoggedBody): boolean =>
  'engine' in body && body.engine === 1 && 'encounter' in roll;

/** Finds the roll that this one replaces, if it is an amendment. */
function recall(
  roll: LoggedRoll,
  body: LoggedBody,
  memory: RollMemory,
  complain: Complain,
): { readonly dice: readonly Die[]; readonly fairness: Fairness } | undefined {
  if (!roll.amends) return undefined;
  const { index } = roll.amends;
  const isLoose = isLooselyAmended(roll, body);
  const earlier = memory.amend(roll.amends, isLoose);
  if (earlier === 'absent') throw complain(`amends a roll of entry ${index} that does not come before it.`);
  if (earlier === 'amended') throw complain(`amends a roll of entry ${index} that was already amended.`);

  const kept = earlier === 'withheld' ? body.visibility !== 'public' : body.visibility === earlier.visibility;
  if (!kept && !isLoose)
    throw complain(`is ${body.visibility}, unlike the roll of entry ${index} that it amends.`);

  // With the earlier roll withheld, the carried faces can only be taken as they are given.
  const faces = earlier === 'withheld' ? roll.dice.filter((die) => die.carried) : earlier.dice;
  const { sides } = roll.pool;
  if (roll.dice.some((die) => die.carried && die.face > sides))
    throw complain(`carries a face that a d${sides} cannot show.`);
  return {
    dice: faces.map(({ face, role }) => ({ sides, face, role, value: 0 })),
    fairness: earlier === 'withheld' ? 'hidden' : earlier.fairness,
  };
}

function drawFor(
  roll: LoggedRoll,
  stream: Draw,
  carry: readonly Die[] | undefined,
  complain: Complain,
): Draw {
  if (roll.source !== 'entered') return stream;
  const faces = roll.dice.filter((die) => !die.carried).map((die) => die.face);
  const reason = misfit(roll.pool, faces, carry);
  if (reason) throw complain(`has entered faces that do not fit its pool. ${reason}`);
  return drawFrom(faces);
}

function mismatch(logged: LoggedRoll, thrown: PoolResult): string | undefined {
  for (const [at, die] of thrown.dice.entries()) {
    const claim = logged.dice[at];
    if (!claim) break;
    if (claim.role !== die.role)
      return `has a ${claim.role} die as die ${at + 1}, where a ${die.role} die must be thrown.`;
    if ((claim.carried ?? false) !== (die.carried ?? false))
      return `says that die ${at + 1} is ${claim.carried ? '' : 'not '}carried, but it is${die.carried ? '' : ' not'}.`;
    if (claim.sides !== die.sides) return `has a d${claim.sides} in a pool of d${die.sides}s.`;
    if (claim.face !== die.face) {
      const source = die.carried ? 'the roll that it amends had' : 'the seeds give';
      return `shows ${claim.face} on die ${at + 1}, but ${source} ${die.face}.`;
    }
  }
  if (logged.dice.length !== thrown.dice.length)
    return `has ${counted(logged.dice.length, 'die', 'dice')}, but its pool and faces call for ${thrown.dice.length}.`;

  for (const [at, { value }] of thrown.dice.entries()) {
    const claim = logged.dice[at]?.value ?? value;
    if (claim !== value) return `counts die ${at + 1} as ${claim}, but it is worth ${value}.`;
  }
  if (logged.total !== thrown.total) return `totals ${logged.total}, but its dice give ${thrown.total}.`;
  if ((logged.complication ?? thrown.complication) !== thrown.complication)
    return `claims ${logged.complication ? 'a' : 'no'} complication, but its dice say otherwise.`;
  return undefined;
}
