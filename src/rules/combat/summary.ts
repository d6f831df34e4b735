import type { Event } from '../commands/events';
import type { CommandRecord } from '../commands/rule';
import type { Roll } from '../dice/roll';
import type { Summary } from '../kernel/log';
import type { Happening } from './events';
import { withoutScale } from './secret-scale';
import { narrate } from './tell';

type Blind = Pick<CommandRecord, 'ruleset' | 'events' | 'rolls'>;

/** What decides which of an entry's numbers the table is shown. */
interface Secrecy {
  readonly secrets: ReadonlySet<string>;
  /** The entry's rolls, as the table may see them. */
  readonly rolls: readonly Roll[];
  /** Whether a secret combatant's scale may be part of the numbers of its opponent. */
  readonly scaled: boolean;
}

/** What the table learns of a blind entry: all that happened, and no number that a secret combatant had a part in. */
export function summarize(logged: Blind): Summary {
  const secrecy = secrecyOf(logged);
  const shown = logged.events.flatMap((event) => {
    const seen = redacted(event, secrecy);
    return seen && 'encounter' in event ? [{ ...seen, encounter: event.encounter }] : [];
  });
  return { text: narrate(logged.ruleset, shown, secrecy.rolls), events: shown };
}

function secrecyOf({ ruleset, events, rolls }: Blind): Secrecy {
  const secrets = new Set(events.flatMap((event) => (event.type === 'secrets-kept' ? event.combatants : [])));
  // An attack between two others is blind too, if secret dice follow it.
  const isOpenAttack = (event: Event): boolean =>
    event.type === 'attack-made' && !secrets.has(event.combatant) && !secrets.has(event.target);
  const scaled = ruleset.combat.options.scale && secrets.size > 0 && !events.some(isOpenAttack);
  return { secrets, scaled, rolls: scaled ? rolls.map((roll) => withoutScale(ruleset, roll)) : rolls };
}

function redacted(event: Event, { secrets, rolls, scaled }: Secrecy): Happening | undefined {
  if (event.type === 'encounter-started') return { type: event.type };
  if (event.type === 'round-started') return { type: event.type, round: event.round };
  if (!('combatant' in event && 'name' in event)) return undefined;

  const by = { combatant: event.combatant, name: event.name };
  const secret = secrets.has(event.combatant);
  const unlessSecret = (number: number | null): number | null => (secret ? null : number);
  /** A total that may hold scale is taken from its roll, and is left out if that roll is in an earlier entry. */
  const unscaled = (purpose: string, total: number | null): number | null =>
    unlessSecret(scaled ? (rolls.findLast((roll) => roll.purpose === purpose)?.total ?? null) : total);
  switch (event.type) {
    case 'dice-rolled':
      return {
        type: event.type,
        ...by,
        purpose: event.purpose,
        roll: event.roll,
        total: unlessSecret(rolls[event.roll]?.total ?? null),
      };
    case 'attack-hit':
    case 'attack-missed': {
      const { type, target, targetName } = event;
      const targetNumber = secrets.has(target) || scaled ? null : event.targetNumber;
      return { type, ...by, target, targetName, total: unscaled('attack', event.total), targetNumber };
    }
    case 'damage-taken': {
      const { type, severity, wound, hitPointsLost } = event;
      return {
        type,
        ...by,
        damage: null,
        resistance: unscaled('resistance', event.resistance),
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
