import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { checkMagicToEquip, moveGear, takeInHand } from '../../sheets/gear';
import { gainCondition, hasCondition, loseCondition, PRONE } from '../../sheets/health';
import { isWeapon, type WeaponItem } from '../../sheets/weapons';
import { stillLasting } from '../expire';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import { aimOf } from '../state/lasting';
import {
  checkWieldable,
  drawWeapon,
  setWeaponState,
  weaponAtHand,
  weaponNamed,
  weaponState,
} from '../weapons';
import { type ActionCheck, instantAction } from './planned-action';

/** Aiming earns a die for each round in a row. */
export const aim: ActionCheck = (fight, who, _body, target) => {
  const rule = fight.combat.options.aim;
  if (!rule) return invalid('not-in-this-game', '/action', `${fight.ruleset.name} has no aiming.`);
  const { round } = fight.state;
  const at = target?.id ?? null;
  if (who.aim?.latest === round)
    return conflict('already-aimed', `${fight.name(who.id)} has aimed this round.`);
  const earlier = stillLasting(fight, who.aim);
  const kept = earlier?.target === at ? earlier.rounds : 0;
  const rounds = Math.min(rule.most, kept + 1);
  return instantAction((fight) =>
    fight.update(who.id, { aim: aimOf(who.id, { target: at, rounds, latest: round }) }),
  );
};

function chosenWeapon(
  fight: ReadonlyFight,
  who: Combatant,
  typed: string | undefined,
  fits: (item: WeaponItem) => boolean,
): WeaponItem | Refusal {
  if (typed !== undefined) return weaponNamed(fight, who.id, typed);
  const [only, another] = fight.sheet(who.id).gear.filter(isWeapon).filter(fits);
  return only && !another ? only : invalid('missing-weapon', '/weapon', 'Name the weapon.');
}

export const switchWeapon: ActionCheck = (fight, who, body) => {
  const sheet = fight.sheet(who.id);
  const item = chosenWeapon(
    fight,
    who,
    body.weapon,
    ({ id, place }) => id !== sheet.inHand && place !== 'dropped',
  );
  if (isRefusal(item)) return item;
  const { natural } = item.weapon;
  if (sheet.inHand === (natural ? null : item.id))
    return conflict('already-in-hand', `${sheet.name} has no need to switch to "${item.name}".`);
  return (
    (natural ? undefined : checkWieldable(fight, who.id, item)) ?? {
      ...instantAction((fight) =>
        natural ? fight.apply(takeInHand(sheet, null)) : drawWeapon(fight, who.id, item),
      ),
      free: item.place === 'equipped' && !fight.combat.options.drawing,
      weapon: item.name,
    }
  );
};

export const pickUp: ActionCheck = (fight, who, body) => {
  const lies = (item: WeaponItem): boolean => item.place === 'dropped' || weaponState(who, item).thrown > 0;
  const item = chosenWeapon(fight, who, body.weapon, lies);
  if (isRefusal(item)) return item;
  if (!lies(item))
    return conflict('nothing-to-pick-up', `${fight.name(who.id)} has not dropped "${item.name}".`);
  const lacking = checkMagicToEquip(fight.ruleset, fight.sheet(who.id), item);
  if (lacking) return lacking;
  const lifted: WeaponItem = { ...item, place: 'equipped' };
  return {
    ...instantAction((fight) => {
      fight.apply(moveGear(fight.ruleset, fight.sheet(who.id), item, 'equipped'));
      if (!checkWieldable(fight, who.id, lifted)) drawWeapon(fight, who.id, lifted);
      setWeaponState(fight, who.id, item, { thrown: 0 });
    }),
    weapon: item.name,
  };
};

export const changeSetting: ActionCheck = (fight, who, body) => {
  const item = weaponAtHand(fight, who.id, body.weapon);
  if (isRefusal(item)) return item;
  if (!item.weapon.stunSetting)
    return invalid('no-stun-setting', '/weapon', `"${item.name}" has no stun setting.`);
  const stun = !weaponState(who, item).stun;
  return {
    ...instantAction((fight) => setWeaponState(fight, who.id, item, { stun })),
    weapon: item.name,
    stun,
  };
};

export const stand: ActionCheck = (fight, who) => {
  const sheet = fight.sheet(who.id);
  if (!hasCondition(sheet, PRONE)) return conflict('not-prone', `${sheet.name} is already standing.`);
  return instantAction((fight) => fight.apply(loseCondition(sheet, PRONE)));
};

export const lieDown: ActionCheck = (fight, who) => {
  const sheet = fight.sheet(who.id);
  if (hasCondition(sheet, PRONE)) return conflict('already-prone', `${sheet.name} is already prone.`);
  return { ...instantAction((fight) => fight.apply(gainCondition(sheet, PRONE))), free: true };
};
