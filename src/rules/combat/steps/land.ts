import { printParts } from '../../dice/adjustments';
import { succeeds } from '../../dice/outcome';
import { isCorrected } from '../../kernel/revisions';
import { powerOf } from '../../sheets/powers/power';
import { damageOf, piercingOf, resistanceOf } from '../attack';
import { blockOf, standingDefenses } from '../defenses';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Attack, Defender, Victim } from '../state/attack';
import { NONE } from '../state/prompt';
import { type Step, withDefender } from '../state/step';
import type { Total } from '../state/totals';
import { standingEvasion, type TargetNumber, targetNumberOf, targetReasons } from '../target-number';
import { boost, offerBoost } from './boost';
import { raiseGuard } from './guard';
import type { StepHandler } from './handler';

/**
 * Whoever is losing may spend points, back and forth, until one of them lets it stand. Once that is settled with every
 * target, the attack hits or misses each.
 */
export const landStep: StepHandler<'land'> = {
  ask(fight, { attack, toHit, waiting: [defender] }) {
    if (!toHit || !defender || !(fight.hasSay(attack.attacker) || fight.hasSay(defender.target)))
      return undefined;
    const number = numberToHit(fight, attack, defender);
    if (!hits(fight, toHit.total, number))
      return offerBoost(fight, attack.attacker, toHit, (best) => hits(fight, best, number));
    const turnsIt = (best: number): boolean =>
      !hits(fight, toHit.total, targetNumberOf(fight, attack, defender, best));
    return offerBoost(fight, defender.target, defender.protection.evasion, turnsIt);
  },

  take(fight, step, choice) {
    const { attack, toHit, waiting, done } = step;
    const [defender, ...others] = waiting;
    if (choice === NONE || !toHit || !defender) {
      const settled = [...done, ...waiting.slice(0, 1)];
      return others.length > 0
        ? [{ ...step, waiting: others, done: settled }]
        : land(fight, attack, toHit, settled);
    }
    if (hits(fight, toHit.total, numberToHit(fight, attack, defender)))
      return [evadeHarder(fight, step, defender, choice)];
    // A better roll to hit opens the matter again with every target.
    return [
      {
        ...step,
        toHit: boost(fight, attack.attacker, toHit, choice),
        waiting: [...waiting, ...done],
        done: [],
      },
    ];
  },
};

const numberToHit = (fight: ReadonlyFight, attack: Attack, defender: Defender): TargetNumber =>
  targetNumberOf(
    fight,
    attack,
    defender,
    defender.protection.evasion?.total ?? standingEvasion(fight, attack, defender),
  );

const hits = ({ ruleset }: ReadonlyFight, total: number, { value }: TargetNumber): boolean =>
  succeeds(ruleset, total, value, 'attack');

function evadeHarder(
  fight: Fight,
  step: Step<'land'>,
  { target, protection }: Defender,
  choice: string,
): Step {
  if (!protection.evasion) return step;
  const { guard } = fight.combatant(target);
  const { at } = protection.evasion;
  const evasion = boost(fight, target, protection.evasion, choice);
  if (guard?.at.index === at.index && guard.at.roll === at.roll)
    raiseGuard(fight, target, guard.defense, evasion);
  return withDefender(step, { protection: { ...protection, evasion } });
}

/** Records a hit or a miss on each target, and strikes those that are hit. */
function land(fight: Fight, attack: Attack, toHit: Total | null, defenders: readonly Defender[]): Step[] {
  const struck: Defender[] = [];
  for (const defender of defenders) {
    const number = numberToHit(fight, attack, defender);
    const isHit = !toHit || hits(fight, toHit.total, number);
    if (isHit) struck.push(defender);
    fight.useUp(defender.target, number.parts);
    fight.recordBy(attack.attacker, {
      type: isHit ? 'attack-hit' : 'attack-missed',
      ...fight.at(defender.target),
      total: toHit && toHit.total,
      targetNumber: number.value,
      ...(isCorrected(fight.ruleset, 'target-numbers-have-reasons') && {
        targetReasons: targetReasons(fight.ruleset, number),
      }),
    });
  }
  return strike(fight, attack, struck);
}

/** Rolls the damage, and then what each target resists with. A power's other effects follow it. */
export function strike(fight: Fight, attack: Attack, struck: readonly Defender[]): Step[] {
  const { attacker, cast } = attack;
  const [first] = struck;
  const effects: Step[] = cast ? struck.map(({ target }) => ({ do: 'affect', cast, target })) : [];
  if (!first || (cast && !powerOf(fight.ruleset, cast.power).damage)) return effects;
  const damage = fight.rollForced(attacker, damageOf(fight, attack, first));
  const victims = struck.map((defender) => meetDamage(fight, attack, defender));
  fight.useUp(attacker, piercingOf(fight, attack, first));
  return [{ do: 'press', attack, damage, victims }, ...effects];
}

function meetDamage(fight: Fight, attack: Attack, defender: Defender): Victim {
  const { target, range, cover, protection } = defender;
  const standing = standingDefenses(fight, attack, defender);
  // A block made on being attacked was counted then. One that is kept up counts each time it meets a blow.
  if (protection.block === null && standing.block !== null)
    fight.update(target, { blocks: fight.combatant(target).blocks + 1 });
  const block = protection.block ?? standing.block;
  const blocked = block === null ? 0 : fight.rollForced(target, blockOf(fight, target, block)).total;
  const { roll, parts = [] } = resistanceOf(fight, attack, defender);
  const resistance = fight.rollForced(target, roll);
  fight.useUp(target, parts);
  const victim = {
    target,
    range,
    cover,
    stopped: blocked + Math.max(protection.ward, standing.ward),
    resistance,
  };
  const hasReasons = parts.length > 1 && isCorrected(fight.ruleset, 'resistances-have-reasons');
  return hasReasons ? { ...victim, reasons: printParts(fight.ruleset, parts) } : victim;
}
