import { readModifiers } from '../../dice/request';
import { defined } from '../../kernel/objects';
import { isRefusal } from '../../kernel/refusal';
import { allParts } from '../../kernel/results';
import { damageRoll } from '../../sheets/damage-rolls';
import { breakageOf, type Obstacle, readObject } from '../../sheets/objects';
import { checkLoaded, checkShots, handleWeapon } from '../ammunition';
import type { Fight } from '../fight';
import { usualUse } from '../range';
import { weaponAtHand, weaponState } from '../weapons';
import { type ActionCheck, instantAction } from './planned-action';

/** A thing does not dodge, so the weapon's damage is simply rolled against its Toughness. */
export const breakObject: ActionCheck = (fight, who, body) => {
  const { ruleset } = fight;
  const parts = allParts(
    readObject(ruleset, body.object, fight.id),
    weaponAtHand(fight, who.id, body.weapon),
    readModifiers(ruleset, body.modifiers),
  );
  if (isRefusal(parts)) return parts;
  const [object, item, effects] = parts;
  const use = usualUse(item.weapon);
  const attack = { attacker: who.id, use, stun: weaponState(who, item).stun } as const;
  const empty = checkLoaded(who, item, use) ?? checkShots(fight, who, item, attack, 1);
  if (empty) return empty;

  const play = (fight: Fight): void => {
    const roll = damageRoll(ruleset, fight.sheet(who.id), item, { effects, encounter: fight.id });
    handleWeapon(fight, attack, item, 1);
    strikeObject(fight, object, fight.rollForced(who.id, roll).total, item.weapon.stun ?? attack.stun);
  };
  return { ...instantAction(play), object: object.name };
};

export function strikeObject(
  fight: Fight,
  object: Obstacle,
  damage: number,
  stunWeapon: boolean | undefined,
): void {
  const { total: toughness, roll } = fight.rollUnowned(object.toughness);
  const outcome = breakageOf(fight.ruleset, object, { margin: damage - toughness, stunWeapon });
  fight.record({
    type: 'object-struck',
    object: object.name,
    damage,
    toughness,
    outcome,
    ...defined({ roll }),
  });
}
