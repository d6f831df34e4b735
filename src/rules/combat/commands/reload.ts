import { inChat } from '../../kernel/chat';
import { conflict, isRefusal } from '../../kernel/refusal';
import type { WeaponItem } from '../../sheets/weapons';
import { readyToAct, spendActions } from '../actions';
import { shotsLeft } from '../ammunition';
import { drawWeapon, setWeaponState, weaponAtHand, weaponState } from '../weapons';
import type { CombatCommand, ForCombatant } from './command';
import { onOwnTurn, weaponsToOffer } from './offers';

export interface ReloadBody extends ForCombatant {
  readonly weapon?: string;
}

export const reloadCommand: CombatCommand<ReloadBody, { who: string; item: WeaponItem; toLoad: number }> = {
  offers: onOwnTurn((fight, who) =>
    weaponsToOffer(fight, who).map(({ id, name }) => ({
      body: { combatant: who.id, weapon: id },
      actions: 1,
      text: `Load ${inChat(name)}`,
    })),
  ),

  check(fight, actor, body) {
    const who = readyToAct(fight, actor, body.combatant, 1);
    if (isRefusal(who)) return who;
    const item = weaponAtHand(fight, who.id, body.weapon);
    if (isRefusal(item)) return item;
    const { toLoad } = weaponState(who, item);
    const isShort = (shotsLeft(fight, who, item) ?? Infinity) < (item.weapon.ammo ?? 0);
    if (toLoad === 0 && !isShort) return conflict('nothing-to-load', `"${item.name}" needs no loading.`);
    return { who: who.id, item, toLoad: Math.max(0, toLoad - 1) };
  },

  play(fight, { who, item, toLoad }) {
    spendActions(fight, who);
    drawWeapon(fight, who, item);
    setWeaponState(fight, who, item, { toLoad, fired: 0 });
    fight.recordBy(who, { type: 'weapon-loaded', weapon: item.name, actionsLeft: toLoad });
    return [];
  },
};
