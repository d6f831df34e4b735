/** The primitives are passed in, because a browser on plain HTTP has none of its own. Text is hashed as UTF-8. */
export interface Crypto {
  sha256(data: Uint8Array | string): Uint8Array;
  sha256Hex(data: Uint8Array | string): string;
  hmacSha256(key: string, message: string): Uint8Array;
  verifyEd25519(publicKey: Uint8Array, message: Uint8Array, signature: Uint8Array): boolean;
}
