import type { CastBody } from '../combat/casting/cast-body';
import { runAgenda } from '../combat/steps/agenda';
import { affect } from '../combat/steps/power-outcomes';
import type { Ruleset } from '../rulesets/ruleset';
import type { Option } from '../sheets/options/held';
import { switchOn } from '../sheets/options/using';
import type { Health, Sheet } from '../sheets/sheet';
import { type WeaponItem, weaponTrait } from '../sheets/weapons';
import { hurtOf } from './hurt';
import type { CombatPower, Kit } from './kit';
import { Sparring, type Standing } from './sparring';

/** What an effect adds to the harm that its bearer deals in a round, and to the harm that one foe deals to it. */
export interface Swing {
  readonly dealt: number;
  readonly taken: number;
}

/** An attacker at its present wound level, and its target. */
export interface Pairing {
  readonly by: Kit;
  readonly wound: string;
  readonly target: Kit;
}

const NO_SWING: Swing = { dealt: 0, taken: 0 };

/** Healing has no exact odds, so it is tried this many times. */
const HEALING_TRIES = 30;

/**
 * Says what a weapon, a power or an option is worth, and works each answer out once. An answer depends on nothing but
 * its key, or a fight would go differently according to which others its thread had played before.
 */
export class Appraiser {
  /** Is called before each new answer, and may throw to give the fight up. */
  beforeWork: (() => void) | undefined;
  private readonly worths = new Map<string, number>();
  private readonly swings = new Map<string, Swing>();

  constructor(private readonly ruleset: Ruleset) {}

  blow(pairing: Pairing, item: WeaponItem, standing: Standing): number {
    const { by, target } = pairing;
    return this.once(this.worths, `blow ${keyOf(pairing, standing)} ${item.id}`, () =>
      this.sparringOf(pairing).worthOfBlow(by.fresh.id, target.fresh.id, item, standing),
    );
  }

  /** The worth of one gun of a vehicle's weapon, in the hands of a gunner. */
  shot(pairing: Pairing, vehicle: Kit, item: WeaponItem, standing: Standing): number {
    const { by, wound, target } = pairing;
    return this.once(this.worths, `shot ${keyOf(pairing, standing)} ${vehicle.build} ${item.id}`, () => {
      const sparring = new Sparring(this.ruleset, [withHealth(by, { wound }), vehicle.fresh, target.fresh]);
      return sparring.worthOfShot(by.fresh.id, vehicle.fresh.id, target.fresh.id, item, standing);
    });
  }

  damage(pairing: Pairing, power: CombatPower, standing: Standing): number {
    const { by, target } = pairing;
    return this.once(this.worths, `damage ${keyOf(pairing, standing)} ${power.id}`, () => {
      const sparring = this.sparringOf(pairing);
      const casting = sparring.casting(by.fresh.id, { ...this.castOn(power, target), ...standing });
      return casting ? sparring.worthOfDamage(casting) : 0;
    });
  }

  /** The share of a patient that a power brings back, once its casting has succeeded. */
  healing(by: Kit, power: CombatPower, patient: Kit, { wound, hitPointsLost, conditions }: Health): number {
    const state = `${wound} ${hitPointsLost} ${conditions.map(({ name }) => name).join()}`;
    return this.once(this.worths, `healing ${by.build} ${patient.build} ${power.id} ${state}`, () => {
      const lasting = conditions.map(({ name }) => ({ name, roundsLeft: null }));
      const before = withHealth(patient, { wound, hitPointsLost, conditions: lasting });
      // The patient is someone else, so that the answer holds whether or not it is the healer.
      const healer = { ...by.fresh, id: `not ${before.id}` };
      const caster = power.range === 'self' ? before.id : healer.id;
      let regained = 0;
      for (let bout = 0; bout < HEALING_TRIES; bout++) {
        const sparring = new Sparring(this.ruleset, [healer, before], bout);
        const casting = sparring.casting(caster, this.castOn(power, patient));
        if (!casting) return 0;
        runAgenda(sparring, affect(sparring, casting.cast, before.id));
        regained += hurtOf(this.ruleset, before) - hurtOf(this.ruleset, sparring.sheet(before.id));
      }
      return regained / HEALING_TRIES;
    });
  }

  /** What a power's effect does to its bearer's exchanges with a foe, once its casting has succeeded. */
  effect(by: Kit, power: CombatPower, bearer: Kit, foe: Kit, isApart: boolean): Swing {
    const parties = `${by.build} ${by === bearer ? 'self' : bearer.build} ${foe.build}`;
    return this.once(this.swings, `effect ${parties} ${isApart} ${power.id}`, () => {
      const sparring = new Sparring(this.ruleset, [by.fresh, bearer.fresh, foe.fresh]);
      const casting = sparring.casting(by.fresh.id, this.castOn(power, bearer));
      if (!casting) return NO_SWING;
      const hit = sparring.chanceToHit(casting);
      const { dealt, taken } = swingOf(sparring, bearer, foe, isApart, () =>
        affect(sparring, casting.cast, bearer.fresh.id),
      );
      return { dealt: hit * dealt, taken: hit * taken };
    });
  }

  option(by: Kit, option: Option, foe: Kit): Swing {
    return this.once(this.swings, `option ${by.build} ${foe.build} ${option.position}`, () => {
      const sparring = new Sparring(this.ruleset, [by.fresh, foe.fresh]);
      return swingOf(sparring, by, foe, false, () =>
        sparring.apply(switchOn(this.ruleset, sparring.sheet(by.fresh.id), option, 0)),
      );
    });
  }

  /** Where a power asks for a trait, it is the one that its target fights with. */
  castOn({ id: power, choose }: CombatPower, { fresh, favorite }: Kit): CastBody {
    if (!choose) return { power, target: fresh.id };
    const trait = weaponTrait(this.ruleset, fresh, favorite, favorite.weapon.melee ? 'melee' : 'ranged');
    return { power, target: fresh.id, trait: choose.of === 'skill' ? trait.id : trait.attribute };
  }

  private sparringOf({ by, wound, target }: Pairing): Sparring {
    return new Sparring(this.ruleset, [withHealth(by, { wound }), target.fresh]);
  }

  private once<Answer>(known: Map<string, Answer>, key: string, workOut: () => Answer): Answer {
    let answer = known.get(key);
    if (answer === undefined) {
      this.beforeWork?.();
      known.set(key, (answer = workOut()));
    }
    return answer;
  }
}

const keyOf = ({ by, wound, target }: Pairing, { range, cover }: Standing): string =>
  `${by.build} ${wound} ${target.build} ${range} ${cover}`;

const withHealth = ({ fresh }: Kit, changes: Partial<Health>): Sheet => ({
  ...fresh,
  health: { ...fresh.health, ...changes },
});

function swingOf(sparring: Sparring, bearer: Kit, foe: Kit, isApart: boolean, change: () => unknown): Swing {
  const exchange = (): Swing => ({
    dealt: sparring.threat(bearer, foe.fresh.id, isApart),
    taken: sparring.threat(foe, bearer.fresh.id, isApart),
  });
  const before = exchange();
  change();
  const after = exchange();
  return { dealt: after.dealt - before.dealt, taken: after.taken - before.taken };
}
