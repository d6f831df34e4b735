/** One element of a header's list. A comma inside a quoted string does not end it. */
const ELEMENT = /(?:"(?:[^"\\]|\\.?)*"?|[^,"])+/g;
const RETURN = /^return\s*(?:[=;]|$)/i;
const VALUE = /^return\s*=\s*(?:([^\s;"]+)|"((?:[^"\\]|\\.)*)")\s*(?:;|$)/i;

/**
 * Reads a `Prefer` header as RFC 7240 says: names match in any letter case and values do not, only the first `return`
 * counts, and whatever is unknown is ignored.
 */
export function prefersMinimal(header: string | undefined): boolean {
  const first = header
    ?.match(ELEMENT)
    ?.map((element) => element.trim())
    .find((element) => RETURN.test(element));
  const [, token, quoted] = VALUE.exec(first ?? '') ?? [];
  return (token ?? quoted?.replace(/\\(.)/g, '$1')) === 'minimal';
}
