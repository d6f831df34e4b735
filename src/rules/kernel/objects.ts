/** Without the fields that are undefined, which would wipe others in a spread and have no JSON form. */
export function defined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

/** An item by an id that a user may have made up, such as `constructor`. */
export function own<Item>(items: Readonly<Record<string, Item>>, id: string): Item | undefined {
  return Object.hasOwn(items, id) ? items[id] : undefined;
}

export const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * A copy with some fields changed, for what a fight copies again and again. With a spread, Node 20 gives each copy of a
 * copy a new hidden class, which slows all the code that reads it.
 */
export const withChanges = <Thing extends object>(thing: Thing, changes: Partial<NoInfer<Thing>>): Thing =>
  Object.assign({}, thing, changes);

/** Equality of JSON, in any order of keys: a sheet read back from the log has them sorted. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || one === null || other === null)
    return one === other;
  const others = new Map(Object.entries(other));
  const entries = Object.entries(one);
  return (
    entries.length === others.size && entries.every(([key, value]) => isSameJson(value, others.get(key)))
  );
}
