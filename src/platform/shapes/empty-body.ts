/** Many clients cannot POST without a body, so an empty object counts as none, whatever its media type. */
export const isEmptyBody = (bytes: Buffer): boolean => /^\s*(\{\s*\}\s*)?$/.test(bytes.toString());
