import type { Armed } from '../../characters/weapons';
import { conflict, isRefusal } from '../../refusal';
import { readyToAct, spend } from '../actions';
import { draw, setWeaponState, weaponAtHand, weaponState } from '../weapons';
import type { ForCombatant, Order } from './order';

export interface ReloadBody extends ForCombatant {
  readonly weapon?: string;
}

export const reload: Order<ReloadBody, { who: string; item: Armed; toLoad: number }> = {
  command: 'reload',

  check(field, actor, body) {
    const who = readyToAct(field, actor, body.combatant, 1);
    if (isRefusal(who)) return who;
    const item = weaponAtHand(field, who.id, body.weapon);
    if (isRefusal(item)) return item;
    const { toLoad } = weaponState(who, item);
    if (toLoad === 0) return conflict('nothing-to-load', `"${item.name}" needs no loading.`);
    return { who: who.id, item, toLoad: toLoad - 1 };
  },

  play(fight, { who, item, toLoad }) {
    spend(fight, who);
    draw(fight, who, item);
    setWeaponState(fight, who, item, { toLoad });
    fight.record?.({ type: 'weapon-loaded', ...fight.by(who), weapon: item.name, actionsLeft: toLoad });
    return [];
  },
};
