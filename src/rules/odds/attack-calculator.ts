import { blowOf, damageOf, resistanceOf, stuns, weaponOf } from '../combat/attack';
import { isHarmless, optionsTaken } from '../combat/attack-options';
import { cutDamage, cutOf } from '../combat/blades';
import { blockOf, standingBlockOf } from '../combat/blocks';
import { doublingsOf, type SideRoll } from '../combat/commands/plan-gunnery';
import { standingDefenses } from '../combat/defenses';
import type { ReadonlyFight } from '../combat/readonly-fight';
import type { Against, Attack, DefensePlan } from '../combat/state/attack';
import { resistanceToDanger } from '../combat/steps/danger';
import { overloadOf } from '../combat/steps/strike';
import { standingEvasion, type TargetNumber, targetNumberOf } from '../combat/target-number';
import { deflectionOf } from '../combat/vehicles/gunnery';
import { totalNeeded } from '../dice/outcome';
import { isRefusal, type Refusal } from '../kernel/refusal';
import { trackOf } from '../rulesets/wound-track';
import type { Blow } from '../sheets/harm';
import { canAct } from '../sheets/health';
import { consciousnessCheck, harmTo } from '../sheets/injury';
import type { ForcedRoll } from '../sheets/rolls';
import { isVehicle, type VehicleSheet } from '../sheets/vehicles/vehicle';
import {
  atLeast,
  certainly,
  type Distribution,
  floored,
  leadsBy,
  mixed,
  shifted,
  upperTails,
} from './distribution';
import { checkOddsSize, marginsOf } from './question';
import { totalsOf } from './totals';
import { vehicleHarmOdds, type VehicleHarmOdds } from './vehicle-harm';
import { type WoundChance, WoundTally } from './wounds';

/** What becomes of the target, misses included. */
export interface HarmOdds extends Partial<Pick<VehicleHarmOdds, 'damaged' | 'shieldsDrop'>> {
  readonly outcomes: WoundChance[];
  /** The chance that it cannot act afterwards, which may hang on a roll to stay conscious. */
  readonly out: number;
  readonly meanHitPointsLost: number | null;
  /** The chance that a tractor beam takes hold of it. */
  readonly caught?: number;
}

interface PossibleBlow {
  readonly chance: number;
  readonly margins: Distribution;
  readonly blow: (margin: number) => Blow;
}

/** A chance that no answer has the digits to show. */
const TOO_SMALL_TO_SHOW = 1e-12;

const whenLinked = (attack: Attack): Attack => ({ ...attack, doublings: doublingsOf(attack.guns ?? 1) });

/** The exact odds of attacks on one target, where nobody spends a point after seeing a roll. */
export class AttackCalculator {
  /** The variants of one attack share most of their rolls. */
  private readonly known = new Map<string, Distribution>();

  /** @param salvo the roll that links the attack's guns, if several fire */
  constructor(
    private readonly fight: ReadonlyFight,
    private readonly against: Against,
    private readonly salvo?: SideRoll,
  ) {}

  /** Refuses an attack that may call for a roll too large for odds. */
  checkSize(attack: Attack, defense: DefensePlan | undefined): Refusal | undefined {
    const { fight, against } = this;
    const rolls = [
      attack.attempt ?? 0,
      defense && 'spec' in defense ? defense.spec : 0,
      this.block(attack, defense),
      deflectionOf(fight, against)?.roll ?? 0,
      damageOf(fight, this.salvo ? whenLinked(attack) : attack, against),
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

  passes({ spec, difficulty }: SideRoll): number {
    return atLeast(this.totals(spec), totalNeeded(this.fight.ruleset, difficulty));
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
    const { fight } = this;
    const sheet = fight.sheet(this.against.target);
    if (isVehicle(sheet)) return this.harmToHull(sheet, attack, defense);
    const blows = this.blows(attack, defense);
    if (isRefusal(blows)) return blows;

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

  /** What becomes of a vehicle. A tractor beam does no damage, and passes shields and spells. */
  private harmToHull(
    sheet: VehicleSheet,
    attack: Attack,
    defense: DefensePlan | undefined,
  ): HarmOdds | Refusal {
    const { fight, against } = this;
    const [hit, item] = [this.hit(attack, defense), weaponOf(fight, attack)];
    const isBeam = attack.from !== undefined && item.mounting?.tractor === true;
    const damage = isBeam ? this.damage(attack, defense, hit) : this.damagePast(attack, defense, hit);
    if (isRefusal(damage)) return damage;
    const resistance = this.totals(resistanceOf(fight, attack, against).roll);
    const shields = isBeam ? undefined : deflectionOf(fight, against);
    const harm = vehicleHarmOdds(fight.ruleset, sheet, {
      chance: isBeam || isHarmless(optionsTaken(fight.combat, attack), item) ? 0 : hit,
      damage,
      resistance,
      overload: shields && overloadOf(fight, attack, against, shields.rating),
      stunWeapon: stuns(fight, attack),
    });
    return {
      ...harm,
      meanHitPointsLost: null,
      caught: isBeam ? hit * leadsBy(damage, resistance, 0) : undefined,
    };
  }

  /** The ways in which the target may be hurt: by a hit, or by parrying a blade with a bare hand. */
  private blows(attack: Attack, defense: DefensePlan | undefined): PossibleBlow[] | Refusal {
    const { fight, against } = this;
    const chance = this.hit(attack, defense);
    const blows: PossibleBlow[] = [];
    if (!isHarmless(optionsTaken(fight.combat, attack), weaponOf(fight, attack))) {
      const damage = this.damagePast(attack, defense, chance);
      if (isRefusal(damage)) return damage;
      const margins = marginsOf(damage, this.totals(resistanceOf(fight, attack, against).roll), '/target');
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

  /** The damage of a hit, whether or not its guns are linked. */
  private damage(attack: Attack, defense: DefensePlan | undefined, hit: number): Distribution {
    const unlinked = this.damageRolled(attack, defense, hit);
    if (!this.salvo) return unlinked;
    const links = this.passes(this.salvo);
    return mixed([
      [1 - links, unlinked],
      [links, this.damageRolled(whenLinked(attack), defense, hit)],
    ]);
  }

  /** The damage roll of a hit, with what a good hit adds where the game has such a bonus. */
  private damageRolled(attack: Attack, defense: DefensePlan | undefined, hit: number): Distribution {
    const { fight, against } = this;
    const { damageBonus } = fight.combat.options;
    if (!damageBonus || hit === 0) return this.totals(damageOf(fight, attack, against));
    const parts: [number, Distribution][] = [];
    // The bonus changes where the margin reaches a multiple of its step, or the number after one.
    const first = damageBonus.round === 'up' ? 1 : damageBonus.per;
    for (let [margin, left] = [0, hit]; left > 0;) {
      const next = margin === 0 ? first : margin + damageBonus.per;
      const further = left < TOO_SMALL_TO_SHOW ? 0 : this.hitBy(attack, defense, next);
      parts.push([(left - further) / hit, this.totals(damageOf(fight, attack, { ...against, margin }))]);
      [margin, left] = [next, further];
    }
    return mixed(parts);
  }

  /** The damage, less a block or a ship's shields, and less a spell, but never below 0. */
  private damagePast(attack: Attack, defense: DefensePlan | undefined, hit: number): Distribution | Refusal {
    const { fight, against } = this;
    const unblocked = marginsOf(
      this.damage(attack, defense, hit),
      this.totals(deflectionOf(fight, against)?.roll ?? this.block(attack, defense)),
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
    return floored(past);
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
