import { inChat } from '../../kernel/chat';
import type { AttackOption } from '../../rulesets/schema/attack-options';
import type { WeaponItem } from '../../sheets/sheet';
import type { VehicleSheet } from '../../sheets/vehicles/vehicle';
import { bareHands, weaponsOf } from '../../sheets/weapons';
import { kindOfAttack } from '../attack-options';
import { usualUse } from '../range';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import { gunsOf } from '../vehicles/gunnery';
import { actionsToSteer, steeredBy } from '../vehicles/piloting';
import { vehicleIn } from '../vehicles/seats';
import { UNARMED, weaponState } from '../weapons';
import type { AttackBody } from './attack-body';
import { foesOf, inReach, MAX_WEAPONS, type Offer, weaponsToOffer } from './offers';

/** `available` lists an option against only this many targets, though it may be used on anyone. */
const MAX_OPTION_TARGETS = 3;

/** The plain attacks come first, for an app that takes the first one listed. */
export function attacksOf(fight: ReadonlyFight, who: Combatant): Offer<AttackBody>[] {
  const weapons = [...weaponsToOffer(fight, who), bareHands(fight.ruleset)];
  const foes = foesOf(fight, who);
  const [guns, steered] = [gunsOf(fight, who), steeredBy(fight, who)];
  const offers = [
    ...(guns ? mountedAttacks(fight, who, guns, foes) : []),
    ...weapons.flatMap((item) =>
      inReach(fight, who, foes, item).flatMap(({ id }) => plainAttacks(fight, who, item, id)),
    ),
    ...maneuvers(fight, who, weapons, inReach(fight, who, foes)),
  ];
  if (steered === undefined) return offers;
  return offers.map((offer) => ({ ...offer, actions: offer.actions + actionsToSteer(fight, steered) }));
}

function mountedAttacks(
  fight: ReadonlyFight,
  who: Combatant,
  vehicle: VehicleSheet,
  foes: readonly Combatant[],
): Offer<AttackBody>[] {
  const vehiclesFirst = foes.toSorted(
    (a, b) => Number(!vehicleIn(fight, a.id)) - Number(!vehicleIn(fight, b.id)),
  );
  return weaponsOf(vehicle)
    .slice(0, MAX_WEAPONS)
    .flatMap((item) =>
      vehiclesFirst.map(({ id: target }) => ({
        body: { attacker: who.id, target, weapon: item.id },
        actions: 1,
        text: `Attack ${inChat(fight.name(target))} with ${inChat(vehicle.name)}'s ${inChat(item.name)}`,
      })),
    );
}

function plainAttacks(
  fight: ReadonlyFight,
  who: Combatant,
  item: WeaponItem,
  target: string,
): Offer<AttackBody>[] {
  const { melee, thrown, blast, stunSetting } = item.weapon;
  const body = { attacker: who.id, target, weapon: item.id };
  const [name, weapon] = [inChat(fight.name(target)), inChat(item.name)];
  const throws = `Throw ${weapon} at ${name}`;
  const text =
    blast && thrown ? throws : `Attack ${name} ${item.id === UNARMED ? 'unarmed' : `with ${weapon}`}`;
  const setting = stunSetting ? weaponState(who, item).stun : undefined;
  const offers: Offer<AttackBody>[] = [{ body, actions: setting === true ? 2 : 1, text }];
  if (melee && thrown) offers.push({ body: { ...body, range: 'short' }, actions: 1, text: throws });
  if (stunSetting)
    offers.push({
      body: { ...body, stun: true },
      actions: setting === false ? 2 : 1,
      text: `Stun ${name} with ${weapon}`,
    });
  return offers;
}

/** Each option that the game offers, with the first weapon that suits it. */
function maneuvers(
  fight: ReadonlyFight,
  who: Combatant,
  weapons: readonly WeaponItem[],
  foes: readonly Combatant[],
): Offer<AttackBody>[] {
  const offered = Object.entries(fight.combat.attackOptions ?? {}).filter(([, option]) => option.offered);
  return offered
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .flatMap(([id, option]) => {
      const item = weapons.find((one) => suits(option, one));
      if (!item) return [];
      const targets = option.hold ? foes.filter(({ hold }) => hold?.by === who.id) : foes;
      return targets.slice(0, MAX_OPTION_TARGETS).map(({ id: target }) => ({
        body: { attacker: who.id, target, weapon: item.id, options: [id] },
        actions: option.actions ?? 1,
        text: `Attack ${inChat(fight.name(target))}: ${inChat(option.name)}`,
      }));
    });
}

function suits(option: AttackOption, item: WeaponItem): boolean {
  const kind = kindOfAttack(item, usualUse(item.weapon));
  return (option.for?.includes(kind) ?? true) && (kind !== 'gun' || item.weapon.burst !== undefined);
}
