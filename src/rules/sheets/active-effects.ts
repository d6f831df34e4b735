import { forbiddenBy } from '../dice/adjustments';
import { LIMITS } from '../kernel/limits';
import { freeId } from '../kernel/names';
import { defined } from '../kernel/objects';
import { conflict, invalid, type Refusal } from '../kernel/refusal';
import type { Ruleset } from '../rulesets/ruleset';
import type { EffectRule, ListedEffect } from '../rulesets/schema/effects';
import { dangerOf } from './dangers';
import type { SheetChange } from './events';
import { characterIn, type Expiry, FIGHT_OVER } from './expiry';
import { reasonOf } from './hidden-effects';
import { modifiersOf } from './modifiers';
import type { ActiveEffect, EffectState, NewSheet } from './sheet';

/** An effect that is about to be put on a sheet. */
export type NewEffect = Omit<ActiveEffect, 'id' | 'state' | 'secondsLeft'>;

/** An effect, and whom it is on. */
export interface BorneEffect {
  readonly bearer: NewSheet;
  readonly effect: ActiveEffect;
}

/** Past this many, the oldest effect that has ended is forgotten, and can no longer be brought back by an undo. */
const MAX_KEPT = 2 * LIMITS.effectsPerCharacter;

export const isLive = ({ state }: ActiveEffect): boolean => state !== 'ended';

export const liveEffects = ({ effects }: NewSheet): ActiveEffect[] => effects.filter(isLive);

export const effectFrom = (sheet: NewSheet, source: string): ActiveEffect | undefined =>
  sheet.effects.find((effect) => effect.source === source && isLive(effect));

/** Whether no round has ended since a timed effect began. */
export const isOfThisRound = ({ seconds, secondsLeft }: ActiveEffect): boolean => seconds === secondsLeft;

/** Starts the source of the effect that counts the rounds of a long casting. */
export const PREPARING = 'preparing:';

/** Whether it only counts the rounds of a long casting, or those in which a power may be repeated. */
export const tracksCasting = ({ repeats, source }: NewEffect): boolean =>
  repeats !== undefined || source?.startsWith(PREPARING) === true;

interface EffectOrigin extends Pick<NewEffect, 'name' | 'rank' | 'source' | 'announced'> {
  /** Whose hurt ends it, if a hurt does. */
  readonly keeper: string;
  readonly chosen?: readonly string[];
}

/** Makes an effect of what the ruleset says. */
export function newEffect(
  ruleset: Ruleset,
  rule: EffectRule & Pick<ListedEffect, 'affliction'>,
  { keeper, chosen, rank, ...origin }: EffectOrigin,
): NewEffect {
  const { rounds, minutes, untilHurt, untilUsed, forbids, harm, affliction } = rule;
  const until: Expiry = [...(rounds ? [FIGHT_OVER] : []), ...(untilHurt ? [{ hurt: keeper }] : [])];
  return defined<NewEffect>({
    ...origin,
    rank: rank === 1 ? undefined : rank,
    modifiers: modifiersOf(ruleset, rule.modifiers, chosen),
    forbids,
    seconds: rounds ? rounds * ruleset.combat.roundSeconds : minutes ? Math.ceil(minutes * 60) : null,
    until,
    untilUsed,
    harm: harm && dangerOf(ruleset, harm),
    affliction,
  });
}

const REFUSED_AS = { act: 'cannot-act', defend: 'cannot-defend', cast: 'cannot-cast' } as const;

/** Refuses what an effect forbids. It does not name the effect, since the sheet may be closed to the sender. */
export function checkNotForbidden(sheet: NewSheet, activity: keyof typeof REFUSED_AS): Refusal | undefined {
  if (sheet.effects.length === 0 || !forbiddenBy(liveEffects(sheet), activity)) return undefined;
  return conflict(REFUSED_AS[activity], `${sheet.name} is under an effect, and cannot ${activity}.`);
}

export function checkRoomForEffect(sheet: NewSheet, pointer: string, count = 1): Refusal | undefined {
  if (count === 0 || liveEffects(sheet).length + count <= LIMITS.effectsPerCharacter) return undefined;
  const detail = `A character may bear ${LIMITS.effectsPerCharacter} effects. End one of ${sheet.name}'s first.`;
  return invalid('too-many-effects', pointer, detail);
}

/** @param index the log entry that gives it, from which it takes its id */
export function started(effects: readonly ActiveEffect[], effect: NewEffect, index: number): ActiveEffect {
  const id = freeId(`${index}`, (wanted) => effects.some((other) => other.id === wanted));
  return { ...effect, id, state: 'active', secondsLeft: effect.seconds };
}

