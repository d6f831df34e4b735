import { counted, inChat } from '../kernel/chat';
import type { HappeningOf } from './state/events';
import { tellMinutes, tellNames } from './tell-parts';

/** The sentences of the happenings that come of powers, effects and options. */
export const POWER_SENTENCES = {
  'power-cast'({ name, power, targets, roundsToGo, repeated }: HappeningOf<'power-cast'>): string {
    if (roundsToGo !== undefined)
      return `${inChat(name)} is casting ${inChat(power)} (${counted(roundsToGo, 'round')} to go)`;
    const whom = tellNames(targets);
    return `${inChat(name)} ${repeated ? 'repeats' : 'casts'} ${inChat(power)}${whom && ` on ${whom}`}`;
  },

  'power-resolved'({ power, outcome, bonus, degree }: HappeningOf<'power-resolved'>): string | undefined {
    if (outcome === 'failed') return undefined;
    if (outcome === 'fell-short') return `${inChat(power)} falls short of its target`;
    const extras = [degree && inChat(degree), bonus && `a bonus of ${bonus}`].filter(Boolean).join(', ');
    const works = `${inChat(power)} works${extras && ` (${extras})`}`;
    if (outcome === 'judged') return `${works}, and the game master says what comes of it`;
    return extras ? works : undefined;
  },

  'dispelling-tried': ({ targetName, success }: HappeningOf<'dispelling-tried'>): string | undefined =>
    success ? undefined : `Nothing on ${inChat(targetName)} is dispelled`,

  'effect-begun'({
    name,
    effect,
    rounds,
    minutes,
    untilTurnOf,
    untilUsed,
  }: HappeningOf<'effect-begun'>): string {
    const time = rounds === undefined ? minutes && tellMinutes(minutes) : counted(rounds, 'round');
    const ends = [
      time && `for ${time}`,
      untilTurnOf && `until ${inChat(untilTurnOf)}'s next turn`,
      untilUsed && 'until it is used',
    ];
    const lasting = ends.filter(Boolean).join(' or ');
    return `${inChat(name)} gains ${effect === null ? 'an effect' : `the effect “${inChat(effect)}”`}${lasting && ` ${lasting}`}`;
  },

  'effect-over': ({ name, effect }: HappeningOf<'effect-over'>): string =>
    `${effect === null ? 'An effect' : `“${inChat(effect)}”`} on ${inChat(name)} ends`,

  'option-invoked': ({ name, option, judged }: HappeningOf<'option-invoked'>): string =>
    `${inChat(name)} uses ${option === null ? 'an ability' : inChat(option)}${judged ? ', and the game master says what comes of it' : ''}`,
};
