import { defined } from '../../kernel/objects';
import type { Blow } from '../../sheets/harm';
import { gainCondition, isDead } from '../../sheets/health';
import { SHIELDS_DOWN } from '../../sheets/vehicles/handling';
import { takeHit } from '../../sheets/vehicles/take-hit';
import type { VehicleSheet } from '../../sheets/vehicles/vehicle';
import { expire } from '../expire';
import { Fight } from '../fight';
import type { Impact, Step } from '../state/step';
import { recordIfOut } from '../turns';
import { carriedBy } from '../vehicles/seats';
import { endanger, shareOf } from './danger';
import type { BlowTotals } from './injure';

/** Lets a blow harm a vehicle and drop its shields, and then has those aboard resist their share of it. */
export function hitVehicle(
  fight: Fight,
  vehicle: VehicleSheet,
  { damage, victim }: Impact,
  blow: Blow,
  totals: BlowTotals,
): Step[] {
  const { id } = vehicle;
  const wasAble = fight.isAble(id);
  const occasion = { index: fight.scene.index, encounter: fight.id };
  const { severity, loss, aboard, changes } = fight.withDiceOf(id, (dice) =>
    takeHit(fight.ruleset, vehicle, blow, { ...occasion, dice }),
  );
  fight.apply(changes);
  const { wound } = fight.sheet(id).health;
  fight.recordBy(id, { type: 'damage-taken', ...totals, severity: severity.id, wound, hitPointsLost: null });
  if (loss) fight.recordBy(id, { type: 'part-damaged', ...defined(loss) });
  if (changes.length > 0) expire(fight, { hurt: id });
  recordIfOut(fight, id, wasAble);

  const isOverloaded = !blow.stunWeapon && (totals.damage ?? 0) >= (victim.overload ?? Infinity);
  if (isOverloaded && fight.isAble(id)) {
    fight.apply(gainCondition(fight.sheet(id), SHIELDS_DOWN));
    fight.recordBy(id, { type: 'shields-dropped' });
  }

  if (aboard === undefined) return [];
  const exposed = carriedBy(fight, id)
    .filter((one) => !isDead(fight.ruleset, fight.sheet(one.id)))
    .map((one) => ({ target: one.id, share: aboard === 1 ? undefined : aboard }));
  return endanger(
    fight,
    Math.max(0, shareOf(damage.total, victim.share) - (victim.oversize ?? 0)),
    {},
    exposed,
  );
}
