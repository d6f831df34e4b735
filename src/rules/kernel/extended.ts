/**
 * `{ ...base, ...more }`, for code that runs on every roll. In Node 20 a literal that opens with a spread and then
 * adds a field that the base lacks takes about twenty times as long.
 */
export function extended<Base extends object, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  return Object.assign({}, base, more);
}
