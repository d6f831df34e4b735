// These functions keep house rules working that were written before an edition added to a game's lists.
import { type Named, nameKey } from '../kernel/names';
import { isObject, own } from '../kernel/objects';
import type { Fault } from '../kernel/refusal';
import type { Ruleset } from './ruleset';

type Patch = Readonly<Record<string, unknown>>;

/** A field, other than its name, of a listed effect, option, tradition or power. */
const BUILT_ON_TRAITS = /^\/(effects|options|traditions|powers)\/([^/]+)\/(?!name$)/;
/** An option or a power that a species or a template brings. */
const BUNDLED = /^\/(species|templates)\/([^/]+)\/(options|powers)\//;
/** The rules that the second edition added, and that a patch written before it could not have kept in order. */
const OF_LATER_RULES =
  /^\/(vehicles\/(speeds\/[^/]+\/collision|teams)|hazards|objects|money|situations|healing\/lateHelp|combat\/attackOptions|combat\/options\/(combined|wholeRound|.+\/effect)|gear\/[^/]+\/options)\b/;

/**
 * Whether a fault lies in a built-in item that the patch leaves alone, and so is forgiven. A patch may then remove a skill
 * without hunting down each spell that rests on it. Those spells are of no use afterwards.
 */
export function isOfUntouchedItem({ pointer }: Fault, houseRules: Patch): boolean {
  if (OF_LATER_RULES.test(pointer)) return !touches(houseRules, pointer);
  const [, part, id = '', field] = BUILT_ON_TRAITS.exec(pointer) ?? BUNDLED.exec(pointer) ?? [];
  if (part === undefined) return false;
  const item = own(itemsIn(houseRules, part), id);
  return !isObject(item) || (field !== undefined && !Object.hasOwn(item, field));
}

/** Whether a patch sets the field at a pointer, or a list that holds it. */
function touches(houseRules: Patch, pointer: string): boolean {
  const steps = pointer.split('/').slice(1);
  return (
    steps.reduce<unknown>((part, step) => (isObject(part) ? own(part, step) : part), houseRules) !== undefined
  );
}

function itemsIn(houseRules: Patch, part: string): Patch {
  const items = own(houseRules, part);
  return isObject(items) ? items : {};
}

/**
 * The game without the species, templates and gear that were added after its first edition, and that the patch defines in
 * its own way. So house rules that were written before them keep their meaning.
 */
export function withoutRedefinedItems(base: Ruleset, first: Ruleset, houseRules: Patch): Ruleset {
  const kept = <Item extends Named>(part: 'species' | 'templates' | 'gear', items: Record<string, Item>) => {
    const patched = itemsIn(houseRules, part);
    const names = new Set(
      Object.values(patched).map(
        (item) => isObject(item) && typeof item.name === 'string' && nameKey(item.name),
      ),
    );
    const isRedefined = ([id, { name }]: [string, Item]): boolean => {
      const item = own(patched, id);
      return (
        names.has(nameKey(name)) || (isObject(item) && ['name', 'attributes'].every((field) => field in item))
      );
    };
    return Object.fromEntries(
      Object.entries(items).filter((entry) => Object.hasOwn(first[part], entry[0]) || !isRedefined(entry)),
    );
  };
  // Gear that was written in the game's own units would be meaningless in others.
  const hasOtherUnits = ['/ratings/style', '/equipment/armor'].some((pointer) =>
    touches(houseRules, pointer),
  );
  const gear = hasOtherUnits
    ? Object.fromEntries(Object.entries(base.gear).filter(([id]) => Object.hasOwn(first.gear, id)))
    : kept('gear', base.gear);
  return {
    ...base,
    gear,
    species: kept('species', base.species),
    templates: kept('templates', base.templates),
  };
}
