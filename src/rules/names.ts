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

/** The id of the item that someone means. A name or an alias wins over an id, since house rules rename things. */
export function findNamed(items: Readonly<Record<string, Named>>, typed: string): string | undefined {
  const key = nameKey(typed);
  const entries = Object.entries(items);
  const match =
    entries.find(([, item]) => nameKey(item.name) === key) ??
    entries.find(([, item]) => item.aliases?.some((alias) => nameKey(alias) === key)) ??
    entries.find(([id]) => nameKey(id) === key);
  return match?.[0];
}

/** The id a name gets in a ruleset or on a sheet: `Melee Combat` is `melee-combat`. */
export function slug(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}
