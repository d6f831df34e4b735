import * as z from 'zod/mini';
import { printable } from './flaw';
import { eventsOf, type LoggedBody } from './shapes';

// The format does not fix an entry's events, so one that has another shape is passed over.

const number = z.nullable(z.number());
const made = { combatant: z.string(), name: z.string(), total: number };

const judged = z.discriminatedUnion('type', [
  z.object({ type: z.literal('dice-rolled'), roll: z.int(), ...made }),
  z.object({
    type: z.literal('check-resolved'),
    roll: z.int(),
    difficulty: z.number(),
    success: z.boolean(),
    margin: z.number(),
  }),
  z.object({
    type: z.enum(['check-made', 'blast-placed']),
    difficulty: number,
    success: z.boolean(),
    ...made,
  }),
  z.object({
    type: z.enum(['attack-hit', 'attack-missed']),
    targetName: z.string(),
    targetNumber: number,
    ...made,
  }),
]);

type Judged = z.infer<typeof judged>;

/** How a check or an attack came out. It is what the server logged: only a replay checks it against the rules. */
export interface LoggedOutcome {
  /** The position of its roll. It is undefined if the roll is in an earlier entry, or if luck stood in for it. */
  readonly roll: number | undefined;
  readonly success: boolean;
  readonly text: string;
}

export function loggedOutcomes(body: LoggedBody): LoggedOutcome[] {
  const lastRolls = new Map<string, number>();
  const outcomes: LoggedOutcome[] = [];
  for (const event of eventsOf(body)) {
    if (!z.validate(judged, event)) continue;
    if (event.type === 'check-resolved') {
      const { roll, difficulty, success, margin } = event;
      outcomes.push({ roll, success, text: checkText(difficulty, success, margin) });
      continue;
    }
    // A fight's events name a roll only by its roller and its total.
    const rolled = `${event.combatant} ${event.total}`;
    if (event.type === 'dice-rolled') lastRolls.set(rolled, event.roll);
    else outcomes.push(fightOutcome(event, lastRolls.get(rolled)));
  }
  return outcomes;
}

function fightOutcome(
  event: Exclude<Judged, { type: 'dice-rolled' | 'check-resolved' }>,
  roll: number | undefined,
): LoggedOutcome {
  const { name, total } = event;
  const who = roll === undefined ? `${printable(name)}${total === null ? '' : `, with ${total}`}. ` : '';
  if ('targetName' in event) {
    const success = event.type === 'attack-hit';
    const against = event.targetNumber === null ? '' : `Target number ${event.targetNumber}: `;
    return {
      roll,
      success,
      text: `${who}${against}${success ? 'hits' : 'misses'} ${printable(event.targetName)}`,
    };
  }
  const { difficulty, success } = event;
  const margin = total === null || difficulty === null ? 0 : total - difficulty;
  return { roll, success, text: who + checkText(difficulty, success, margin) };
}

function checkText(difficulty: number | null, success: boolean, margin: number): string {
  const against = difficulty === null ? 'Check' : `Difficulty ${difficulty}`;
  return `${against}: ${success ? 'success' : 'failure'}${margin === 0 ? '' : ` by ${Math.abs(margin)}`}`;
}
