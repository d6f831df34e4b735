/**
 * Prints a value as RFC 8785 text: JSON as ECMAScript prints it, with keys in order of their UTF-16 code units. Fields that are
 * `undefined` are left out; a lone surrogate or a number that is not finite throws.
 * The `canonicalize` package does the same, but cannot be loaded from CommonJS.
 */
export function canonical(value: unknown): string {
  if (typeof value === 'string') return jsonString(value);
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
  for (const key of Object.keys(value).sort()) {
    const item = (value as Record<string, unknown>)[key];
    if (item !== undefined) text += `${text && ','}${jsonString(key)}:${canonical(item)}`;
  }
  return `{${text}}`;
}

/** Printable ASCII without a quote or a backslash, as nearly all keys and values are. */
const NEEDS_NO_ESCAPE = /^[ !#-[\]-~]*$/;

function jsonString(text: string): string {
  if (NEEDS_NO_ESCAPE.test(text)) return `"${text}"`;
  if (!text.isWellFormed()) throw new RangeError('Text with a lone surrogate has no canonical form.');
  return JSON.stringify(text);
}
