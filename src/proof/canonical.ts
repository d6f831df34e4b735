import canonicalize from 'canonicalize';

/** RFC 8785 text. Fields that are `undefined` are left out; a lone surrogate or a NaN throws. */
export function canonical(value: object): string {
  return canonicalize(value) ?? 'null';
}
