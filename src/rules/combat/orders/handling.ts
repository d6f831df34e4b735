import { moveGear, takeInHand } from '../../characters/gear';
import { gainCondition, hasCondition, loseCondition, PRONE } from '../../characters/health';
import { type Armed, isWeapon } from '../../characters/weapons';
import { conflict, invalid, isRefusal, type Refusal } from '../../refusal';
import type { Combatant } from '../encounter';
import type { Field } from '../field';
import { checkWieldable, draw, setWeaponState, weaponNamed, weaponState } from '../weapons';
import { type ActionCheck, simply } from './doing';

/** A die for each round in a row. An attack spends it. */
export const aim: ActionCheck = (field, who, _body, target) => {
  const rule = field.rules.options.aim;
  if (!rule) return invalid('not-in-this-game', '/action', `${field.game.name} has no aiming.`);
  const { round } = field.state;
  const at = target?.id ?? null;
  if (who.aim?.latest === round)
    return conflict('already-aimed', `${field.name(who.id)} has aimed this round.`);
  const kept = who.aim?.target === at && who.aim.latest === round - 1 ? who.aim.rounds : 0;
  const rounds = Math.min(rule.most, kept + 1);
  return simply((fight) => fight.update(who.id, { aim: { target: at, rounds, latest: round } }));
};

function chosenWeapon(
  field: Field,
  who: Combatant,
  typed: string | undefined,
  fits: (item: Armed) => boolean,
): Armed | Refusal {
  if (typed !== undefined) return weaponNamed(field, who.id, typed);
  const [only, another] = field.sheet(who.id).gear.filter(isWeapon).filter(fits);
  return only && !another ? only : invalid('missing-weapon', '/weapon', 'Name the weapon.');
}

export const switchWeapon: ActionCheck = (field, who, body) => {
  const sheet = field.sheet(who.id);
  const item = chosenWeapon(
    field,
    who,
    body.weapon,
    ({ id, place }) => id !== sheet.inHand && place !== 'dropped',
  );
  if (isRefusal(item)) return item;
  const { natural } = item.weapon;
  if (sheet.inHand === (natural ? null : item.id))
    return conflict('already-in-hand', `${sheet.name} has no need to switch to "${item.name}".`);
  return (
    (natural ? undefined : checkWieldable(field, who.id, item)) ?? {
      ...simply((fight) => (natural ? fight.apply(takeInHand(sheet, null)) : draw(fight, who.id, item))),
      free: item.place === 'equipped' && !field.rules.options.drawing,
      weapon: item.name,
    }
  );
};

export const pickUp: ActionCheck = (field, who, body) => {
  const lies = (item: Armed): boolean => item.place === 'dropped' || weaponState(who, item).thrown > 0;
  const item = chosenWeapon(field, who, body.weapon, lies);
  if (isRefusal(item)) return item;
  if (!lies(item))
    return conflict('nothing-to-pick-up', `${field.name(who.id)} has not dropped "${item.name}".`);
  const lifted: Armed = { ...item, place: 'equipped' };
  return {
    ...simply((fight) => {
      fight.apply(moveGear(fight.game, fight.sheet(who.id), item, 'equipped'));
      if (!checkWieldable(fight, who.id, lifted)) draw(fight, who.id, lifted);
      setWeaponState(fight, who.id, item, { thrown: 0 });
    }),
    weapon: item.name,
  };
};

export const stand: ActionCheck = (field, who) => {
  const sheet = field.sheet(who.id);
  if (!hasCondition(sheet, PRONE)) return conflict('not-prone', `${sheet.name} is already standing.`);
  return simply((fight) => fight.apply(loseCondition(sheet, PRONE)));
};

export const lieDown: ActionCheck = (field, who) => {
  const sheet = field.sheet(who.id);
  if (hasCondition(sheet, PRONE)) return conflict('already-prone', `${sheet.name} is already prone.`);
  return { ...simply((fight) => fight.apply(gainCondition(sheet, PRONE))), free: true };
};
