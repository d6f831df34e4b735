import { createHmac, createPrivateKey, createPublicKey, type KeyObject, sign } from 'node:crypto';
import { logName } from '../proof/entry';
import { formatVerifierKey, type Signer } from '../proof/note';
import { OperatorError } from './config/operator-error';
import type { Settings } from './config/settings';
import type { Database, Sql } from './database/database';
import { nodeCrypto } from './runtime/node-crypto';
import { randomHex } from './runtime/random';

/** The bytes that precede an Ed25519 key's 32 in PKCS #8. */
const PKCS8_PREFIX = '302e020100300506032b657004220420';

/** A key from `SIGNING_KEY` is remembered by its public half only. */
interface StoredKey {
  readonly publicKey: string;
  readonly secret?: string;
}

async function storedKey(sql: Sql): Promise<StoredKey | undefined> {
  const [row] = await sql.query<{ value: string }>(`SELECT value FROM instance WHERE name = 'signing-key'`);
  return row && (JSON.parse(row.value) as StoredKey);
}

/** The key that signs every log's checkpoints. */
export class SigningKey implements Signer {
  readonly publicKey: Buffer;
  private readonly privateKey: KeyObject;

  private constructor(private readonly secret: string) {
    this.privateKey = createPrivateKey({
      key: Buffer.from(PKCS8_PREFIX + secret, 'hex'),
      format: 'der',
      type: 'pkcs8',
    });
    this.publicKey = createPublicKey(this.privateKey).export({ format: 'der', type: 'spki' }).subarray(-32);
  }

  static async load(
    database: Database,
    settings: Pick<Settings, 'signingKey' | 'rotateSigningKey'>,
  ): Promise<SigningKey> {
    const given = settings.signingKey?.toLowerCase();
    const offered = new SigningKey(given ?? randomHex(32));
    const publicKey = offered.publicKey.toString('hex');
    const record = JSON.stringify({
      publicKey,
      secret: given ? undefined : offered.secret,
    } satisfies StoredKey);
    const stored = JSON.parse(await database.storeOnce('signing-key', record)) as StoredKey;

    if (!given && stored.secret) return new SigningKey(stored.secret);
    if (stored.publicKey !== publicKey && !settings.rotateSigningKey) {
      const mismatch = given
        ? 'SIGNING_KEY is not the key'
        : 'SIGNING_KEY is not set, and the database does not hold the key';
      throw new OperatorError(
        `${mismatch} that these logs were signed with. Set the right one, or start once with ROTATE_SIGNING_KEY=true: every campaign then gets a new verifier key.`,
      );
    }
    await database.query(`UPDATE instance SET value = $1 WHERE name = 'signing-key'`, [record]);
    return offered;
  }

  /** Finds the key that a service has signed with, and stores nothing. */
  static async read(sql: Sql, settings: Pick<Settings, 'signingKey'>): Promise<SigningKey> {
    const stored = await storedKey(sql);
    const secret = stored?.secret ?? settings.signingKey?.toLowerCase();
    const key = secret === undefined ? undefined : new SigningKey(secret);
    if (key && (!stored || key.publicKey.toString('hex') === stored.publicKey)) return key;
    throw new OperatorError('This needs the key that signs the logs. Set SIGNING_KEY as the service has it.');
  }

  /** Gives a campaign's verifier key, which takes no secret. There is none until a service has started on the database. */
  static async verifierKeyIn(sql: Sql, campaignId: string): Promise<string | undefined> {
    const stored = await storedKey(sql);
    return stored && formatVerifierKey(nodeCrypto, logName(campaignId), Buffer.from(stored.publicKey, 'hex'));
  }

  sign(message: Uint8Array): Uint8Array {
    return sign(null, message, this.privateKey);
  }

  verifierKey(campaignId: string): string {
    return formatVerifierKey(nodeCrypto, logName(campaignId), this.publicKey);
  }

  /** Derives a secret that all instances share, for one purpose such as signing share links. */
  secretFor(purpose: string): Buffer {
    return createHmac('sha256', this.secret).update(purpose).digest();
  }
}
