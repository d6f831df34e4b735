import { type Fault, pointerStep } from '../../rules/kernel/refusal';
import { SERVICE_LIMITS } from '../runtime/limits';

/** Finds the first thing in a JSON value that the log could not hash or Postgres could not keep. */
export function unstorable(value: unknown, pointer: string, depth = 1): Fault | undefined {
  if (typeof value === 'string') {
    if (!value.includes('\0') && value.isWellFormed()) return undefined;
    return { pointer, detail: 'Text may not contain a NUL character or half of a surrogate pair.' };
  }
  if (typeof value === 'number')
    return Number.isFinite(value) ? undefined : { pointer, detail: 'The number is too large.' };
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth > SERVICE_LIMITS.bodyDepth)
    return { pointer, detail: `JSON may be nested ${SERVICE_LIMITS.bodyDepth} levels deep at most.` };

  for (const [key, item] of Object.entries(value)) {
    if (key === '__proto__') return { pointer, detail: 'A field may not be called "__proto__".' };
    const fault = unstorable(key, pointer) ?? unstorable(item, pointer + pointerStep(key), depth + 1);
    if (fault) return fault;
  }
  return undefined;
}
