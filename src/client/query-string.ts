/** Writes a query string. A list repeats its name, and an object is written as JSON. */
export function queryString(query: Readonly<Record<string, unknown>>): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    for (const one of [value ?? []].flat())
      search.append(name, typeof one === 'string' ? one : JSON.stringify(one));
  }
  return search.toString();
}
