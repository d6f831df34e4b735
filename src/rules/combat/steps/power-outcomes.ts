import { LIMITS } from '../../kernel/limits';
import { nameKey } from '../../kernel/names';
import { defined, own } from '../../kernel/objects';
import { isRefusal } from '../../kernel/refusal';
import { type Modifier, modifying } from '../../rulesets/effect';
import { rulesetRating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import type { PowerRule } from '../../rulesets/schema/powers';
import { effectFrom, liveEffects, type NewEffect, newEffect } from '../../sheets/active-effects';
import { regainHitPoints } from '../../sheets/healing';
import {
  type Cast,
  effectBonus,
  isHostile,
  lentEffect,
  powerKey,
  powerOf,
  stretched,
  traditionOf,
} from '../../sheets/powers/power';
import { GIVEN_POWER, stackedRank } from '../../sheets/read-effect';
import { forcedRoll, fromSheet, rollerOf } from '../../sheets/rolls';
import { treatmentFor } from '../../sheets/treatment';
import { endEffects, giveEffect } from '../effects';
import type { Fight } from '../fight';
import type { Step } from '../state/step';
import { heal, recordHealing } from './check';

/** What a power does to one target that it has reached, its damage aside. */
export function affect(fight: Fight, cast: Cast, target: string): Step[] {
  const { ruleset } = fight;
  const power = powerOf(ruleset, cast.power);
  if (power.dispels) dispel(fight, cast, target, power);
  const effect = targetEffect(ruleset, cast, power);
  if (effect) {
    const isAlone = traditionOf(ruleset, power).onePerTarget === true && isBlessing(effect, power.tradition);
    giveEffect(fight, target, effect, (other) => isAlone && isBlessing(other, power.tradition));
    const upkeep = upkeepOf(ruleset, cast, power, effect);
    if (upkeep && !effectFrom(fight.sheet(cast.by), upkeep.source)) giveEffect(fight, cast.by, upkeep);
  }
  return power.heals ? treat(fight, cast, target, power) : [];
}

/** A curse takes no blessing's place, and no blessing lifts a curse. */
const isBlessing = ({ casting }: NewEffect, tradition: string | undefined): boolean =>
  casting !== undefined && casting.tradition === tradition && !casting.upkeep && !casting.hostile;

function targetEffect(ruleset: Ruleset, cast: Cast, power: PowerRule): NewEffect | undefined {
  const rule = lentEffect(ruleset, power);
  if (!rule) return undefined;
  const { id, by, total, chosen, announced, bonus, bonusTo } = cast;
  const source = `power:${powerKey(cast)}:${chosen.join()}`;
  const effect = newEffect(ruleset, rule, {
    name: power.name,
    rank: rule.rank,
    source,
    keeper: by,
    chosen,
    announced,
  });
  const { seconds, modifiers } = effect;
  return {
    ...effect,
    modifiers: withBonus(modifiers, effectBonus(power, cast)),
    seconds: seconds && bonusTo === 'duration' ? lengthened(ruleset, seconds, bonus) : seconds,
    casting: defined({
      id,
      by,
      total,
      tradition: power.tradition,
      hostile: isHostile(ruleset, power) || undefined,
    }),
  };
}

/** The bonus strengthens the first modifier, whether that helps or hinders. */
function withBonus(modifiers: readonly Modifier[], bonus: number): readonly Modifier[] {
  const [first] = modifiers;
  if (!first || bonus === 0 || first.times !== undefined) return modifiers;
  const { on, when, add } = first;
  const flat = (add.rating ?? 0) + (add.flat ?? 0) < 0 ? -bonus : bonus;
  return [...modifiers, defined({ on, when, add: { flat }, once: true })];
}

function lengthened({ combat: { roundSeconds } }: Ruleset, seconds: number, bonus: number): number {
  const longer = Math.min(LIMITS.effectMinutes * 60, stretched(seconds, bonus));
  return Math.max(seconds, Math.round(longer / roundSeconds) * roundSeconds);
}

const hasOwnTime = ({ casterEffect }: PowerRule): boolean =>
  Boolean(casterEffect?.rounds ?? casterEffect?.minutes);

/** What the caster bears for as long as the power's effect lasts. */
function upkeepOf(ruleset: Ruleset, cast: Cast, power: PowerRule, { seconds, until, casting }: NewEffect) {
  if (!power.casterEffect || hasOwnTime(power) || !casting) return undefined;
  const { by: keeper, chosen, announced } = cast;
  const effect = newEffect(ruleset, power.casterEffect, {
    name: `keeping up ${power.name}`,
    keeper,
    chosen,
    announced,
  });
  return { ...effect, source: `upkeep:${cast.id}`, seconds, until, casting: { ...casting, upkeep: true } };
}

/** What a casting costs its caster's body, whether or not it works. */
export function burdenCaster(fight: Fight, cast: Cast, power: PowerRule): void {
  const { id, by, chosen, announced } = cast;
  if (!power.casterEffect || (power.effect && !hasOwnTime(power))) return;
  // Two designs of one name may weigh differently, so each is borne apart.
  const source = `burden:${typeof cast.power === 'string' ? cast.power : id}`;
  const rank = stackedRank(1, effectFrom(fight.sheet(by), source));
  const origin = { name: `the strain of ${power.name}`, source, rank, keeper: by, chosen, announced };
  giveEffect(fight, by, newEffect(fight.ruleset, power.casterEffect, origin));
}

/** Ends the power that was named, or else the latest on the target, if its casting total is low enough. */
function dispel(fight: Fight, cast: Cast, target: string, power: PowerRule): void {
  const { dispels: named, total } = cast;
  const limit =
    (power.dispels?.upTo ?? total) + (power.dispels?.upTo === undefined ? 0 : effectBonus(power, cast));
  const aimedAt = liveEffects(fight.sheet(target)).findLast(
    (effect) =>
      castingTotal(fight.ruleset, effect) !== undefined &&
      (named === undefined
        ? !effect.casting?.upkeep
        : effect.id === named || nameKey(effect.name) === nameKey(named)),
  );
  const success = aimedAt !== undefined && (castingTotal(fight.ruleset, aimedAt) ?? Infinity) <= limit;
  fight.recordBy(cast.by, { type: 'dispelling-tried', ...fight.at(target), success });
  if (success) endEffects(fight, (effect) => effect === aimedAt);
}

/** A power's effect that the game master gave by name counts as cast with no margin. */
function castingTotal({ powers = {} }: Ruleset, { casting, source = '' }: NewEffect): number | undefined {
  const given = source.startsWith(GIVEN_POWER) ? own(powers, source.slice(GIVEN_POWER.length)) : undefined;
  return casting?.total ?? (given && (given.difficulty ?? 0));
}

/** Heals as medicine does, or, against hit points, by a roll of the power's dice. */
function treat(fight: Fight, cast: Cast, patient: string, power: PowerRule): Step[] {
  const { ruleset } = fight;
  const [caster, before] = [fight.sheet(cast.by), fight.sheet(patient)];
  const treatment = treatmentFor(ruleset, caster, before);
  if (isRefusal(treatment)) return [];

  const { kind, trait, difficulty } = treatment;
  const { dice, sure } = power.heals ?? {};
  if (sure && difficulty !== undefined) {
    heal(fight, cast.by, patient, { kind });
    return [];
  }
  const options = {
    purpose: kind === 'spell' ? 'healing' : kind,
    effects: [modifying('bonus', 'roll', { flat: effectBonus(power, cast) })],
    encounter: fight.id,
  };
  const isOwnSkill = dice === undefined && kind === 'medicine';
  const roller = isOwnSkill ? fromSheet(ruleset, caster, trait) : rollerOf(caster, power.name);
  const rating = dice === undefined ? trait.rating : rulesetRating(ruleset, dice);
  const result = fight.rollForced(cast.by, forcedRoll(ruleset, rating, options, roller));

  if (difficulty !== undefined) {
    const consequence = { on: 'patient', patient, treatment: { kind } } as const;
    return [{ do: 'check', who: cast.by, purpose: kind, result, difficulty, consequence }];
  }
  if (kind === 'medicine') heal(fight, cast.by, patient, { kind }, result.total);
  else {
    fight.apply(regainHitPoints(ruleset, before, result.total));
    recordHealing(fight, before);
  }
  return [];
}
