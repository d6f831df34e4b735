import { blowOf, damageOf, resistanceOf, weaponOf } from '../combat/attack';
import { isHarmless, optionsTaken } from '../combat/attack-options';
import { cutDamage, cutOf } from '../combat/blades';
import { blockOf, standingBlockOf } from '../combat/blocks';
import { standingDefenses } from '../combat/defenses';
import type { ReadonlyFight } from '../combat/readonly-fight';
import type { Against, Attack, DefensePlan } from '../combat/state/attack';
import { resistanceToDanger } from '../combat/steps/danger';
import { standingEvasion, type TargetNumber, targetNumberOf } from '../combat/target-number';
import { totalNeeded } from '../dice/outcome';
import { isRefusal, type Refusal } from '../kernel/refusal';
import { trackOf } from '../rulesets/wound-track';
import type { Blow } from '../sheets/harm';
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

interface PossibleBlow {
  readonly chance: number;
  readonly margins: Distribution;
  readonly blow: (margin: number) => Blow;
}

/** A chance that no answer has the digits to show. */
const NEGLIGIBLE = 1e-12;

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
    return this.hitBy(attack, defense, 0);
  }

  /** The chance of a hit that goes at least so far over its target number. */
  private hitBy(attack: Attack, defense: DefensePlan | undefined, margin: number): number {
    if (!attack.attempt) return margin === 0 ? 1 : 0;
    const { fight, against } = this;
    const toHit = this.totals(attack.attempt);
    const tails = upperTails(toHit);
    const hits = (evasion: number | undefined): number => {
      const { value } = targetNumberOf(fight, attack, against, evasion);
      return (
        tails[
          Math.max(0, Math.max(value + margin, totalNeeded(fight.ruleset, value, 'attack')) - toHit.lowest)
        ] ?? 0
      );
    };
    if (defense?.kind !== 'evade') return hits(standingEvasion(fight, attack, against));

    const { lowest, chances } = this.totals(defense.spec);
    return Math.min(
      1,
      chances.reduce((sum, chance, at) => sum + chance * hits(lowest + at), 0),
    );
  }

  harm(attack: Attack, defense: DefensePlan | undefined): HarmOdds | Refusal {
    const blows = this.blows(attack, defense);
    if (isRefusal(blows)) return blows;

    const { fight } = this;
    const sheet = fight.sheet(this.against.target);
    const track = trackOf(fight.ruleset, sheet);
    const [wounds, awake] = [new WoundTally(track), new WoundTally(track)];
    const unhurt = Math.max(
      0,
      blows.reduce((left, { chance }) => left - chance, 1),
    );
    wounds.add(sheet.health.wound, unhurt);
    awake.add(sheet.health.wound, unhurt);
    let [lost, out] = [0, 0];
    for (const { chance: lands, margins, blow } of blows) {
      margins.chances.forEach((chance, at) => {
        const harm = harmTo(fight.ruleset, sheet, blow(margins.lowest + at), fight.id);
        wounds.add(harm.wound.id, lands * chance);
        lost += lands * chance * harm.hitPointsLost;
        if (harm.minutesOut > 0) out += lands * chance;
        else awake.add(harm.wound.id, lands * chance);
      });
    }
    for (const { wound, probability } of awake.chances()) out += probability * this.outAt(wound);
    return {
      outcomes: wounds.chances(),
      out: Math.min(1, out),
      meanHitPointsLost: track.countsPoints ? lost : null,
    };
  }

  /** The ways in which the target may be hurt: by a hit, or by parrying a blade with a bare hand. */
  private blows(attack: Attack, defense: DefensePlan | undefined): PossibleBlow[] | Refusal {
    const { fight, against } = this;
    const chance = this.hit(attack, defense);
    const blows: PossibleBlow[] = [];
    if (!isHarmless(optionsTaken(fight.combat, attack), weaponOf(fight, attack))) {
      const margins = this.margins(attack, defense, chance);
      if (isRefusal(margins)) return margins;
      blows.push({ chance, margins, blow: (margin) => blowOf(fight, attack, against, margin) });
    }
    const parry =
      defense?.kind === 'evade' ? defense.id : standingDefenses(fight, attack, against).guard?.defense;
    const cut = cutOf(fight, attack, against.target, parry);
    if (cut?.hurts !== against.target) return blows;
    const { roll } = resistanceToDanger(fight, cut.item.weapon, { target: against.target });
    const margins = marginsOf(this.totals(cutDamage(fight, cut)), this.totals(roll), '/target');
    if (isRefusal(margins)) return margins;
    return [
      ...blows,
      { chance: 1 - chance, margins, blow: (margin) => ({ margin, stunWeapon: cut.item.weapon.stun }) },
    ];
  }

  /** The damage of a hit, with what a good hit adds where the game has such a bonus. */
  private damage(attack: Attack, defense: DefensePlan | undefined, hit: number): Distribution {
    const { fight, against } = this;
    const { damageBonus } = fight.combat.options;
    if (!damageBonus || hit === 0) return this.totals(damageOf(fight, attack, against));
    const parts: [number, Distribution][] = [];
    // The bonus changes where the margin reaches a multiple of its step, or the number after one.
    const first = damageBonus.round === 'up' ? 1 : damageBonus.per;
    for (let [margin, left] = [0, hit]; left > 0;) {
      const next = margin === 0 ? first : margin + damageBonus.per;
      const further = left < NEGLIGIBLE ? 0 : this.hitBy(attack, defense, next);
      parts.push([(left - further) / hit, this.totals(damageOf(fight, attack, { ...against, margin }))]);
      [margin, left] = [next, further];
    }
    return mixed(parts);
  }

  /** The damage, less a block and a spell but never below 0, less the resistance. */
  private margins(attack: Attack, defense: DefensePlan | undefined, hit: number): Distribution | Refusal {
    const { fight, against } = this;
    const unblocked = marginsOf(
      this.damage(attack, defense, hit),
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
    if (defense?.kind === 'block') return blockOf(fight, against.target, defense.id);
    const { block } = standingDefenses(fight, attack, against);
    return block === null || against.zone !== undefined ? 0 : standingBlockOf(fight, against.target, block);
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
