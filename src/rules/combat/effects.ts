import { defined, own } from '../kernel/objects';
import {
  type BorneEffect,
  effectFrom,
  effectsEnding,
  isSpent,
  type NewEffect,
  newEffect,
  passTime,
  putOn,
  stateChange,
  tracksCasting,
} from '../sheets/active-effects';
import { endsAt, FIGHT_OVER } from '../sheets/expiry';
import { hiddenName } from '../sheets/hidden-effects';
import { stackedRank, timeLeft } from '../sheets/read-effect';
import type { ActiveEffect, NewSheet } from '../sheets/sheet';
import type { Fight } from './fight';

type EffectTest = (effect: ActiveEffect, bearer: NewSheet) => boolean;

/**
 * Puts an effect on a combatant, in place of any from the same source.
 * @param rivals picks further effects of that combatant's to end
 */
export function giveEffect(fight: Fight, id: string, effect: NewEffect, rivals?: EffectTest): void {
  const isReplaced: EffectTest = (other) => other.source !== undefined && other.source === effect.source;
  endEffects(
    fight,
    (other, bearer) => isReplaced(other, bearer) || rivals?.(other, bearer) === true,
    ({ effect: other, bearer }) => bearer.id !== id || !isReplaced(other, bearer),
    [fight.sheet(id)],
  );
  fight.apply(putOn(fight.sheet(id), effect, fight.scene.index));
  if (isQuiet(effect)) return;
  // An affliction's time is that until its next roll, and not until its end.
  const left = timeLeft(fight.ruleset, { ...effect, secondsLeft: effect.affliction ? null : effect.seconds });
  fight.recordBy(id, {
    type: 'effect-begun',
    effect: effect.name,
    announced: effect.announced === true,
    ...left,
    ...defined({ untilTurnOf: turnEnding(fight, effect), untilUsed: effect.untilUsed }),
  });
}

/** The name of the combatant whose next turn ends an effect. */
function turnEnding(fight: Fight, { until }: NewEffect): string | undefined {
  const [id] = until.flatMap((moment) => ('turnOf' in moment ? moment.turnOf : []));
  return id !== undefined && fight.has(id) ? fight.name(id) : undefined;
}

/** An effect that only goes with a casting is not worth a sentence. */
const isQuiet = (effect: NewEffect): boolean => effect.casting?.upkeep === true || tracksCasting(effect);

/**
 * Ends the combatants' effects that meet a test, and those that go with them.
 * @param tested those whose effects are put to the test; everyone by default
 */
export function endEffects(
  fight: Fight,
  ends: EffectTest,
  isTold: (ended: BorneEffect) => boolean = () => true,
  tested?: readonly NewSheet[],
): void {
  const sheets = bearersIn(fight);
  if (sheets.length === 0) return;
  for (const ended of effectsEnding(sheets, ends, tested)) {
    const { effect, bearer } = ended;
    fight.apply([stateChange(ended, 'ended')]);
    const isKnown = effect.announced === true || bearer.open;
    // The table does not learn that a secret combatant had an effect which it never heard of.
    if (!isTold(ended) || isQuiet(effect) || (!isKnown && fight.combatant(bearer.id).secret)) continue;
    fight.recordBy(bearer.id, {
      type: 'effect-over',
      effect: isKnown ? effect.name : hiddenName(effect),
      announced: isKnown,
    });
  }
}

/** The sheets of the combatants who have any effects. */
export function bearersIn(fight: Fight): NewSheet[] {
  const sheets: NewSheet[] = [];
  for (const { id } of fight.combatants) {
    const sheet = fight.sheet(id);
    if (sheet.effects.length > 0) sheets.push(sheet);
  }
  return sheets;
}

/** Whether an effect goes no further than the fight that its bearer is in. */
export const endsWithFight = ({ until, state }: ActiveEffect): boolean =>
  state === 'used' || endsAt(until, FIGHT_OVER);

/** Runs the effects down by one round. */
export function passRoundOfEffects(fight: Fight): void {
  for (const { id } of fight.combatants) fight.apply(passTime(fight.sheet(id), fight.combat.roundSeconds));
  endEffects(fight, isSpent);
}

/** Puts one of the ruleset's effects on a combatant, if `id` names one. */
export function giveListedEffect(
  fight: Fight,
  { by, announced }: { readonly by: string; readonly announced?: boolean },
  id: string | undefined,
): void {
  const rule = own(fight.ruleset.effects ?? {}, id ?? '');
  if (!rule) return;
  const source = `effect:${id ?? ''}`;
  const rank = stackedRank(1, rule.stacking === 'add' ? effectFrom(fight.sheet(by), source) : undefined);
  giveEffect(
    fight,
    by,
    newEffect(fight.ruleset, rule, { name: rule.name, source, rank, keeper: by, announced }),
  );
}

/** Puts one of the ruleset's effects on a combatant, for all the table to see. */
export const inflict = (fight: Fight, bearer: string, id: string | undefined): void =>
  giveListedEffect(fight, { by: bearer, announced: true }, id);
