import { counted } from '../../kernel/chat';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf } from '../../kernel/results';
import type { WeaponItem } from '../../sheets/sheet';
import { checkCover } from '../range';
import type { ReadonlyFight } from '../readonly-fight';
import type { Against } from '../state/attack';
import type { AttackBody, TargetBody } from './attack-body';

/** Someone whom an attack names, with its place in the request. */
export interface NamedTarget extends Omit<TargetBody, 'combatant'> {
  readonly id: string;
  readonly pointer: string;
}

export function findTargets(
  fight: ReadonlyFight,
  { target, targets = [] }: AttackBody,
): NamedTarget[] | Refusal {
  if ((target === undefined) === (targets.length === 0))
    return invalid('invalid-targets', '/target', 'Give either a "target" or "targets".');
  if (target === undefined) return findEach(fight, targets, '/targets');
  const found = fight.find(target, '/target');
  return isRefusal(found) ? found : [{ id: found.id, pointer: '/target' }];
}

/** Finds the combatants of a list, none of whom may be named twice. */
export function findEach<Item extends { readonly combatant: string }>(
  fight: ReadonlyFight,
  items: readonly Item[],
  at: string,
): (Item & { id: string; pointer: string })[] | Refusal {
  const seen = new Set<string>();
  return allOf(
    items.map((item, index) => {
      const pointer = `${at}/${index}`;
      const found = fight.find(item.combatant, `${pointer}/combatant`);
      if (isRefusal(found)) return found;
      if (seen.has(found.id))
        return invalid('named-twice', pointer, `${fight.name(found.id)} is named twice.`);
      seen.add(found.id);
      return { ...item, id: found.id, pointer };
    }),
  );
}

/** Where each target stands. @param usual the range, and the cover of those who have none of their own */
export function placeTargets(
  attacker: string,
  named: readonly NamedTarget[],
  item: WeaponItem,
  usual: Omit<Against, 'target'>,
): Against[] | Refusal {
  return allOf(
    named.map((one) => {
      const { id: target, pointer, cover = usual.cover } = one;
      const zone = checkCover(cover)?.under(pointer) ?? zoneOf(item, one);
      if (isRefusal(zone)) return zone;
      if (target === attacker && (zone === undefined || pointer === '/target'))
        return invalid('attacks-itself', pointer, 'Name someone other than the attacker.');
      return { target, range: usual.range, cover, zone, arc: usual.arc, fate: usual.fate };
    }),
  );
}

/** A target of a blast that is given neither a zone nor a distance stands at its centre. */
function zoneOf(
  { name, weapon: { blast } }: WeaponItem,
  { zone, distance, pointer }: NamedTarget,
): number | undefined | Refusal {
  const wrong = (detail: string): Refusal =>
    invalid('invalid-targets', `${pointer}/${zone === undefined ? 'distance' : 'zone'}`, detail);
  if (!blast)
    return (zone ?? distance) === undefined
      ? undefined
      : wrong(`"${name}" has no blast, so its targets have no zone or distance.`);
  if (zone !== undefined && distance !== undefined) return wrong('Give "zone" or "distance", not both.');
  if (zone !== undefined)
    return zone <= blast.length
      ? zone
      : wrong(`The blast of "${name}" has ${counted(blast.length, 'zone')}.`);
  if (!distance) return 0;
  // One zone past the last stands for beyond the blast.
  return blast.findIndex((end) => distance <= end) + 1 || blast.length + 1;
}
