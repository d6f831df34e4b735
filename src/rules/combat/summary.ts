import type { Event } from '../events';
import type { Deed, Summary } from '../rule';
import type { Happening } from './events';
import { narrate } from './tell';

/** What the table learns of a blind entry: all that happened, and no number that a secret combatant had a part in. */
export function summarize({ ruleset, events, rolls }: Pick<Deed, 'ruleset' | 'events' | 'rolls'>): Summary {
  const secrets = new Set(events.flatMap((event) => (event.type === 'secrets-kept' ? event.combatants : [])));
  const shown = events.flatMap((event) => {
    const seen = redacted(event, secrets);
    return seen && 'encounter' in event ? [{ ...seen, encounter: event.encounter }] : [];
  });
  return { text: narrate(ruleset, shown, rolls), events: shown };
}

function redacted(event: Event, secrets: ReadonlySet<string>): Happening | undefined {
  if (event.type === 'encounter-started') return { type: event.type };
  if (event.type === 'round-started') return { type: event.type, round: event.round };
  if (!('combatant' in event && 'name' in event)) return undefined;

  const by = { combatant: event.combatant, name: event.name };
  const secret = secrets.has(event.combatant);
  const unlessSecret = (number: number | null): number | null => (secret ? null : number);
  switch (event.type) {
    case 'dice-rolled':
      return {
        type: event.type,
        ...by,
        purpose: event.purpose,
        roll: event.roll,
        total: unlessSecret(event.total),
      };
    case 'attack-hit':
    case 'attack-missed': {
      const { type, target, targetName } = event;
      const targetNumber = secrets.has(target) ? null : event.targetNumber;
      return { type, ...by, target, targetName, total: unlessSecret(event.total), targetNumber };
    }
    case 'damage-taken': {
      const { type, severity, wound, hitPointsLost } = event;
      return {
        type,
        ...by,
        damage: null,
        resistance: unlessSecret(event.resistance),
        severity,
        wound,
        hitPointsLost,
      };
    }
    case 'check-made': {
      const { type, purpose, success } = event;
      return {
        type,
        ...by,
        purpose,
        total: unlessSecret(event.total),
        difficulty: unlessSecret(event.difficulty),
        success,
      };
    }
    case 'choice-made':
    case 'luck-spent':
      return secret ? undefined : event;
    // These hold no die, and nothing from a sheet that the table cannot see for itself.
    case 'combatant-joined':
    case 'combatant-left':
    case 'combatant-adjusted':
    case 'combatant-out':
    case 'combatant-healed':
    case 'combatant-moved':
    case 'turn-started':
    case 'turn-ended':
    case 'actions-declared':
    case 'choice-asked':
    case 'attack-made':
    case 'defense-taken':
    case 'contest-decided':
    case 'weapon-loaded':
    case 'action-taken':
    case 'action-delayed':
    case 'action-triggered':
      return event;
    default:
      return undefined;
  }
}
