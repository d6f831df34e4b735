export type Cell = string | number | boolean | Uint8Array | null;

const ELEMENT_OIDS = { text: 25, bytea: 17 };
const HEADER_BYTES = 20;

/**
 * Encodes a `text[]` or `bytea[]` parameter in Postgres's binary form. The text form would escape every quote of every
 * JSON body here, only for the server to unescape it again.
 */
export function binaryArray(type: keyof typeof ELEMENT_OIDS, cells: readonly Cell[]): Buffer {
  const values = cells.map((cell) => (typeof cell === 'object' ? cell : String(cell)));
  let length = HEADER_BYTES;
  for (const value of values) length += 4 + (value === null ? 0 : Buffer.byteLength(value));

  const array = Buffer.allocUnsafe(length);
  let at = 0;
  // The header holds the dimensions, whether there are nulls, the element type, the length and the lower bound.
  for (const word of [1, values.includes(null) ? 1 : 0, ELEMENT_OIDS[type], values.length, 1]) {
    at = array.writeInt32BE(word, at);
  }
  for (const value of values) {
    const start = at + 4;
    if (value !== null && typeof value !== 'string') array.set(value, start);
    const size = typeof value === 'string' ? array.write(value, start) : (value?.length ?? -1);
    array.writeInt32BE(size, at);
    at = start + Math.max(size, 0);
  }
  return array;
}
