/**
 * RFC 8785 text: JSON as ECMAScript prints it, with keys in order of their UTF-16 code units. Fields that are
 * `undefined` are left out; a lone surrogate or a number that is not finite throws.
 * The `canonicalize` package does the same, but cannot be loaded from CommonJS.
 */
export function canonical(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) throw new RangeError(`JSON has no ${value}.`);
    return String(value);
  }
  if (typeof value === 'boolean') return String(value);
  if (typeof value !== 'object' || value === null) return 'null';

  let text = '';
  if (Array.isArray(value)) {
    for (const item of value) text += (text && ',') + canonical(item);
    return `[${text}]`;
  }
  for (const key of sortedKeys(value)) {
    const item = (value as Record<string, unknown>)[key];
    if (item !== undefined) text += `${text && ','}${quoted(key)}:${canonical(item)}`;
  }
  return `{${text}}`;
}

/** The built-in sort takes longer to start than a few keys take to insert. */
function sortedKeys(value: object): string[] {
  const keys = Object.keys(value);
  if (keys.length > 32) return keys.sort();
  keys.forEach((key, from) => {
    let to = from;
    for (; to > 0 && (keys[to - 1] ?? '') > key; to--) keys[to] = keys[to - 1] ?? '';
    keys[to] = key;
  });
  return keys;
}

const PLAIN = /^[\x20\x21\x23-\x5b\x5d-\x7e]*$/;

function quoted(text: string): string {
  if (PLAIN.test(text)) return `"${text}"`;
  if (!text.isWellFormed()) throw new RangeError('Text with a lone surrogate has no canonical form.');
  return JSON.stringify(text);
}
