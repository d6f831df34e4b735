import { createHmac, randomBytes } from 'node:crypto';

const PREFIX = 'whsec_';

export const newWebhookSecret = (): string => PREFIX + randomBytes(32).toString('base64');

const keyOf = (secret: string): Buffer => Buffer.from(secret.slice(PREFIX.length), 'base64');

/** The specification's secrets are 24 to 64 bytes. Node skips what is not base64, where a receiver's library may not. */
export function isWebhookSecret(secret: string): boolean {
  const key = keyOf(secret);
  return secret === PREFIX + key.toString('base64') && key.length >= 24 && key.length <= 64;
}

/** Makes the headers of Standard Webhooks. Its own library hashes in JavaScript, which is several times slower. */
export function signedHeaders(secret: string, id: string, body: Buffer): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac('sha256', keyOf(secret)).update(`${id}.${timestamp}.`).update(body);
  return {
    'content-type': 'application/json',
    'user-agent': 'wild-die',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature.digest('base64')}`,
  };
}
