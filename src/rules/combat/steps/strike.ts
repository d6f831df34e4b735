import { adjustments, printParts, worthOf } from '../../dice/adjustments';
import { isCorrected } from '../../kernel/revisions';
import type { Quantity } from '../../rulesets/effect';
import { type Rating, wholeDice } from '../../rulesets/rating';
import { powerOf } from '../../sheets/powers/power';
import { fateCost, type Resistance } from '../../sheets/resistance';
import { checkCost, pay } from '../action-rolls';
import { damageOf, piercingOf, resistanceOf, weaponOf } from '../attack';
import { attackEffects } from '../attack-effects';
import { hasManeuver, isHarmless, optionsTaken } from '../attack-options';
import { blockOf, standingBlockOf, stillBlocks } from '../blocks';
import { standingDefenses } from '../defenses';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import { SCALE } from '../secret-scale';
import type { Against, Attack, Defender, Victim } from '../state/attack';
import type { Step } from '../state/step';
import { deflectionOf } from '../vehicles/gunnery';
import { lockOn } from './tractor';

/** Rolls the damage, and then what each target resists with. What a power or an option does besides follows it. */
export function strike(fight: Fight, attack: Attack, struck: readonly Defender[]): Step[] {
  const { attacker, cast } = attack;
  const [first] = struck;
  const effects: Step[] = cast ? struck.map(({ target }) => ({ do: 'affect', cast, target })) : [];
  if (!first || (cast && !powerOf(fight.ruleset, cast.power).damage)) return effects;

  if (attack.from && weaponOf(fight, attack).mounting?.tractor) {
    for (const defender of struck) lockOn(fight, attack, defender);
    return [];
  }

  const options = optionsTaken(fight.combat, attack);
  const harms = !isHarmless(options, weaponOf(fight, attack));
  const isMeasured = options.some(({ outcome }) => outcome === 'disarmed' || outcome === 'entangled');
  const damage =
    harms || isMeasured ? fight.rollForced(attacker, damageOf(fight, attack, first)) : { total: 0 };
  if (hasManeuver(options))
    effects.push(
      ...struck.map(({ target }): Step => ({ do: 'maneuver', attack, target, damage: damage.total })),
    );
  if (!harms) return effects;

  const victims = struck.map((defender) => meetDamage(fight, attack, defender));
  fight.useUp(attacker, piercingOf(fight, attack, first));
  return [{ do: 'press', attack, damage, victims }, ...effects];
}

/** Rolls a target's block, and then its resistance. */
export function meetDamage(fight: Fight, attack: Attack, defender: Defender): Victim {
  const { target, range, cover, zone, margin, faded = 0, protection } = defender;
  const standing = standingDefenses(fight, attack, defender);
  const { deflected = 0, ...ofVehicle } = fight.sheet(target).vehicle
    ? meetHull(fight, attack, defender)
    : {};
  const stopped =
    faded +
    deflected +
    (zone === undefined ? blocked(fight, defender, standing.block) : 0) +
    Math.max(protection.ward, standing.ward);
  const fate = stakesFate(fight, defender);
  const resistance = resistanceOf(fight, attack, fate === defender.fate ? defender : { ...defender, fate });
  const share = zone === undefined ? undefined : shareOfZone(zone);
  return resistWith(
    fight,
    { target, range, cover, zone, margin, fate, share, stopped, ...ofVehicle },
    resistance,
  );
}

/** Rolls a ship's shields, and notes what a difference in size means to them and to those aboard. */
function meetHull(
  fight: Fight,
  attack: Attack,
  defender: Defender,
): Pick<Victim, 'oversize' | 'overload'> & { deflected?: number } {
  const oversize = owedToScale(fight, attack, defender, 'damage');
  const shields = deflectionOf(fight, defender);
  if (!shields) return { oversize };
  return {
    oversize,
    deflected: fight.rollForced(defender.target, shields.roll).total,
    overload: overloadOf(fight, attack, defender, shields.rating),
  };
}

function owedToScale(fight: ReadonlyFight, attack: Attack, against: Against, on: Quantity): number {
  const effects = attackEffects(fight, attack, against).filter(({ name }) => name === SCALE);
  return worthOf(fight.ruleset, adjustments(on, { effects }));
}

/** The least damage past these shields that drops them. */
export function overloadOf(fight: ReadonlyFight, attack: Attack, against: Against, shields: Rating): number {
  const borne = (fight.ruleset.vehicles?.shields?.overload ?? 0) * wholeDice(shields);
  return borne + owedToScale(fight, attack, against, 'resistance') + 1;
}

/** The first zone takes all the damage, and each after it half as much. */
export const shareOfZone = (zone: number): number | undefined => (zone > 1 ? 1 / 2 ** (zone - 1) : undefined);

function blocked(fight: Fight, { target, protection }: Defender, standing: string | null): number {
  // A block made on being attacked was counted then. One that is kept up counts each time it meets a blow.
  if (protection.block !== null)
    return fight.rollForced(target, blockOf(fight, target, protection.block)).total;
  if (standing === null) return 0;
  fight.update(target, { blocks: fight.combatant(target).blocks + 1 });
  const { total } = fight.rollForced(target, standingBlockOf(fight, target, standing));
  if (isCorrected(fight.ruleset, 'blocks-follow-their-turn') && !stillBlocks(fight, fight.combatant(target)))
    fight.recordBy(target, { type: 'blocks-spent' });
  return total;
}

/** A point that was staked on a resistance may have gone on the defense since. */
const stakesFate = (fight: Fight, { target, fate }: Against): boolean | undefined =>
  fate && !checkCost(fight, target, fateCost(fight.ruleset));

/** Rolls a resistance, and pays for it. */
export function resistWith(
  fight: Fight,
  victim: Omit<Victim, 'resistance'>,
  { roll, parts = [] }: Resistance,
): Victim {
  const { target } = victim;
  if (victim.fate && typeof roll !== 'number') pay(fight, target, roll.points);
  const resistance = fight.rollForced(target, roll);
  fight.useUp(target, parts);
  const hasReasons = parts.length > 1 && isCorrected(fight.ruleset, 'resistances-have-reasons');
  return { resistance, reasons: hasReasons ? printParts(fight.ruleset, parts) : undefined, ...victim };
}
