import { timingSafeEqual } from 'node:crypto';
import { nodeCrypto } from '../runtime/node-crypto';
import { randomHex } from '../runtime/random';

const KEY = /^wd_([0-9a-f]{32})_[0-9a-f]{48}$/;
const APP_KEY = /^wda_([0-9a-f]{32})_[0-9a-f]{48}$/;

export const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export const asUuid = (hex: string): string =>
  `${hex.slice(0, 8)}-${hex.slice(8, 12)}-${hex.slice(12, 16)}-${hex.slice(16, 20)}-${hex.slice(20, 32)}`;

/** A key has 192 random bits, so a plain hash keeps it as safe as a slow one would. */
export const hashKey = (key: string): string => nodeCrypto.sha256Hex(key);

/** A key names its campaign, so that a request can be routed without a lookup. */
export function newKey(campaignId: string): string {
  return `wd_${campaignId.replaceAll('-', '')}_${randomHex(24)}`;
}

export const newAppKey = (appId: string): string => `wda_${appId.replaceAll('-', '')}_${randomHex(24)}`;

export const keyIn = (authorization: string | undefined): string | undefined =>
  authorization?.replace(/^\s*(bearer\s+)+/i, '').trim();

export function campaignOfKey(key: string): string | undefined {
  const hex = KEY.exec(key)?.[1];
  return hex && asUuid(hex);
}

export function appOfKey(key: string): string | undefined {
  const hex = APP_KEY.exec(key)?.[1];
  return hex && asUuid(hex);
}

/** Derives a UUID from a text, with the version and variant of a random one. */
export function idFor(text: string): string {
  const hex = nodeCrypto.sha256Hex(text);
  return asUuid(`${hex.slice(0, 12)}4${hex.slice(13, 16)}8${hex.slice(17)}`);
}

export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(nodeCrypto.sha256(given), nodeCrypto.sha256(expected));
}
