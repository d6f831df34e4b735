import type { Actor } from '../../kernel/campaign';
import { isDead } from '../../sheets/health';
import { naturalWeapons } from '../../sheets/options/held';
import { mayCommand } from '../../sheets/ownership';
import { type WeaponItem, weaponsOf } from '../../sheets/weapons';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import { STATIONS } from '../state/seat';
import { shelterOf, vehicleAt } from '../vehicles/seats';

/** `available` lists only this many weapons, though any may be used. */
export const MAX_WEAPONS = 8;

/** A way to send a command, which `available` lists if it passes the command's check. */
export interface Offer<Body> {
  readonly body: Body;
  /** The actions that it takes. */
  readonly actions: number;
  readonly text: string;
}

export type Offers<Body> = (fight: ReadonlyFight, actor: Actor) => readonly Offer<Body>[];

/** Lists nothing, for a command whose body only its sender can make up. */
export const NOT_OFFERED: Offers<never> = () => [];

/** Lists a command that needs no body and takes no action. */
export const offeredAs =
  (text: string): Offers<object> =>
  () => [{ body: {}, actions: 0, text }];

/** Lists what the active combatant could do, for whoever commands it. */
export const onOwnTurn =
  <Body>(offers: (fight: ReadonlyFight, who: Combatant) => readonly Offer<Body>[]): Offers<Body> =>
  (fight, actor) => {
    const { active, pause } = fight.state;
    return !pause && active !== null && mayCommand(actor, fight.sheet(active))
      ? offers(fight, fight.combatant(active))
      : [];
  };

/** The living foes that are not shut in a vehicle. Those still standing come first, for an app that takes the first attack listed. */
export const foesOf = (fight: ReadonlyFight, { id, side }: Combatant): Combatant[] =>
  fight.combatants
    .filter(
      (other) =>
        other.side !== side &&
        !isDead(fight.ruleset, fight.sheet(other.id)) &&
        !shelterOf(fight, other.id, id),
    )
    .sort((a, b) => Number(fight.isAble(b.id)) - Number(fight.isAble(a.id)));

/** The targets worth offering. Someone in a vehicle reaches only those aboard, unless they shoot out of an open one. */
export function inReach(
  fight: ReadonlyFight,
  who: Combatant,
  others: readonly Combatant[],
  item?: WeaponItem,
): readonly Combatant[] {
  const vehicle = vehicleAt(fight, who, ...STATIONS);
  const shootsOut = item && !item.weapon.melee && !vehicle?.vehicle.enclosed;
  return !vehicle || shootsOut ? others : others.filter(({ aboard }) => aboard?.carrier === vehicle.id);
}

/** A combatant's equipped weapons, starting with the one in hand. */
export function weaponsToOffer(fight: ReadonlyFight, who: Combatant): WeaponItem[] {
  const sheet = fight.sheet(who.id);
  return [...weaponsOf(sheet), ...naturalWeapons(fight.ruleset, sheet)]
    .sort((a, b) => Number(b.id === sheet.inHand) - Number(a.id === sheet.inHand))
    .slice(0, MAX_WEAPONS);
}