export function putOn(sheet: NewSheet, effect: NewEffect, index: number): SheetChange[] {
  const oldest = sheet.effects.length < MAX_KEPT ? undefined : sheet.effects.find((one) => !isLive(one));
  return [
    ...(oldest ? [removal(sheet, oldest)] : []),
    { type: 'effect-added', character: sheet.id, effect: started(sheet.effects, effect, index) },
  ];
}

export const stateChange = ({ bearer, effect }: BorneEffect, to: EffectState): SheetChange => ({
  type: 'effect-changed',
  character: bearer.id,
  effect: effect.id,
  from: effect.state,
  to,
});

const removal = ({ id: character }: NewSheet, { id }: ActiveEffect): SheetChange => ({
  type: 'effect-removed',
  character,
  effect: id,
});

/** Forgets the effects that have ended, once no undo could bring them back. */
export const forgetEnded = (sheet: NewSheet): SheetChange[] =>
  sheet.effects.flatMap((effect) => (isLive(effect) ? [] : [removal(sheet, effect)]));

/**
 * The live effects that meet a test, and those that go with them. A caster's upkeep ends with the last effect of its
 * casting, and all of those end with the upkeep.
 * @param tested those whose effects are put to the test
 */
export function effectsEnding(
  sheets: readonly NewSheet[],
  ends: (effect: ActiveEffect, bearer: NewSheet) => boolean,
  tested = sheets,
): BorneEffect[] {
  const ending = new Map<string, BorneEffect>();
  const end = (one: BorneEffect): unknown => ending.set(keyOf(one), one);
  const isEnding = (one: BorneEffect): boolean => ending.has(keyOf(one));
  for (const bearer of tested) {
    for (const effect of bearer.effects) if (isLive(effect) && ends(effect, bearer)) end({ bearer, effect });
  }
  for (const id of new Set([...ending.values()].flatMap(({ effect }) => effect.casting?.id ?? []))) {
    const linked = sheets.flatMap((bearer) =>
      (byCasting(bearer).get(id) ?? []).map((effect) => ({ bearer, effect })),
    );
    const [upkeep, others] = [linked.filter(isUpkeep), linked.filter((one) => !isUpkeep(one))];
    if (upkeep.some(isEnding) || others.every(isEnding)) linked.forEach(end);
  }
  return [...ending.values()];
}

const keyOf = ({ bearer, effect }: BorneEffect): string => `${bearer.id} ${effect.id}`;

/** A power that is cast on 200 looks at every sheet for each of them, and only one has changed in between. */
const castings = new WeakMap<NewSheet['effects'], Map<string, ActiveEffect[]>>();

/** A sheet's live effects, by the id of their casting. */
function byCasting(sheet: NewSheet): ReadonlyMap<string, readonly ActiveEffect[]> {
  const known = castings.get(sheet.effects);
  if (known) return known;
  const found = new Map<string, ActiveEffect[]>();
  for (const effect of liveEffects(sheet)) {
    const id = effect.casting?.id;
    if (id !== undefined) found.set(id, [...(found.get(id) ?? []), effect]);
  }
  castings.set(sheet.effects, found);
  return found;
}

/** A blast on 200 asks this of every sheet for each of them. */
const awaited = new WeakMap<NewSheet['effects'], ReadonlySet<string>>();

/** Whether something that happens to a character could end one of a sheet's effects. */
export function waitsOn({ effects }: NewSheet, character: string): boolean {
  let ids = awaited.get(effects);
  if (!ids)
    awaited.set(
      effects,
      (ids = new Set(effects.flatMap(({ until }) => until.flatMap((moment) => characterIn(moment) ?? [])))),
    );
  return ids.has(character);
}

const isUpkeep = ({ effect }: BorneEffect): boolean => effect.casting?.upkeep === true;

/** Runs down a sheet's timed effects. Whoever calls it then ends those that are `isSpent`. */
export function passTime(sheet: NewSheet, seconds: number): SheetChange[] {
  const isTimed = sheet.effects.some((effect) => isLive(effect) && effect.secondsLeft !== null);
  return isTimed && seconds > 0 ? [{ type: 'time-passed', character: sheet.id, seconds }] : [];
}

export const isSpent = ({ secondsLeft, affliction }: ActiveEffect): boolean =>
  secondsLeft !== null && secondsLeft <= 0 && !affliction;

/** Marks the effects that last until used, and that are among the reasons of a number. */
export function useUp(
  bearer: NewSheet,
  reasons: readonly { reason: string }[],
  to: EffectState,
): SheetChange[] {
  return bearer.effects
    .filter(
      (effect) =>
        effect.untilUsed &&
        effect.state === 'active' &&
        reasons.some(({ reason }) => reason === reasonOf(bearer, effect)),
    )
    .map((effect) => stateChange({ bearer, effect }, to));
}
