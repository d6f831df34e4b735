const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Prints JSON in ASCII alone, so that hashed text survives a shell or an editor that assumes another code page. */
export const asciiJson = (value: object, indent?: number): string =>
  JSON.stringify(value, null, indent).replace(/[\u007f-\uffff]/g, escaped);
