import { findActedAs } from '../../rules/commands/campaign/members';
import type { Member } from '../../rules/kernel/campaign';
import { gmOnly } from '../../rules/kernel/permission';
import { isRefusal } from '../../rules/kernel/refusal';
import { Problem } from '../problems/problem';
import type { Credentials } from './caller';
import { type Identity, wrongKey } from './identity';
import { type KeyRing, opens } from './key-ring';

export type KeyedMemberRow = KeyRing & { readonly state: string };

const hashesOf = (ring: KeyRing | undefined): string[] =>
  [ring?.keyHash ?? [], ring?.formerKeyHash ?? []].flat();

/** A campaign's members and their keys. It does not know apps' keys. */
export class Roster {
  readonly members = new Map<string, Member>();
  private readonly keyRings = new Map<string, KeyRing>();
  private readonly memberIdsByKeyHash = new Map<string, string>();

  constructor(rows: readonly KeyedMemberRow[] = []) {
    for (const { state, ...ring } of rows) {
      const member = JSON.parse(state) as Member;
      this.members.set(member.id, member);
      this.setKeys(member.id, ring);
    }
  }

  /** Identifies a key's holder, or the member whom they act as. */
  identify({ keyHash, appMember, actAs }: Credentials): Identity | Problem {
    const holder = appMember === undefined ? this.holderOf(keyHash) : this.members.get(appMember);
    if (!holder) return wrongKey();
    if (actAs === undefined) return { actor: holder };
    const actor = gmOnly(holder, 'send Act-As') ?? findActedAs(this.members, actAs);
    if (isRefusal(actor)) return Problem.from(actor);
    return actor.id === holder.id ? { actor } : { actor, via: holder.id };
  }

  keysOf(memberId: string): KeyRing | undefined {
    return this.keyRings.get(memberId);
  }

  setKeys(memberId: string, ring: KeyRing | undefined): void {
    for (const hash of hashesOf(this.keyRings.get(memberId))) this.memberIdsByKeyHash.delete(hash);
    for (const hash of hashesOf(ring)) this.memberIdsByKeyHash.set(hash, memberId);
    if (ring) this.keyRings.set(memberId, ring);
    else this.keyRings.delete(memberId);
  }

  private holderOf(keyHash: string): Member | undefined {
    const id = this.memberIdsByKeyHash.get(keyHash) ?? '';
    const ring = this.keyRings.get(id);
    return ring && opens(ring, keyHash) ? this.members.get(id) : undefined;
  }
}
