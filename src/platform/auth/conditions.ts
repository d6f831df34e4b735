import { canonical } from '../../proof/canonical';
import type { Rule } from '../../rules/commands/rule';
import type { Scene } from '../../rules/commands/scene';
import { isObject } from '../../rules/kernel/objects';
import { isRefusal, Refusal } from '../../rules/kernel/refusal';
import { fingerprintOf } from '../http/etag';
import { badField } from '../problems/problem';
import { nodeCrypto } from '../runtime/node-crypto';
import { unstorable } from '../shapes/storable';
import type { Caller, Idempotency } from './caller';
import { UUID } from './keys';

const MAX_KEY_LENGTH = 255;

/** @param request whatever makes the request what it is: its operation, its parameters and its body */
export function readIdempotency(given: string, anonymous: boolean, request: readonly unknown[]): Idempotency {
  // The header's specification puts the key in quotes; most clients do not.
  const key = given.trim().replace(/^"(.*)"$/, '$1');
  const refuse = (detail: string) => badField('bad-idempotency-key', '/idempotencyKey', detail);
  if (key === '' || key.length > MAX_KEY_LENGTH || unstorable(key, '')) {
    throw refuse(`An Idempotency-Key is text of 1 to ${MAX_KEY_LENGTH} characters.`);
  }
  if (anonymous && !UUID.test(key)) {
    throw refuse(
      'Without a member’s key, an Idempotency-Key must be a UUID, so that nobody else can guess it.',
    );
  }
  // A body that cannot be canonical is refused by validation next, so its hash does not matter.
  const parts = request.map((part) => {
    if (Buffer.isBuffer(part)) return nodeCrypto.sha256Hex(part);
    return unstorable(part, '', 0) ? null : part;
  });
  return {
    key: anonymous ? key.toLowerCase() : key,
    request: nodeCrypto.sha256Hex(canonical(parts.map(withoutSeeds))),
    requestWithSeeds: parts.some(isPinned) ? nodeCrypto.sha256Hex(canonical(parts)) : undefined,
  };
}

const isPinned = (part: unknown): part is object => isObject(part) && typeof part.commitment === 'string';

/** A sender who has kept nothing cannot repeat a roll's seeds, because the roll has used up its commitment. */
const withoutSeeds = (part: unknown): unknown =>
  isPinned(part) ? { ...part, commitment: true, clientSeed: undefined } : part;

/**
 * Holds a command on a character or an encounter to its caller's `If-Match`. The version is logged with the command.
 * The fingerprint is not, because a replay needs nothing of it and a client compares the command with what it sent.
 * @param find gives the thing that the command names, as its rule will find it
 */
export function conditional<Command extends object>(
  { ifVersion, ifFingerprint }: Caller,
  rule: Rule<NoInfer<Command>>,
  fields: Command,
  find: (scene: Scene) => { readonly id: string } | Refusal,
): { rule: Rule<Command>; command: Command } {
  const command = { ...fields, ifVersion };
  if (ifFingerprint === undefined) return { rule, command };
  const check = (scene: Scene): unknown => {
    const thing = find(scene);
    if (isRefusal(thing) || fingerprintOf(thing.id) === ifFingerprint) return rule.check(scene, command);
    const detail =
      'That ETag is of another character or encounter than the URL now names. Read this one first.';
    return new Refusal('stale', 'stale-version', detail);
  };
  return { rule: { ...rule, check }, command };
}
