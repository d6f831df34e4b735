import { canonical } from '../proof/canonical';
import type { CheckedEntry } from '../proof/report';
import { type LoggedBody } from '../proof/shapes';
import { isObject } from '../rules/kernel/objects';
import { changedField, sameValue, type SentFields } from './changed-request';
import type { LogEntry, Roll } from './types';

/** Finds every roll anywhere in an answer. */
export function rollsIn(value: unknown): Roll[] {
  if (isObject(value) && 'dice' in value && 'total' in value) return [value as Roll];
  return isObject(value) || Array.isArray(value) ? Object.values(value).flatMap(rollsIn) : [];
}

/** Describes how a verified entry differs from the request and the answer, if it does. */
export function discrepancy(
  url: string,
  sent: SentFields,
  shown: readonly Roll[],
  { leaf, body }: CheckedEntry,
): string | undefined {
  if (
    leaf.commitment !== null &&
    typeof sent.commitment === 'string' &&
    leaf.commitment !== sent.commitment.toLowerCase()
  )
    return 'The roll used another server seed than the one committed to.';
  if (shown.some(({ proof }) => proof.index !== leaf.index)) return 'The receipt is for another entry.';
  if (!body) {
    if (shown.some(({ hidden }) => !hidden)) return 'The roll is shown, but its proof is withheld.';
    // An amendment takes its visibility from the roll that it amends.
    const mayBeBlind =
      shown.length === 0 || /\/(amend|chat)$/.test(url) || sameValue(sent.visibility, 'blind');
    return mayBeBlind ? undefined : 'The roll is hidden, although the request did not ask for that.';
  }
  if (body.clientSeed !== sent.clientSeed)
    return 'The log has another client seed than the one that was sent.';
  if (body.seed !== null && !sameValue(sent.seed, body.seed))
    return 'The dice came from a seed that the request did not choose.';
  if (body.rolls.some((roll) => roll.source === 'entered' && !wasEntered(sent, roll)))
    return 'The log has real dice that the request did not enter.';
  const changed = changedField(url, sent, body);
  if (changed !== undefined) return `The log has another "${changed}" than the one that was sent.`;
  return misshown(shown, body);
}

/** Describes how an entry from a list or a stream differs from the verified one, if it does. */
export function misreport({ index, rolls }: LogEntry, { leaf, body }: CheckedEntry): string | undefined {
  if (leaf.index !== index) return 'The receipt is for another entry.';
  const shown = rolls.filter(({ hidden }) => !hidden);
  if (body) return misshown(shown, body);
  return shown.length > 0 ? 'The roll is shown, but its proof is withheld.' : undefined;
}

function misshown(shown: readonly Roll[], body: LoggedBody): string | undefined {
  const logged = body.rolls.map(outcome);
  for (const roll of shown) {
    if (!logged.includes(outcome(roll))) return `Roll ${roll.id} is not as the log has it.`;
  }
  return undefined;
}

const outcome = ({ source, pool, dice, bonus, total }: Roll | LoggedBody['rolls'][number]): string =>
  canonical({
    source,
    pool,
    bonus,
    total,
    dice: dice?.map(({ sides, face, role, value }) => [sides, face, role, value]) ?? null,
  });

/** Real dice must be faces that the request gave. A roll with no new die has none to give. */
function wasEntered(sent: unknown, roll: LoggedBody['rolls'][number]): boolean {
  const faces = roll.dice.filter(({ carried }) => !carried).map(({ face }) => face);
  const gives = (value: unknown): boolean => {
    if (isObject(value) && Array.isArray(value.faces) && value.faces.join() === faces.join()) return true;
    return (isObject(value) || Array.isArray(value)) && Object.values(value).some(gives);
  };
  const typed = isObject(sent) && typeof sent.line === 'string' ? sent.line.replace(/[\s,]+/g, ',') : '';
  return faces.length === 0 || gives(sent) || typed.includes(faces.join());
}
