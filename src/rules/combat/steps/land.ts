import { succeeds } from '../../dice/outcome';
import { withChanges } from '../../kernel/objects';
import { isCorrected } from '../../kernel/revisions';
import { damageOf } from '../attack';
import { cutAgainst, cutDamage } from '../blades';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Attack, Combined, Defender } from '../state/attack';
import { NONE } from '../state/prompt';
import { type Step, withDefender } from '../state/step';
import type { Total } from '../state/totals';
import { standingEvasion, type TargetNumber, targetNumberOf, targetReasons } from '../target-number';
import { defenderOf } from '../vehicles/seats';
import { boost, offerBoost } from './boost';
import { endanger } from './danger';
import type { StepHandler } from './handler';
import { strike } from './strike';

/**
 * Whoever is losing may spend points, back and forth, until one of them lets it stand. Once that is settled with every
 * target, the attack hits or misses each.
 */
export const landStep: StepHandler<'land'> = {
  ask(fight, { attack, toHit, waiting: [defender] }) {
    if (!toHit || !defender) return undefined;
    const evader = defenderOf(fight, defender.target);
    if (!fight.hasSay(attack.attacker) && !fight.hasSay(evader)) return undefined;
    const number = numberToHit(fight, attack, defender);
    if (!hits(fight, toHit.total, number))
      return offerBoost(fight, attack.attacker, toHit, (best) => hits(fight, best, number), number.value);
    const turnsIt = (best: number): boolean =>
      !hits(fight, toHit.total, targetNumberOf(fight, attack, defender, best));
    return offerBoost(fight, evader, defender.protection.evasion, turnsIt, toHit.total);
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
  const evasion = boost(fight, defenderOf(fight, target), protection.evasion, choice);
  return withDefender(step, { protection: { ...protection, evasion } });
}

/** Records a hit or a miss on each target, and strikes those that are hit. */
function land(fight: Fight, attack: Attack, toHit: Total | null, defenders: readonly Defender[]): Step[] {
  const struck: Defender[] = [];
  const parried: Defender[] = [];
  for (const defender of defenders) {
    const number = numberToHit(fight, attack, defender);
    const isHit = !toHit || hits(fight, toHit.total, number);
    if (isHit) struck.push(withChanges(defender, { margin: toHit ? toHit.total - number.value : 0 }));
    else parried.push(defender);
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
  const cuts = parried.flatMap((defender) => meetBlade(fight, attack, defender));
  return [
    ...cuts,
    ...(attack.combined ? pool(fight, attack, attack.combined, struck) : strike(fight, attack, struck)),
  ];
}

/** Adds a hit's damage to that of the combined attack. */
function pool(
  fight: Fight,
  { combined: _, ...attack }: Attack,
  combined: Combined,
  [hit]: readonly Defender[],
): Step[] {
  if (!hit) return [{ do: 'combine', ...combined }];
  const { total } = fight.rollForced(attack.attacker, damageOf(fight, attack, hit));
  const { target, range, cover, arc } = hit;
  return [
    {
      do: 'combine',
      rest: combined.rest,
      damage: combined.damage + total,
      hit: { attack, against: { target, range, cover, arc } },
    },
  ];
}

function meetBlade(fight: Fight, attack: Attack, defender: Defender): Step[] {
  const cut = cutAgainst(fight, attack, defender);
  if (!cut) return [];
  fight.recordBy(cut.hurts, { type: 'blade-met', ...fight.at(cut.by), weapon: cut.item.name });
  const damage = fight.rollForced(cut.by, cutDamage(fight, cut));
  return endanger(fight, damage.total, cut.item.weapon, [{ target: cut.hurts }]);
}
