import { checkAble } from '../combat/actions';
import type { CastBody } from '../combat/casting/cast-body';
import { planCasting } from '../combat/casting/plan-casting';
import { powerAttack } from '../combat/casting/power-attack';
import { planAttack } from '../combat/commands/plan-attack';
import { Fight } from '../combat/fight';
import type { Against, Attack } from '../combat/state/attack';
import type { Casting } from '../combat/state/casting';
import { newCombatant, newEncounter } from '../combat/state/encounter';
import { takeSeat } from '../combat/vehicles/seating';
import { drawWeapon, setWeaponState } from '../combat/weapons';
import { forbiddenBy } from '../dice/adjustments';
import { DiceRoller } from '../dice/dice-roller';
import { freeActions } from '../dice/extra-actions';
import { isRefusal } from '../kernel/refusal';
import { AttackCalculator } from '../odds/attack-calculator';
import type { Range } from '../rulesets/range';
import type { Ruleset } from '../rulesets/ruleset';
import { maxHitPoints } from '../sheets/derived';
import { effectsOn } from '../sheets/effects';
import type { Sheet } from '../sheets/sheet';
import type { WeaponItem } from '../sheets/weapons';
import { chanceToCast } from './chances';
import { diceOf } from './dice';
import { DIRECTOR } from './director';
import { hurtOf } from './hurt';
import type { Kit } from './kit';

/** Where the target of an attack stands. */
export type Standing = Pick<Against, 'range' | 'cover'>;

const SPARRING_SEED = [1, 2, 3, 4];

/**
 * A fight on the side, in which something is tried out. An attack's worth is the share of its target that it takes out
 * of the fight on average, by the exact odds.
 */
export class Sparring extends Fight {
  /** @param bout picks its dice, which are the same in every simulation */
  constructor(ruleset: Ruleset, sheets: readonly Sheet[], bout = 0) {
    const characters = new Map(sheets.map((sheet) => [sheet.id, sheet]));
    const combatants = [...characters.keys()].map((id) => ({
      ...newCombatant({ id, side: id, secret: false, prompts: 'never' }),
      declared: 1,
    }));
    super(
      { ruleset, index: 0, characters, encounters: new Map(), entries: new Map() },
      { ...newEncounter('sparring', 'Sparring', null), combatants, status: 'running', round: 1 },
      new DiceRoller(diceOf(SPARRING_SEED, bout), 'seed'),
    );
  }

  /** The weapon is taken to be in hand and loaded. */
  worthOfBlow(by: string, target: string, item: WeaponItem, { range, cover }: Standing): number {
    if (!item.weapon.natural) drawWeapon(this, by, item);
    setWeaponState(this, by, item, { toLoad: 0 });
    const thrown = item.weapon.melee && range !== 'melee';
    const body = { target, weapon: item.id, range, cover, thrown };
    const planned = planAttack(this, DIRECTOR, this.combatant(by), body);
    return isRefusal(planned) ? 0 : this.worthOf(planned.attack, planned.against);
  }

  worthOfShot(by: string, vehicle: string, target: string, item: WeaponItem, standing: Standing): number {
    takeSeat(this, by, { carrier: vehicle, station: 'gunner' });
    const planned = planAttack(this, DIRECTOR, this.combatant(by), { target, weapon: item.id, ...standing });
    return isRefusal(planned) ? 0 : this.worthOf(planned.attack, planned.against);
  }

  casting(by: string, body: CastBody): Casting | undefined {
    const plan = planCasting(this, DIRECTOR, this.combatant(by), body);
    return isRefusal(plan) ? undefined : plan.casting;
  }

  /** The worth of a power's damage, once its casting has succeeded. */
  worthOfDamage({ cast, aim, targets: [against] }: Casting): number {
    return against ? this.worthOf(powerAttack(this.ruleset, cast, aim), against) : 0;
  }

  chanceToHit({ cast, aim, targets: [against] }: Casting): number {
    const attack = powerAttack(this.ruleset, cast, aim);
    return against ? new AttackCalculator(this, against).hit(attack, undefined) : 0;
  }

  /**
   * The worth of a turn of someone's best attack.
   * @param isApart whether they would have to move before they could strike hand to hand
   */
  threat({ fresh: { id }, favorite, powers }: Kit, target: string, isApart: boolean): number {
    if (checkAble(this, id)) return 0;
    const effects = effectsOn(this.ruleset, this.sheet(id));
    const range: Range = favorite.weapon.melee ? 'melee' : 'short';
    const isStuck = isApart && range === 'melee' && forbiddenBy(effects, 'move') !== undefined;
    const castings = powers.flatMap(
      ({ id: power, damage }) => (damage && this.casting(id, { power, target })) ?? [],
    );
    const best = Math.max(
      isStuck ? 0 : this.worthOfBlow(id, target, favorite, { range, cover: 0 }),
      ...castings.map((casting) => chanceToCast(this, casting) * this.worthOfDamage(casting)),
    );
    return best * (1 + freeActions(this.ruleset, effects));
  }

  /** An attack with too many dice for odds is worth nothing, so its maker keeps to the weapon in hand. */
  private worthOf(attack: Attack, against: Against): number {
    const calculator = new AttackCalculator(this, against);
    const harm = calculator.checkSize(attack, undefined) ?? calculator.harm(attack, undefined);
    if (isRefusal(harm)) return 0;
    const sheet = this.sheet(against.target);
    const hurtAt = (wound: string): number =>
      hurtOf(this.ruleset, { ...sheet, health: { ...sheet.health, wound } });
    const share =
      harm.meanHitPointsLost === null
        ? harm.outcomes.reduce((sum, { wound, probability }) => sum + probability * hurtAt(wound), 0)
        : harm.meanHitPointsLost / Math.max(1, maxHitPoints(this.ruleset, sheet) ?? 1);
    return Math.min(1, Math.max(harm.out, share));
  }
}
