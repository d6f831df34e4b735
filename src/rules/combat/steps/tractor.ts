import { gainCondition, HELD } from '../../sheets/health';
import { losing } from '../../sheets/vehicles/take-hit';
import { vehicleRules, type VehicleSheet } from '../../sheets/vehicles/vehicle';
import { bearerOf, damageOf, findWeapon, resistanceOf, weaponOf } from '../attack';
import { endLasting } from '../expire';
import { Fight } from '../fight';
import type { Against, Attack } from '../state/attack';
import { type Hold, holdBy } from '../state/lasting';
import { setMotion } from '../vehicles/motion';

/** Rolls a tractor beam that has hit against the hull. An equal total takes hold. */
export function lockOn(fight: Fight, attack: Attack, against: Against): void {
  const { target } = against;
  const holder = bearerOf(attack);
  const beam = fight.rollForced(attack.attacker, damageOf(fight, attack, against)).total;
  const hull = fight.rollForced(target, resistanceOf(fight, attack, against).roll).total;
  const isCaught = beam >= hull;
  if (isCaught) {
    fight.apply(gainCondition(fight.sheet(target), HELD));
    fight.update(target, { hold: { ...holdBy(holder), beam: weaponOf(fight, attack).id } });
    setMotion(fight, target, { speed: 0 });
  }
  fight.recordBy(target, {
    type: 'tractor-met',
    ...fight.at(holder),
    outcome: isCaught ? 'caught' : 'shrugged',
  });
}

/** Rolls the two again for a ship that struggles. It gets free with the higher total, and strains its drive otherwise. */
export function pullAgainst(fight: Fight, ship: VehicleSheet, { by, beam = '' }: Hold): void {
  const { ruleset } = fight;
  const attack: Attack = {
    attacker: by,
    from: by,
    weapon: beam,
    use: 'ranged',
    allOut: false,
    calledShot: null,
    attempt: null,
  };
  const against: Against = { target: ship.id, range: 'short', cover: 0 };
  const margin = findWeapon(ruleset, fight.sheet(by), attack)
    ? fight.rollForced(by, damageOf(fight, attack, against)).total -
      fight.rollForced(ship.id, resistanceOf(fight, attack, against).roll).total
    : -1;
  fight.recordBy(ship.id, { type: 'tractor-met', ...fight.at(by), outcome: margin < 0 ? 'freed' : 'held' });
  if (margin < 0) endLasting(fight, ship.id, 'hold');

  const lost = (vehicleRules(ruleset).tractor ?? []).filter((from) => margin >= from).length;
  if (lost === 0) return;
  const loss = { part: 'engine', lost } as const;
  fight.apply(losing(ruleset, ship, loss, fight.scene.index));
  fight.recordBy(ship.id, { type: 'part-damaged', ...loss });
}
