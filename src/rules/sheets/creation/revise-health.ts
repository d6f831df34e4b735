import type { Faults } from '../../kernel/faults';
import { slug } from '../../kernel/names';
import type { Ruleset } from '../../rulesets/ruleset';
import { levelNamed, trackOf } from '../../rulesets/wound-track';
import { maxHitPoints } from '../derived';
import { byName } from '../evolve';
import { levelOf, OUT, restKept, STUNNED, UNCONSCIOUS, without } from '../health';
import type { Condition, Health, NewSheet } from '../sheet';
import type { HealthDescription } from './description';

export const MAX_CONDITIONS = 50;

/** Health as the game master says it is. Hit points bring their level, and a level brings its stun. */
export function reviseHealth(
  ruleset: Ruleset,
  sheet: NewSheet,
  given: HealthDescription,
  faults: Faults,
  at = '/health',
): Health {
  const { health } = sheet;
  const current = levelOf(ruleset, sheet);
  const most = maxHitPoints(ruleset, sheet);
  const named =
    given.wound === undefined
      ? undefined
      : faults.take(levelNamed(trackOf(ruleset, sheet), given.wound, `${at}/wound`));

  let lost = most === null ? 0 : Math.min(most, health.hitPointsLost);
  if (given.hitPoints !== undefined) {
    if (most === null)
      faults.add(`${at}/hitPoints`, 'This campaign keeps wound levels, not hit points. Set "wound".');
    else if (given.hitPoints > most)
      faults.add(`${at}/hitPoints`, `The most hit points that ${sheet.name} can have is ${most}.`);
    else lost = most - given.hitPoints;
  } else if (named && most !== null && named !== trackOf(ruleset, sheet).atHitPoints(most - lost, most)) {
    // The most hit points that someone at that level can have.
    lost = named.state === 'dead' ? most : trackOf(ruleset, sheet).lossAt(named.rank, most);
  }
  const byPoints = most !== null && given.hitPoints !== undefined;
  const level = named ?? (byPoints ? trackOf(ruleset, sheet).atHitPoints(most - lost, most) : current);

  let conditions = given.conditions ? readConditions(given.conditions, faults, at) : health.conditions;
  if (level !== current && !given.conditions) {
    conditions = level.state === 'dead' ? [] : without(conditions, UNCONSCIOUS, STUNNED);
    const rounds = level.stun?.rounds;
    if (rounds !== undefined)
      conditions = [...conditions, { name: STUNNED, roundsLeft: rounds === 'die' ? 1 : rounds + 1 }];
  }
  const stunOver =
    level.stun?.lingers === false &&
    given.conditions &&
    !named &&
    !conditions.some(({ name }) => name === STUNNED);
  const revised: Health = {
    wound: stunOver ? trackOf(ruleset, sheet).unhurt.id : level.id,
    conditions: conditions === health.conditions ? conditions : conditions.toSorted(byName),
    hitPointsLost: lost,
    deathRolls: given.deathRolls ?? (level === current ? health.deathRolls : 0),
  };
  const rested = given.rested ?? restKept(health, revised);
  return rested > 0 ? { ...revised, rested } : revised;
}

function readConditions(
  given: NonNullable<HealthDescription['conditions']>,
  faults: Faults,
  at: string,
): Condition[] {
  if (given.length > MAX_CONDITIONS)
    faults.add(`${at}/conditions`, `A character may have ${MAX_CONDITIONS} conditions.`);
  const conditions = new Map<string, Condition>();
  given.forEach(({ name: typed, roundsLeft = null }, index) => {
    const name = slug(typed);
    if (!name)
      faults.add(`${at}/conditions/${index}/name`, 'A condition needs a name with a letter or a digit.');
    // Being out follows from the wound, so a sheet that was read and sent back does not keep it.
    else if (name !== OUT) conditions.set(name, { name, roundsLeft });
  });
  return [...conditions.values()];
}
