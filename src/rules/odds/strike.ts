import { blockOf, standingDefenses } from '../combat/defenses';
import type { ReadonlyFight } from '../combat/readonly-fight';
import type { DefensePlan, Strike } from '../combat/state/attack';
import { blowOf, damageOf, resistanceOf, targetNumber } from '../combat/strike';
import { totalNeeded } from '../dice/outcome';
import { isRefusal, type Refusal } from '../kernel/refusal';
import { trackOf } from '../rulesets/wound-track';
import { canAct } from '../sheets/health';
import { consciousnessCheck, harmTo } from '../sheets/injury';
import type { ForcedRoll } from '../sheets/rolls';
import { atLeast, certainly, type Distribution, floored, mixed, shifted, upperTails } from './distribution';
import { checkOddsSize, marginsOf } from './question';
import { totalsOf } from './totals';
import { type WoundChance, WoundTally } from './wounds';

/** What becomes of the target, misses included. */
export interface HarmOdds {
  readonly outcomes: WoundChance[];
  /** The chance that it cannot act afterwards, which may hang on a roll to stay conscious. */
  readonly out: number;
  readonly meanHitPointsLost: number | null;
}

/** The exact odds of attacks on one field, where nobody spends a point after seeing a roll. */
export class StrikeOdds {
  /** The variants of one attack share most of their rolls. */
  private readonly known = new Map<string, Distribution>();

  constructor(private readonly fight: ReadonlyFight) {}

  /** Every roll that the attack may call for must be small enough for odds. */
  check(strike: Strike, defense: DefensePlan | undefined): Refusal | undefined {
    const { fight } = this;
    const rolls = [
      strike.attempt ?? 0,
      defense && 'spec' in defense ? defense.spec : 0,
      this.block(strike, defense),
      damageOf(fight, strike),
      resistanceOf(fight, strike),
    ];
    return rolls.map((roll) => typeof roll !== 'number' && checkOddsSize(roll, '/target')).find(isRefusal);
  }

  /** Null where it hangs on a dodge or parry that is yet to be rolled. */
  targetNumber(strike: Strike, defense: DefensePlan | undefined): number | null {
    if (defense?.kind === 'evade') return null;
    const { guard } = standingDefenses(this.fight, strike);
    return targetNumber(this.fight, strike, guard ? this.fight.totalOf(guard) : undefined);
  }

  hit(strike: Strike, defense: DefensePlan | undefined): number {
    if (!strike.attempt) return 1;
    const attack = this.totals(strike.attempt);
    const tails = upperTails(attack);
    const against = (number: number): number =>
      tails[Math.max(0, totalNeeded(this.fight.ruleset, number, 'attack') - attack.lowest)] ?? 0;
    if (defense?.kind !== 'evade') return against(this.targetNumber(strike, defense) ?? 0);

    const { lowest, chances } = this.totals(defense.spec);
    const hit = chances.reduce(
      (sum, chance, at) => sum + chance * against(targetNumber(this.fight, strike, lowest + at)),
      0,
    );
    return Math.min(1, hit);
  }

  harm(strike: Strike, defense: DefensePlan | undefined, hit: number): HarmOdds | Refusal {
    const margins = this.margins(strike, defense);
    if (isRefusal(margins)) return margins;
    const { fight } = this;
    const sheet = fight.sheet(strike.target);
    const wounds = new WoundTally(trackOf(fight.ruleset, sheet));
    wounds.add(sheet.health.wound, 1 - hit);
    let lost = 0;
    margins.chances.forEach((chance, at) => {
      const blow = harmTo(fight.ruleset, sheet, blowOf(fight, strike, margins.lowest + at), fight.id);
      wounds.add(blow.wound.id, hit * chance);
      lost += hit * chance * blow.hitPointsLost;
    });
    const outcomes = wounds.chances();
    const out = outcomes.reduce(
      (sum, { wound, probability }) => sum + probability * this.outAt(strike, wound),
      0,
    );
    return {
      outcomes,
      out: Math.min(1, out),
      meanHitPointsLost: trackOf(fight.ruleset, sheet).countsPoints ? lost : null,
    };
  }

  /** The damage, less a block and a spell but never below 0, less the resistance. */
  private margins(strike: Strike, defense: DefensePlan | undefined): Distribution | Refusal {
    const { fight } = this;
    const unblocked = marginsOf(
      this.totals(damageOf(fight, strike)),
      this.totals(this.block(strike, defense)),
      '/target',
    );
    if (isRefusal(unblocked)) return unblocked;
    const { ward } = standingDefenses(fight, strike);
    let past = shifted(unblocked, -ward);
    if (defense?.kind === 'spell') {
      const cast = atLeast(this.totals(defense.spec), totalNeeded(fight.ruleset, defense.difficulty));
      past = mixed([
        [1 - cast, floored(past)],
        [cast, floored(shifted(unblocked, -Math.max(ward, defense.difficulty)))],
      ]);
    }
    return marginsOf(floored(past), this.totals(resistanceOf(fight, strike)), '/target');
  }

  private block(strike: Strike, defense: DefensePlan | undefined): ForcedRoll {
    const block = defense?.kind === 'block' ? defense.id : standingDefenses(this.fight, strike).block;
    return block === null ? 0 : blockOf(this.fight, strike.target, block);
  }

  private outAt({ target }: Strike, wound: string): number {
    const { ruleset } = this.fight;
    const before = this.fight.sheet(target);
    const now = { ...before, health: { ...before.health, wound } };
    if (!canAct(ruleset, now)) return 1;
    const woundCheck = consciousnessCheck(ruleset, before, now);
    return woundCheck
      ? 1 - atLeast(this.totals(woundCheck.roll), totalNeeded(ruleset, woundCheck.difficulty))
      : 0;
  }

  private totals(roll: ForcedRoll): Distribution {
    if (typeof roll === 'number') return certainly(roll);
    const key = JSON.stringify([roll.pool, roll.bonus]);
    let totals = this.known.get(key);
    if (!totals) this.known.set(key, (totals = totalsOf(roll)));
    return totals;
  }
}
