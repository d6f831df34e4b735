import { memberOf } from '../../rules/commands/campaign/evolve';
import { encounterOf, type Event } from '../../rules/commands/events';
import type { Changes } from '../../rules/commands/evolve';
import { type NewKey, withNewKey } from '../auth/key-ring';
import type { Batch } from './batch';

/** What a write stores beside its entry, in the same commit. None of it is hashed, so all of it can be erased. */
export interface Unlogged {
  /** The key of the member that the command adds or gives a new key. */
  readonly key?: NewKey;
  /** The external id of the member that the command adds or changes. The log has null in its place. */
  readonly externalId?: string | null;
  /** The metadata of the one thing of that kind that the command makes or changes. Null or `{}` clears it. */
  readonly metadata?: {
    readonly of: 'campaign' | 'members' | 'characters' | 'encounters';
    readonly value: Readonly<Record<string, unknown>> | null | undefined;
  };
}

/**
 * Stores the unlogged part of a write, once its changes are in the cached campaign.
 * @param askedWith the hash of the key that sent the write
 */
export function storeUnlogged(
  batch: Batch,
  { key, externalId, metadata }: Unlogged,
  { events, changes }: { readonly events: readonly Event[]; readonly changes: Changes },
  askedWith: string | undefined,
): void {
  const { cached } = batch;
  const member = cached.members.get(events.map(memberOf).find((id) => id !== undefined) ?? '');
  if (member) {
    if (key) cached.roster.setKeys(member.id, withNewKey(cached.roster.keysOf(member.id), key, askedWith));
    if (externalId !== undefined) cached.members.set(member.id, { ...member, externalId });
    batch.touchMember(member.id);
  }
  if (metadata?.value === undefined) return;
  const [subject] = {
    campaign: [batch.campaignId],
    members: changes.members.keys(),
    characters: changes.characters.keys(),
    // An encounter keeps its version when only its metadata is replaced, so that its moves do not go stale.
    encounters: events.flatMap((event) => encounterOf(event) ?? []),
  }[metadata.of];
  if (subject === undefined) throw new Error(`The command changed no ${metadata.of} to keep metadata on.`);
  batch.setMetadata(subject, metadata.value);
}
