import type { WeaponItem } from '../../sheets/sheet';
import { payForAttempt } from '../action-rolls';
import { handleWeapon } from '../ammunition';
import { bearerOf, weaponOf } from '../attack';
import { cannotMiss, optionsTaken } from '../attack-options';
import { inflict } from '../effects';
import { expire } from '../expire';
import type { Fight } from '../fight';
import { withProtectors } from '../reactions';
import { involveAll } from '../secrecy';
import type { Against, Attack, Defender } from '../state/attack';
import type { AttackWay } from '../state/events';
import type { AttackQueue, Step } from '../state/step';
import { inParty } from '../turn-order';
import { fireGuns } from '../vehicles/gunnery';
import { UNARMED } from '../weapons';
import { strike } from './strike';

/** Begins an attack whose actions have been spent: it readies the weapon, says what is done, and pays for the roll. */
export function launchAttack(fight: Fight, attack: Attack, targets: readonly Defender[]): Step[] {
  const { attacker, attempt } = attack;
  const options = optionsTaken(fight.combat, attack);
  const item = weaponOf(fight, attack);
  const isPlain = !item.weapon.blast && !cannotMiss(options);
  const waiting = isPlain ? targets.map((one) => withProtectors(fight, attack, one)) : targets;
  const queue = { attack, waiting, done: [] };
  involveAll(fight, queue);
  expire(fight, { attackBy: attacker });
  if (attack.from) fireGuns(fight, attack.from, item, attack.guns ?? 1);
  else handleWeapon(fight, attack, item, waiting.length);
  announce(fight, queue, item);
  if (attack.allOut) inflict(fight, attacker, fight.combat.options.allOut?.effect);
  if (cannotMiss(options)) return strike(fight, attack, waiting);

  payForAttempt(fight, attacker, attempt);
  if (isPlain) return [{ do: 'defend', attack, waiting, done: [] }];
  return [{ do: 'blast', ...queue, toHit: attempt && fight.roll(attacker, attempt) }];
}

function announce(fight: Fight, { attack, waiting }: AttackQueue, item: WeaponItem): void {
  const { attacker, use } = attack;
  const isBare = item.id === UNARMED && !fight.sheet(bearerOf(attack)).gear.some(({ id }) => id === item.id);
  const wayTo = ({ range }: Against): AttackWay => ({
    weapon: isBare ? null : item.name,
    range,
    thrown: use === 'thrown',
    ...(attack.options && { options: optionsTaken(fight.combat, attack).map(({ name }) => name) }),
    ...(attack.stun && { stun: true }),
    ...(attack.from && { from: fight.name(attack.from) }),
    ...(attack.guns && { guns: attack.guns }),
  });
  const [first] = waiting;
  if (first && item.weapon.blast) {
    fight.recordBy(attacker, {
      type: 'blast-thrown',
      targets: waiting.map(({ target }) => fight.at(target)),
      ...wayTo(first),
    });
    return;
  }
  for (const against of waiting) {
    if (use === 'melee') provoke(fight, attacker, against.target);
    fight.recordBy(attacker, { type: 'attack-made', ...fight.at(against.target), ...wayTo(against) });
  }
}

/** In a free turn order, an enemy whom the party attacks hand to hand goes next. */
function provoke(fight: Fight, attacker: string, target: string): void {
  const { provoked } = fight.state;
  const provokes =
    fight.combat.turnOrder.kind === 'free' && inParty(fight, attacker) && !inParty(fight, target);
  if (provokes && !provoked.includes(target)) fight.set({ provoked: [...provoked, target] });
}
