import { type Adjustment, flatIn } from '../../dice/adjustments';
import { difficultyOf } from '../../dice/outcome';
import type { Actor } from '../../kernel/campaign';
import { listed } from '../../kernel/chat';
import { findListed } from '../../kernel/names';
import { gmOnly } from '../../kernel/permission';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf, allParts } from '../../kernel/results';
import type { Ruleset } from '../../rulesets/ruleset';
import type { PowerRule } from '../../rulesets/schema/powers';
import { effectFrom } from '../../sheets/active-effects';
import { castingTrait, untrainedPenalty } from '../../sheets/powers/known';
import { traditionOf } from '../../sheets/powers/power';
import { type ActionPenalty, planActionAttempt } from '../action-rolls';
import type { ReadonlyFight } from '../readonly-fight';
import type { CastingRoll } from '../state/casting';
import type { CastBody } from './cast-body';
import type { NamedPower } from './find-power';

const BASE = 'base';

/** The source of the effect that bars a skill after a failure. */
export const lockoutOf = ({ skill, name }: PowerRule): string => `lockout:${skill ?? name}`;

/** The rolls of a casting, its own first. A power of difficulty 0 that nobody resists has none of its own. */
export function planCastingRolls(
  fight: ReadonlyFight,
  actor: Actor,
  caster: { readonly id: string; readonly penalty: ActionPenalty },
  { ref, power }: NamedPower,
  body: CastBody,
): CastingRoll[] | Refusal {
  const { ruleset } = fight;
  const sheet = fight.sheet(caster.id);
  const lockout = effectFrom(sheet, lockoutOf(power));
  if (lockout) return conflict('cannot-cast', `${sheet.name} cannot use ${power.name} again yet.`);
  const difficulty = difficultyFor(ruleset, actor, power, body);
  if (isRefusal(difficulty)) return difficulty;

  const isSure = power.difficulty === 0 && flatIn(difficulty) === 0 && power.resistedBy === undefined;
  const rolls = [
    ...(isSure ? [] : [{ skill: power.skill, difficulty }]),
    ...(power.also ?? []).map(({ skill, difficulty: flat }) => ({
      skill,
      difficulty: [{ flat, reason: BASE }],
    })),
  ];
  // A design cannot take a specialization by taking its name.
  const name = typeof ref === 'string' ? power.name : '';
  return allOf(
    // Luck buys the success of the whole casting.
    rolls.slice(0, body.luck ? 1 : undefined).map(({ skill, difficulty }, at) => {
      const trait = castingTrait(ruleset, sheet, { name, skill });
      if (!trait?.rating)
        return conflict('no-dice', `${sheet.name} has no dice in ${trait?.name ?? skill ?? ''}.`);
      const roll = { purpose: 'spell', trait, penalty: caster.penalty };
      const attempt = planActionAttempt(fight, caster.id, roll, at === 0 ? body : {});
      if (isRefusal(attempt)) return attempt;
      const flat = untrainedPenalty(ruleset, sheet, power, trait);
      return { attempt, difficulty: flat > 0 ? [...difficulty, { flat, reason: 'untrained' }] : difficulty };
    }),
  );
}

function difficultyFor(
  ruleset: Ruleset,
  actor: Actor,
  power: PowerRule,
  body: CastBody,
): Adjustment[] | Refusal {
  const { least = 0, circumstances: known = {} } = traditionOf(ruleset, power);
  const named = (body.circumstances ?? []).map(
    (typed, at) =>
      findListed(known, typed) ??
      invalid(
        'invalid-power',
        `/circumstances/${at}`,
        `${power.name} knows no circumstance "${typed}". It has ${listed(Object.keys(known).sort(), 'and') || 'none'}.`,
      ),
  );
  const parts = allParts(baseDifficulty(ruleset, actor, power, body), allOf(named));
  if (isRefusal(parts)) return parts;
  const [base, circumstances] = parts;
  const changes = new Map(
    circumstances.map(({ id, name, difficulty }) => [id, { flat: difficulty, reason: name }]),
  );
  const all = [{ flat: base, reason: BASE }, ...changes.values()];
  const shortfall = Math.min(least, base) - flatIn(all);
  return shortfall > 0 ? [...all, { flat: shortfall, reason: 'minimum' }] : all;
}

function baseDifficulty(
  ruleset: Ruleset,
  actor: Actor,
  power: PowerRule,
  { difficulty }: CastBody,
): number | Refusal {
  if (difficulty === undefined)
    return (
      power.difficulty ?? invalid('invalid-power', '/difficulty', `Give the difficulty of ${power.name}.`)
    );
  // To give a difficulty to a power that has none only makes it harder, unless a roll could earn a bonus.
  const isOpen =
    power.difficulty === undefined || (power.difficulty === 0 && !traditionOf(ruleset, power).bonus);
  const refusal = isOpen ? undefined : gmOnly(actor, 'change the difficulty of a power');
  return refusal ?? difficultyOf(ruleset, difficulty);
}
