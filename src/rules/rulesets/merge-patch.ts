import { isObject } from '../kernel/objects';

/** A JSON merge patch on a `Thing`: any part may be left out, and null removes it. */
export type MergePatch<Thing> = Thing extends readonly unknown[]
  ? Thing
  : Thing extends object
    ? { readonly [Key in keyof Thing]?: MergePatch<Thing[Key]> | null }
    : Thing;

/** RFC 7396. Neither argument is changed, and a key such as `__proto__` stays an ordinary key. */
export function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch;
  const merged = new Map(isObject(target) ? Object.entries(target) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else if (value !== undefined) merged.set(key, mergePatch(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}
