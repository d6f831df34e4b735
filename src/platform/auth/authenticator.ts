import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import { ANONYMOUS, type Member } from '../../rules/kernel/campaign';
import { Settings } from '../config/settings';
import { Database } from '../database/database';
import type { Access } from '../http/operation';
import { isProblem, Problem, unauthorized } from '../problems/problem';
import type { Caller, Credentials } from './caller';
import { identify, type Identity, wrongKey } from './identify';
import { campaignOfKey, hashKey, keyIn, sameSecret } from './keys';
import { AnonymousLog, IdentityCache } from './ledger-ports';
import { RateLimit } from './rate-limit';

/** What a request presents to identify its sender. */
export interface PresentedCredentials {
  readonly authorization: string | undefined;
  readonly actAs: string | undefined;
  /** The HTTP request, or the one that opened the socket. */
  readonly request: IncomingMessage;
}

@Injectable()
export class Authenticator {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly identities: IdentityCache,
    private readonly publicLog: AnonymousLog,
    private readonly rateLimit: RateLimit,
  ) {}

  /**
   * Finds the caller, counts the request, and checks that this kind of caller may ask at all.
   * @param writes lets the cache vouch for a key, since the ledger checks it again in the commit
   */
  authenticate(presented: PresentedCredentials, access: Access, writes: boolean): Caller | Promise<Caller> {
    const key = keyIn(presented.authorization);
    const campaignId = key === undefined ? undefined : campaignOfKey(key);
    if (key === undefined || campaignId === undefined) return this.admitNonMember(key, presented, access);

    const credentials = { keyHash: hashKey(key), actAs: presented.actAs };
    const cached = writes ? this.identities.identify(campaignId, credentials) : undefined;
    if (cached && !isProblem(cached) && !this.denial(cached, access)) {
      this.rateLimit.countKey(credentials.keyHash);
      return { campaignId, credentials, ...cached };
    }
    return this.admitMember(campaignId, credentials, presented, access);
  }

  /** Looks a write's caller up again in the database. Use it before reading anything outside the write's own commit. */
  async confirm(caller: Caller): Promise<Caller> {
    if (!caller.credentials) return caller;
    const identity = await this.lookUp(caller.campaignId, caller.credentials);
    if (isProblem(identity)) throw identity;
    return { ...caller, ...identity };
  }

  /** Looks up whose credentials these are now. An event stream asks repeatedly, to cut off a removed member. */
  async lookUp(campaignId: string, credentials: Credentials): Promise<Identity | Problem> {
    const everyone = credentials.actAs !== undefined;
    const rows = await this.database.query<{ key_hash: string; state: string }>(
      `SELECT key_hash, state FROM members WHERE campaign_id = $1 ${everyone ? '' : 'AND key_hash = $2'}`,
      everyone ? [campaignId] : [campaignId, credentials.keyHash],
      everyone ? 'members' : 'member-by-key',
    );
    const members = new Map<string, Member>();
    let holder: Member | undefined;
    for (const row of rows) {
      const member = JSON.parse(row.state) as Member;
      members.set(member.id, member);
      if (row.key_hash === credentials.keyHash) holder = member;
    }
    return identify(holder, members, credentials);
  }

  private async admitMember(
    campaignId: string,
    credentials: Credentials,
    presented: PresentedCredentials,
    access: Access,
  ): Promise<Caller> {
    const identity = await this.lookUp(campaignId, credentials);
    if (isProblem(identity) && identity.status === 401) this.rateLimit.countAddress(presented.request);
    else this.rateLimit.countKey(credentials.keyHash);
    if (isProblem(identity)) throw identity;
    const denial = this.denial(identity, access);
    if (denial) throw denial;
    return { campaignId, credentials, ...identity };
  }

  private denial({ actor }: Identity, access: Access): Problem | undefined {
    if (access === 'admin' || (this.settings.adminKey && (access === 'signup' || access === 'operator'))) {
      return new Problem(403, 'admin-only', 'This needs the admin key, not a member’s key.');
    }
    if (access === 'gm' && actor.role !== 'gm')
      return new Problem(403, 'gm-only', 'Only the game master may do this.');
    if (actor.role === 'spectator' && (access === 'player' || access === 'roller')) {
      return new Problem(403, 'spectator', 'A spectator may only watch.');
    }
    return undefined;
  }

  private admitNonMember(
    key: string | undefined,
    { actAs, request }: PresentedCredentials,
    access: Access,
  ): Caller {
    const { adminKey, publicRolls } = this.settings;
    const isAdmin = key !== undefined && adminKey !== undefined && sameSecret(key, adminKey);
    if (isAdmin) this.rateLimit.countAdmin();
    else this.rateLimit.countAddress(request);
    if (key !== undefined && !isAdmin) throw wrongKey();

    const allowed: Record<Access, boolean> = {
      anyone: true,
      roller: publicRolls,
      member: false,
      player: false,
      gm: false,
      signup: isAdmin || !adminKey,
      operator: isAdmin || !adminKey,
      admin: isAdmin,
    };
    if (allowed[access] && actAs === undefined) return { campaignId: this.publicLog.id, actor: ANONYMOUS };
    if (actAs === undefined && (access === 'signup' || access === 'operator' || access === 'admin')) {
      throw unauthorized(
        'admin-key-required',
        'This needs the key that the operator sets as ADMIN_KEY, sent as "Authorization: Bearer <key>".',
      );
    }
    throw unauthorized(
      'key-required',
      'This needs a member’s key, sent as "Authorization: Bearer <key>". POST /v1/campaigns gives the first one.',
    );
  }
}
