import type { RollSpec } from '../../dice/roll';
import { listed } from '../../kernel/chat';
import { invalid, isRefusal, Refusal } from '../../kernel/refusal';
import type { Range } from '../../rulesets/range';
import { ARCS } from '../../rulesets/schema/vehicle-stats';
import type { WeaponItem } from '../../sheets/sheet';
import { bestTrait } from '../../sheets/traits';
import { arcNamed } from '../../sheets/vehicles/arcs';
import { classOf } from '../../sheets/vehicles/vehicle';
import type { WeaponUse } from '../../sheets/weapons';
import { actionPenaltyOf, planActionRoll } from '../action-rolls';
import { hasManeuver, type TakenOption } from '../attack-options';
import { placeAttack } from '../range';
import { ReadonlyFight } from '../readonly-fight';
import type { Against } from '../state/attack';
import type { Combatant } from '../state/encounter';
import { checkGuns, type Mounted } from '../vehicles/gunnery';
import { chaseBetween, unitOf } from '../vehicles/motion';
import { planPiloting } from '../vehicles/piloting';
import { checkNotVehicle, conveyanceOf, convoyOf, shelterOf, vehicleIn } from '../vehicles/seats';
import type { AttackBody } from './attack-body';

// What vehicles add to the checks of an attack: as its weapon's mount, as its target, and as what its attacker steers.

/** An attack within a chase is at the chase's range, from behind or from ahead, unless it says otherwise. */
export function withChase(
  fight: ReadonlyFight,
  who: Combatant,
  target: string,
  body: AttackBody,
): AttackBody {
  const own = conveyanceOf(fight, who.id);
  const chase = chaseBetween(fight, own, conveyanceOf(fight, target));
  if (!chase) return body;
  const [bearing, arc] = chase.pursuer === own ? ['fore', 'aft'] : ['aft', 'fore'];
  const range = body.distance === undefined && chase.range !== 'point-blank' ? chase.range : undefined;
  return { ...body, range: body.range ?? range, bearing: body.bearing ?? bearing, arc: body.arc ?? arc };
}

/** How a mounted weapon is used on a target that is so far away, and in that direction. */
export function placeMounted(
  fight: ReadonlyFight,
  mounted: Mounted,
  body: AttackBody,
): { range: Range; use: WeaponUse } | Refusal {
  const { ruleset, combat } = fight;
  const { vehicle, item } = mounted;
  const bearing = body.bearing === undefined ? undefined : arcNamed(body.bearing, '/bearing');
  if (isRefusal(bearing)) return bearing;
  const { arcs = ARCS } = item.mounting ?? {};
  if (bearing && !arcs.includes(bearing))
    return invalid(
      'out-of-arc',
      '/bearing',
      `The ${item.name} fires only ${listed(arcs, 'and')}, and the target lies ${bearing}.`,
    );

  const [{ closest }, unit] = [classOf(ruleset, vehicle), unitOf(ruleset, vehicle)];
  const isTooClose =
    closest !== undefined &&
    !item.weapon.melee &&
    (body.range === 'melee' || body.range === 'point-blank' || (body.distance ?? closest) < closest);
  if (isTooClose)
    return invalid(
      'out-of-range',
      body.range ? '/range' : '/distance',
      `${vehicle.name} can fire at nothing closer than ${closest}, in ${unit}.`,
    );
  const rules = {
    ...combat,
    attack: closest === undefined ? combat.attack : { ...combat.attack, pointBlank: 0 },
    movement: { ...combat.movement, unit },
  };
  // As with claws, there is no throwing it.
  return (
    checkGuns(fight, mounted, body.guns ?? 1) ??
    placeAttack(rules, { ...item, weapon: { ...item.weapon, natural: true } }, body)
  );
}

/** Refuses an attack that does not work on a vehicle, or on someone inside one. */
export function checkVehicleTarget(
  fight: ReadonlyFight,
  who: Combatant,
  {
    item,
    from,
    taken,
  }: { readonly item: WeaponItem; readonly from?: string; readonly taken: readonly TakenOption[] },
  { target, zone }: Against,
  body: AttackBody,
): Refusal | undefined {
  const sheet = fight.sheet(target);
  const pointer = body.target === undefined ? '/targets' : '/target';
  if (zone !== undefined) return undefined;
  if (from !== undefined && convoyOf(fight, from).includes(target))
    return invalid(
      'attacks-itself',
      pointer,
      `${fight.name(from)} cannot fire on itself, or on what goes with it.`,
    );
  if (!sheet.vehicle && item.mounting?.tractor)
    return invalid('invalid-targets', pointer, 'A tractor beam takes hold only of a vehicle.');
  const isBodily = hasManeuver(taken) || body.calledShot !== undefined;
  const unfit =
    (isBodily ? checkNotVehicle(sheet, '/options', 'attacked in that way') : undefined) ??
    ((body.stun ?? item.weapon.stun) ? checkNotVehicle(sheet, '/stun', 'stunned') : undefined);
  if (unfit) return unfit;

  const shelter = body.cover === undefined ? shelterOf(fight, target, who.id) : undefined;
  return (
    shelter &&
    invalid(
      'full-cover',
      pointer,
      `${sheet.name} is inside ${shelter.name}. Attack that, or give the "cover" that is left.`,
    )
  );
}

/** A roll that must be made beside an attack. */
export interface SideRoll {
  readonly spec: RollSpec;
  readonly difficulty: number;
}

/** The roll of a pilot who fires. @param who with the actions that the turn will then have */
export function planFiringRoll(
  fight: ReadonlyFight,
  who: Combatant,
  steered: string | undefined,
): SideRoll | undefined | Refusal {
  const vehicle = steered === undefined ? undefined : vehicleIn(fight, steered);
  const difficulty = fight.ruleset.vehicles?.firingDifficulty;
  if (!vehicle || difficulty === undefined) return undefined;
  const spec = planPiloting(fight, who, vehicle, {});
  return isRefusal(spec) ? spec : { spec, difficulty };
}

export const doublingsOf = (guns: number): number => Math.floor(Math.log2(guns));

/** The roll that gets several guns to fire as one. */
export function planSalvo(
  fight: ReadonlyFight,
  who: Combatant,
  from: string | undefined,
  { guns = 1 }: AttackBody,
): SideRoll | undefined | Refusal {
  if (guns === 1) return undefined;
  const { ruleset } = fight;
  const rule = ruleset.vehicles?.salvo;
  if (!rule)
    return invalid('not-in-this-game', '/guns', `${ruleset.name} has no linked guns. Each fires by itself.`);
  if (from === undefined)
    return invalid('attack-option-does-not-apply', '/guns', 'Only the guns of a vehicle can be linked.');
  const trait = bestTrait(ruleset, fight.sheet(who.id), rule.trait, 'command');
  const spec = planActionRoll(
    fight,
    who.id,
    { purpose: 'salvo', trait, penalty: actionPenaltyOf(fight, who) },
    {},
  );
  return isRefusal(spec) ? spec : { spec, difficulty: rule.difficulty + rule.step * (doublingsOf(guns) - 1) };
}
