import type { RollSpec } from '../dice/roll';
import { isCorrected } from '../kernel/revisions';
import { showsHiddenEffect } from '../sheets/hidden-effects';
import { spendOnRoll } from '../sheets/options/using';
import { cutAgainst } from './blades';
import type { ReadonlyFight } from './readonly-fight';
import { secretRollers, wordsIn } from './secrecy';
import { attacksIn, type Step } from './state/step';
import { convoyOf } from './vehicles/seats';

/**
 * Whether the answer to a pause may run on into a secret, and so be blind. The answer may amend a roll, and must then be
 * as visible as that roll.
 */
export function awaitsSecrets(fight: ReadonlyFight, steps: readonly Step[]): boolean {
  if (!isCorrected(fight.ruleset, 'amendments-match-their-rolls')) return false;
  const ahead = [...steps, ...(fight.state.suspended ?? [])];
  return (
    resumesSecret(fight, ahead) ||
    awaitsHiddenEffect(fight, ahead) ||
    (secretRollers(fight).length > 0 && ahead.some((step) => mayRebound(fight, step)))
  );
}

/** A held action gives the turn back, and while it lasts, a party to the attack that it cut into can be made secret. */
function resumesSecret(fight: ReadonlyFight, steps: readonly Step[]): boolean {
  const concealed = fight.combatants.filter(({ secret, unseen }) => secret || unseen);
  if (concealed.length === 0) return false;
  const parties = new Set(wordsIn(steps.filter((step) => attacksIn(step).length > 0)));
  return concealed.some(
    ({ id, unseen }) =>
      (unseen && id === fight.state.interrupted) || convoyOf(fight, id).some((one) => parties.has(one)),
  );
}

/** A parrying blade, or a hit on the attacker's own carrier, may put the attacker out and so hand on the turn. */
function mayRebound(fight: ReadonlyFight, step: Step): boolean {
  if (!('waiting' in step)) return false;
  const { attack } = step;
  return [...step.waiting, ...step.done].some(
    (defender) =>
      defender.target !== attack.attacker &&
      (convoyOf(fight, defender.target).includes(attack.attacker) ||
        cutAgainst(fight, attack, defender)?.hurts === attack.attacker),
  );
}

/** Whether a roll that waits in these steps will switch on an option whose effect is hidden. */
function awaitsHiddenEffect(fight: ReadonlyFight, steps: readonly Step[]): boolean {
  return rollsWithOptions(steps).some((spec) => {
    const id = spec.character?.id;
    if (id === undefined || !fight.has(id)) return false;
    const sheet = fight.sheet(id);
    const changes = spendOnRoll(fight.ruleset, sheet, spec, {
      index: fight.scene.index,
      spent: 'used',
      isInFight: true,
    });
    return changes.some((change) => showsHiddenEffect(sheet, change));
  });
}

/** An attack, a defense, a casting and teamwork each keep their planned rolls in places of their own. */
function rollsWithOptions(value: unknown): RollSpec[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'using' in value ? [value as RollSpec] : Object.values(value).flatMap(rollsWithOptions);
}
