import { counted } from '../../kernel/chat';
import { findListed } from '../../kernel/names';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Range } from '../../rulesets/range';
import { wholeDice } from '../../rulesets/rating';
import type { WeaponItem } from '../../sheets/sheet';
import { traitFor } from '../../sheets/traits';
import { weaponInHand, type WeaponUse } from '../../sheets/weapons';
import { checkLoaded, checkShots } from '../ammunition';
import { asUsed } from '../attack';
import {
  cannotMiss,
  checkAttackOptions,
  kindOfAttack,
  optionsTaken,
  readAttackOptions,
  type TakenOption,
} from '../attack-options';
import { madeForThrowing, placeAttack, withReach } from '../range';
import type { ReadonlyFight } from '../readonly-fight';
import type { Against } from '../state/attack';
import type { Combatant } from '../state/encounter';
import { mountedWeaponFor } from '../vehicles/gunnery';
import { UNARMED, weaponAtHand } from '../weapons';
import type { AttackBody } from './attack-body';
import { placeMounted } from './plan-gunnery';

/** With what, from how far and in what manner an attack is made. */
export interface Manner {
  /** The weapon as it is carried, and as it will strike. */
  readonly held: WeaponItem;
  readonly item: WeaponItem;
  /** The vehicle that it is mounted on. */
  readonly from?: string;
  readonly use: WeaponUse;
  readonly range: Range;
  readonly options: readonly string[] | undefined;
  readonly taken: readonly TakenOption[];
}

export function planManner(fight: ReadonlyFight, who: Combatant, body: AttackBody): Manner | Refusal {
  const { ruleset, combat } = fight;
  const typed = body.weapon ?? (needsBareHands(fight, body) ? UNARMED : undefined);
  const mounted = mountedWeaponFor(fight, who, typed);
  if (isRefusal(mounted)) return mounted;
  const held = mounted?.item ?? weaponAtHand(fight, who.id, typed);
  if (isRefusal(held)) return held;
  if (held.weapon.blast && !combat.options.blast)
    return invalid(
      'not-in-this-game',
      '/weapon',
      `${ruleset.name} has no rule for explosives. The game master can send "harm".`,
    );
  const options = readAttackOptions(ruleset, held, body.options);
  if (isRefusal(options)) return options;
  const taken = optionsTaken(combat, { options });
  const reach = taken.reduce((sum, option) => sum + (option.reach ?? 0), 0);
  const placed = mounted
    ? placeMounted(fight, mounted, body)
    : placeAttack(combat, withReach(ruleset, fight.sheet(who.id), held), body, reach);
  if (isRefusal(placed)) return placed;
  const { use, range } = placed;
  const item =
    checkAttackOptions(taken, kindOfAttack(held, use)) ?? (mounted ? held : readied(fight, who, held, use));
  return isRefusal(item) ? item : { held, item, from: mounted?.vehicle.id, use, range, options, taken };
}

/** A grab is made with the hands, whatever is in them. */
function needsBareHands({ combat }: ReadonlyFight, { options }: AttackBody): boolean {
  return (
    options?.some((typed) =>
      findListed(combat.attackOptions, typed)?.for?.every((kind) => kind === 'unarmed'),
    ) === true
  );
}

/** The weapon as it will strike, if it is loaded for a shot, or light enough for a throw. */
function readied(
  fight: ReadonlyFight,
  who: Combatant,
  item: WeaponItem,
  use: WeaponUse,
): WeaponItem | Refusal {
  const sheet = fight.sheet(who.id);
  const unloaded = checkLoaded(who, item, use);
  if (unloaded) return unloaded;
  if (use !== 'thrown' || madeForThrowing(item.weapon)) return item;

  const thrown = asUsed(fight.ruleset, item, use);
  const { damage } = thrown.weapon;
  const strength = traitFor(fight.ruleset, sheet, 'strength');
  if (wholeDice(strength.rating) > wholeDice(damage)) return thrown;
  const needs = `${strength.name} of more than ${wholeDice(damage)}D`;
  return invalid('too-heavy-to-throw', '/weapon', `Throwing the ${item.name} takes ${needs}.`);
}

/** Refuses the targets that this way of attacking cannot have, or has too few shots for. */
export function checkTargets(
  fight: ReadonlyFight,
  who: Combatant,
  { item, from, use, options, taken }: Manner,
  targets: readonly Against[],
): Refusal | undefined {
  const { blast } = item.weapon;
  const most = Math.max(1, ...taken.map((option) => option.targets ?? 1));
  if (!blast && targets.length > most)
    return invalid('invalid-targets', '/targets', `This attack takes ${counted(most, 'target')}.`);
  for (const { target } of targets) {
    const sheet = fight.sheet(target);
    const { hold } = fight.combatant(target);
    if (cannotMiss(taken) && (hold?.by !== who.id || hold.strength !== undefined))
      return conflict('not-holding', `${fight.name(who.id)} must first take hold of ${sheet.name}.`);
    if (
      taken.some(({ outcome }) => outcome === 'disarmed') &&
      (weaponInHand(sheet)?.weapon.natural ?? !sheet.inHand)
    )
      return conflict('nothing-to-disarm', `${sheet.name} has no weapon in hand.`);
  }
  return from ? undefined : checkShots(fight, who, item, { attacker: who.id, use, options }, targets.length);
}
