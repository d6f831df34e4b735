import { type Named, nameKey } from '../kernel/names';
import { isObject, own } from '../kernel/objects';
import { type Fault, invalidFields, pointerStep, type Refusal } from '../kernel/refusal';
import { mergePatch } from './merge-patch';
import { type Ruleset, rulesetFaults, rulesetSchema } from './ruleset';
import { schemaFaults } from './schema/schema-faults';

const MAX_FAULTS = 100;

type Patch = Readonly<Record<string, unknown>>;

export function applyHouseRules(base: Ruleset, houseRules: Patch): Ruleset | Refusal {
  const reserved = reservedKeys(houseRules, '');
  if (reserved.length > 0) return refuse(reserved);
  const parsed = rulesetSchema.safeParse(mergePatch(base, houseRules), { reportInput: true });
  if (!parsed.success) return refuse(schemaFaults(parsed.error));
  if (parsed.data.id !== base.id)
    return refuse([{ pointer: '/id', detail: 'The id names the game being patched. Set "name" instead.' }]);
  const faults = rulesetFaults(parsed.data).filter((fault) => !isOfUntouchedItem(fault, houseRules));
  return faults.length > 0 ? refuse(faults) : parsed.data;
}

const BUILT_ON_TRAITS = /^\/(effects|options|traditions|powers)\/([^/]+)\/(?!name$)/;
const BUNDLED = /^\/(species|templates)\/([^/]+)\/(options|powers)\//;

const OF_LATER_RULES =
  /^\/(vehicles\/(speeds\/[^/]+\/collision|teams)|hazards|objects|money|situations|healing\/lateHelp|combat\/attackOptions|combat\/options\/(combined|wholeRound|.+\/effect)|gear\/[^/]+\/options)\b/;

/** A patch may remove a skill without hunting down each built-in spell that rests on it. That spell is then of no use. */
function isOfUntouchedItem({ pointer }: Fault, houseRules: Patch): boolean {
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
export function givingWay(base: Ruleset, first: Ruleset, houseRules: Patch): Ruleset {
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

/** The schema would drop `__proto__` without a word, and any map would seem to hold `constructor` already. */
function reservedKeys(patch: unknown, at: string): Fault[] {
  return Object.entries(isObject(patch) ? patch : {}).flatMap(([key, value]) => {
    if (key in Object.prototype)
      return [{ pointer: at + pointerStep(key), detail: `"${key}" is reserved. Choose another id.` }];
    return isObject(value) ? reservedKeys(value, at + pointerStep(key)) : [];
  });
}

function refuse(faults: readonly Fault[]): Refusal {
  const located = faults
    .slice(0, MAX_FAULTS)
    .map(({ pointer, detail }) => ({ pointer, detail: `At ${pointer}: ${detail}` }));
  return invalidFields('invalid-house-rules', located).under('/houseRules');
}
