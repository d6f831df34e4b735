interface ListPage<Item> {
  readonly items: readonly Item[];
  readonly nextCursor: string | null;
}

/** Reads a whole list. The service bounds every list that the table reads in this way. */
export async function allPages<Item>(
  read: (init: { params: { query: { limit: number; cursor?: string } } }) => Promise<ListPage<Item>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await read({ params: { query: { limit: 200, cursor } } });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
  return items;
}

/** The `params` of a route that has an id in its path. */
export const at = (id: string): { path: { id: string } } => ({ path: { id } });
