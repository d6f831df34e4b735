/** What a name is compared by: `Very Easy`, `very-easy` and `VERYEASY` are one name. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\p{Pd}\p{Cf}]/gu, '')
    .replace(/[‘’]/g, "'");
}

export interface Named {
  readonly name: string;
  readonly aliases?: readonly string[];
}

/** Collections never change once made, so each is indexed once. */
const indexes = new WeakMap<object, ReadonlyMap<string, string>>();

/** The id of the item that someone means. A name or an alias wins over an id, since house rules rename things. */
export function findNamed(items: Readonly<Record<string, Named>>, typed: string): string | undefined {
  let index = indexes.get(items);
  if (!index) {
    const entries = Object.entries(items);
    const bestFirst = [
      ...entries.map(([id, { name }]) => [nameKey(name), id] as const),
      ...entries.flatMap(([id, { aliases = [] }]) => aliases.map((alias) => [nameKey(alias), id] as const)),
      ...entries.map(([id]) => [nameKey(id), id] as const),
    ];
    index = new Map(bestFirst.reverse());
    indexes.set(items, index);
  }
  return index.get(nameKey(typed));
}

/** The item that someone means, with its id, from a list that the game may lack. */
export function findListed<Item extends Named>(
  items: Readonly<Record<string, Item>> | undefined,
  typed: string,
): (Item & { readonly id: string }) | undefined {
  const id = items && findNamed(items, typed);
  const item = id === undefined ? undefined : items?.[id];
  return id === undefined || !item ? undefined : { ...item, id };
}

/** The id a name gets in a ruleset or on a sheet: `Melee Combat` is `melee-combat`. */
export function slug(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** Gives `torch`, or else the first of `torch-2`, `torch-3` and so on that is not taken. */
export function freeId(stem: string, isTaken: (id: string) => boolean): string {
  let id = stem;
  for (let copy = 2; isTaken(id); copy++) id = `${stem}-${copy}`;
  return id;
}
