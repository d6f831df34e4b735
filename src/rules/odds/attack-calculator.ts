import { blowOf, damageOf, resistanceOf } from '../combat/attack';
import { blockOf, standingDefenses } from '../combat/defenses';
import type { ReadonlyFight } from '../combat/readonly-fight';
import type { Against, Attack, DefensePlan } from '../combat/state/attack';
import { standingEvasion, type TargetNumber, targetNumberOf } from '../combat/target-number';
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

/** The exact odds of attacks on one target, where nobody spends a point after seeing a roll. */
export class AttackCalculator {
  /** The variants of one attack share most of their rolls. */
  private readonly known = new Map<string, Distribution>();

  constructor(
    private readonly fight: ReadonlyFight,
    private readonly against: Against,
  ) {}

  /** Refuses an attack that may call for a roll too large for odds. */
  checkSize(attack: Attack, defense: DefensePlan | undefined): Refusal | undefined {
    const { fight, against } = this;
    const rolls = [
      attack.attempt ?? 0,
      defense && 'spec' in defense ? defense.spec : 0,
      this.block(attack, defense),
      damageOf(fight, attack, against),
      resistanceOf(fight, attack, against).roll,
    ];
    return rolls.map((roll) => typeof roll !== 'number' && checkOddsSize(roll, '/target')).find(isRefusal);
  }

  /** The target number, or null where it hangs on a dodge or parry that is yet to be rolled. */
  targetNumber(attack: Attack, defense: DefensePlan | undefined): TargetNumber | null {
    const { fight, against } = this;
    return defense?.kind === 'evade'
      ? null
      : targetNumberOf(fight, attack, against, standingEvasion(fight, attack, against));
  }

  hit(attack: Attack, defense: DefensePlan | undefined): number {
    if (!attack.attempt) return 1;
    const { fight, against } = this;
    const toHit = this.totals(attack.attempt);
    const tails = upperTails(toHit);
    const hits = (evasion: number | undefined): number => {
      const { value } = targetNumberOf(fight, attack, against, evasion);
      return tails[Math.max(0, totalNeeded(fight.ruleset, value, 'attack') - toHit.lowest)] ?? 0;
    };
    if (defense?.kind !== 'evade') return hits(standingEvasion(fight, attack, against));

    const { lowest, chances } = this.totals(defense.spec);
    return Math.min(
      1,
      chances.reduce((sum, chance, at) => sum + chance * hits(lowest + at), 0),
    );
  }

  harm(attack: Attack, defense: DefensePlan | undefined, hit: number): HarmOdds | Refusal {
    const margins = this.margins(attack, defense);
    if (isRefusal(margins)) return margins;

    const { fight } = this;
    const sheet = fight.sheet(this.against.target);
    const track = trackOf(fight.ruleset, sheet);
    const wounds = new WoundTally(track);
    wounds.add(sheet.health.wound, 1 - hit);
    let lost = 0;
    margins.chances.forEach((chance, at) => {
      const harm = harmTo(fight.ruleset, sheet, blowOf(fight, attack, margins.lowest + at), fight.id);
      wounds.add(harm.wound.id, hit * chance);
      lost += hit * chance * harm.hitPointsLost;
    });

    const outcomes = wounds.chances();
    const out = outcomes.reduce((sum, { wound, probability }) => sum + probability * this.outAt(wound), 0);
    return { outcomes, out: Math.min(1, out), meanHitPointsLost: track.countsPoints ? lost : null };
  }

  /** The damage, less a block and a spell but never below 0, less the resistance. */
  private margins(attack: Attack, defense: DefensePlan | undefined): Distribution | Refusal {
    const { fight, against } = this;
    const unblocked = marginsOf(
      this.totals(damageOf(fight, attack, against)),
      this.totals(this.block(attack, defense)),
      '/target',
    );
    if (isRefusal(unblocked)) return unblocked;

    const { ward } = standingDefenses(fight, attack, against);
    let past = shifted(unblocked, -ward);
    if (defense?.kind === 'spell') {
      const cast = atLeast(this.totals(defense.spec), totalNeeded(fight.ruleset, defense.difficulty));
      past = mixed([
        [1 - cast, floored(past)],
        [cast, floored(shifted(unblocked, -Math.max(ward, defense.difficulty)))],
      ]);
    }
    return marginsOf(floored(past), this.totals(resistanceOf(fight, attack, against).roll), '/target');
  }

  private block(attack: Attack, defense: DefensePlan | undefined): ForcedRoll {
    const { fight, against } = this;
    const block = defense?.kind === 'block' ? defense.id : standingDefenses(fight, attack, against).block;
    return block === null ? 0 : blockOf(fight, against.target, block);
  }

  /** The chance that the target cannot act once it is at this level. */
  private outAt(wound: string): number {
    const { ruleset } = this.fight;
    const before = this.fight.sheet(this.against.target);
    const now = { ...before, health: { ...before.health, wound } };
    if (!canAct(ruleset, now)) return 1;
    const check = consciousnessCheck(ruleset, before, now);
    return check ? 1 - atLeast(this.totals(check.roll), totalNeeded(ruleset, check.difficulty)) : 0;
  }

  private totals(roll: ForcedRoll): Distribution {
    if (typeof roll === 'number') return certainly(roll);
    const key = JSON.stringify([roll.pool, roll.bonus, roll.least?.total]);
    let totals = this.known.get(key);
    if (!totals) this.known.set(key, (totals = totalsOf(roll)));
    return totals;
  }
}
