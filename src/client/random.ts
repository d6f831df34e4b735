import { toHex } from '../proof/bytes';

export const freshSeed = (): string => toHex(crypto.getRandomValues(new Uint8Array(16)));

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export const freshUuid = (): string => freshSeed().replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
