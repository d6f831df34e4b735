import { isObject } from '../kernel/objects';
import { type Fault, invalidFields, pointerStep, type Refusal } from '../kernel/refusal';
import { mergePatch } from './merge-patch';
import { isOfUntouchedItem } from './patch-leniency';
import { type Ruleset, rulesetFaults, rulesetSchema } from './ruleset';
import { schemaFaults } from './schema/schema-faults';

const MAX_FAULTS = 100;

export function applyHouseRules(
  base: Ruleset,
  houseRules: Readonly<Record<string, unknown>>,
): Ruleset | Refusal {
  const reserved = reservedKeys(houseRules, '');
  if (reserved.length > 0) return refuse(reserved);
  const parsed = rulesetSchema.safeParse(mergePatch(base, houseRules), { reportInput: true });
  if (!parsed.success) return refuse(schemaFaults(parsed.error));
  if (parsed.data.id !== base.id)
    return refuse([{ pointer: '/id', detail: 'The id names the game being patched. Set "name" instead.' }]);
  const faults = rulesetFaults(parsed.data).filter((fault) => !isOfUntouchedItem(fault, houseRules));
  return faults.length > 0 ? refuse(faults) : parsed.data;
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
