import { succeeds } from '../../dice/outcome';
import { blockOf, standingDefenses } from '../defenses';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import { NONE } from '../state/prompt';
import type { Step } from '../state/step';
import { damageOf, resistanceOf, targetNumber } from '../strike';
import { boost, offerBoost } from './boost';
import { raiseGuard } from './defend';
import type { StepHandler } from './handler';

export const hitStep: StepHandler<'hit'> = {
  take(fight, { strike, protection }) {
    const attack = strike.attempt && fight.roll(strike.attacker, strike.attempt);
    return [{ do: 'land', strike, protection, attack }];
  },
};

function judge(fight: ReadonlyFight, { strike, protection, attack }: Step<'land'>) {
  const { guard } = standingDefenses(fight, strike);
  const number = targetNumber(
    fight,
    strike,
    protection.evasion?.total ?? (guard ? fight.totalOf(guard) : undefined),
  );
  return { number, hits: !attack || succeeds(fight.ruleset, attack.total, number, 'attack') };
}

/** Whoever is losing may spend points, back and forth, until one of them lets it stand. */
export const landStep: StepHandler<'land'> = {
  ask(fight, step) {
    const { strike, attack } = step;
    if (!attack) return undefined;
    const { number, hits } = judge(fight, step);
    if (!hits)
      return offerBoost(fight, strike.attacker, attack, (best) =>
        succeeds(fight.ruleset, best, number, 'attack'),
      );
    const turnsIt = (best: number): boolean =>
      !succeeds(fight.ruleset, attack.total, targetNumber(fight, strike, best), 'attack');
    return offerBoost(fight, strike.target, step.protection.evasion, turnsIt);
  },

  take(fight, step, choice) {
    const { strike, attack } = step;
    const { number, hits } = judge(fight, step);
    if (choice !== NONE && attack)
      return [
        hits
          ? evadeHarder(fight, step, choice)
          : { ...step, attack: boost(fight, strike.attacker, attack, choice) },
      ];

    fight.record?.({
      type: hits ? 'attack-hit' : 'attack-missed',
      ...fight.by(strike.attacker),
      ...fight.at(strike.target),
      total: attack && attack.total,
      targetNumber: number,
    });
    return hits ? [rollBlow(fight, step)] : [];
  },
};

function evadeHarder(fight: Fight, step: Step<'land'>, choice: string): Step {
  const { strike, protection } = step;
  if (!protection.evasion) return step;
  const { guard } = fight.combatant(strike.target);
  const { at } = protection.evasion;
  const evasion = boost(fight, strike.target, protection.evasion, choice);
  if (guard?.at.index === at.index && guard.at.roll === at.roll)
    raiseGuard(fight, strike.target, guard.defense, evasion);
  return { ...step, protection: { ...protection, evasion } };
}

function rollBlow(fight: Fight, { strike, protection }: Step<'land'>): Step {
  const { attacker, target } = strike;
  const standing = standingDefenses(fight, strike);
  // A block made on being attacked was counted then. One that is kept up counts each time it meets a blow.
  if (protection.block === null && standing.block !== null)
    fight.update(target, { blocks: fight.combatant(target).blocks + 1 });
  const block = protection.block ?? standing.block;

  const damage = fight.force(attacker, damageOf(fight, strike));
  const blocked = block === null ? 0 : fight.force(target, blockOf(fight, target, block)).total;
  const resistance = fight.force(target, resistanceOf(fight, strike));
  return {
    do: 'press',
    strike,
    damage,
    stopped: blocked + Math.max(protection.ward, standing.ward),
    resistance,
  };
}
