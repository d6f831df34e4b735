import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import { ANONYMOUS } from '../../rules/kernel/campaign';
import { Settings } from '../config/settings';
import { Database } from '../database/database';
import { type Access, isServiceWide } from '../http/operation';
import { isProblem, missing, type Problem } from '../problems/problem';
import { appDenial, memberDenial, outsiderDenial } from './access';
import { AppKeys } from './app-keys';
import type { Caller, Credentials } from './caller';
import { type Identity, wrongKey } from './identity';
import { KEY_RING_COLUMNS } from './key-ring';
import { appOfKey, campaignOfKey, hashKey, keyIn, sameSecret } from './keys';
import { AnonymousLog, IdentityCache } from './ledger-ports';
import { RateLimit } from './rate-limit';
import { Roster, type KeyedMemberRow } from './roster';

/** What a request presents to identify its sender. */
export interface PresentedCredentials {
  readonly authorization: string | undefined;
  readonly actAs: string | undefined;
  /** The id or the external id of the campaign that an app's key is for. */
  readonly campaign: string | undefined;
  /** The HTTP request, or the one that opened the socket. */
  readonly request: IncomingMessage;
}

/** What the operation asks of its caller. */
interface Demand {
  readonly access: Access;
  /** The cache may vouch for a write's key, since the ledger checks it again in the commit. */
  readonly writes: boolean;
}

@Injectable()
export class Authenticator {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly identities: IdentityCache,
    private readonly publicLog: AnonymousLog,
    private readonly rateLimit: RateLimit,
    private readonly appKeys: AppKeys,
  ) {}

  /** Finds the caller, counts the request, and checks that this kind of caller may ask at all. */
  authenticate(presented: PresentedCredentials, access: Access, writes: boolean): Caller | Promise<Caller> {
    const key = keyIn(presented.authorization);
    if (key === undefined) return this.admitOutsider(key, presented, access);
    const campaignId = campaignOfKey(key);
    if (campaignId !== undefined) {
      const credentials = { keyHash: hashKey(key), actAs: presented.actAs };
      return presented.campaign === undefined
        ? this.admitMember(campaignId, credentials, presented, { access, writes })
        : this.admitToNamed(campaignId, credentials, presented, { access, writes });
    }
    const appId = appOfKey(key);
    return appId === undefined
      ? this.admitOutsider(key, presented, access)
      : this.admitApp(appId, hashKey(key), presented, { access, writes });
  }

  /** Moves a caller without a member's key to the public log of now, in case an operator has cleared it. */
  async followPublicLog(caller: Caller): Promise<Caller> {
    return caller.credentials ? caller : { ...caller, campaignId: await this.publicLog.currentId() };
  }

  /** Looks a write's caller up again in the database. Use it before reading anything outside the write's own commit. */
  async confirm(caller: Caller): Promise<Caller> {
    if (!caller.credentials) return caller;
    const identity = await this.lookUp(caller.campaignId, caller.credentials);
    if (isProblem(identity)) throw identity;
    return { ...caller, ...identity };
  }

  /** Looks up whose credentials these are now. */
  async lookUp(campaignId: string, credentials: Credentials): Promise<Identity | Problem> {
    const { keyHash, actAs, appMember } = credentials;
    const roster = await this.roster(campaignId, actAs === undefined ? credentials : undefined);
    const identity = roster.identify(credentials);
    if (appMember !== undefined || !isProblem(identity) || identity.status !== 401) return identity;
    // A stream or a ticket knows only the hash of its key, which may be an app's.
    const ofApp = await this.appKeys.memberFor(campaignId, keyHash);
    return ofApp === undefined ? identity : this.lookUp(campaignId, { ...credentials, appMember: ofApp });
  }

  /** Reads a campaign's members as they are now: all of them, or only the holder of a key. */
  async roster(campaignId: string, only?: Credentials): Promise<Roster> {
    const rows = await this.database.query<KeyedMemberRow>(
      `SELECT ${KEY_RING_COLUMNS}, state FROM members WHERE campaign_id = $1
       ${only ? 'AND (key_hash = $2 OR former_key_hash = $2 OR id = $3)' : ''}`,
      only ? [campaignId, only.keyHash, only.appMember ?? null] : [campaignId],
      only ? 'member-by-key' : 'members',
    );
    return new Roster(rows);
  }

  private admitMember(
    campaignId: string,
    credentials: Credentials,
    { request }: PresentedCredentials,
    { access, writes }: Demand,
  ): Caller | Promise<Caller> {
    const admit = (identity: Identity | Problem): Caller => {
      if (isProblem(identity) && identity.status === 401) this.rateLimit.countAddress(request);
      else if (isProblem(identity)) this.rateLimit.countKey(request, credentials.keyHash, campaignId);
      else this.rateLimit.countKey(request, credentials.keyHash, identity.actor.id);
      if (isProblem(identity)) throw identity;
      const denial = memberDenial(identity.actor, access, this.settings);
      if (denial) throw denial;
      return { campaignId, credentials, ...identity };
    };
    const cached = writes ? this.identities.identify(campaignId, credentials) : undefined;
    return cached && !isProblem(cached) && !memberDenial(cached.actor, access, this.settings)
      ? admit(cached)
      : this.lookUp(campaignId, credentials).then(admit);
  }

  /** A member's key has its own campaign, and must not act there when the request names another. */
  private async admitToNamed(
    campaignId: string,
    credentials: Credentials,
    presented: PresentedCredentials,
    demand: Demand,
  ): Promise<Caller> {
    const caller = await this.admitMember(campaignId, credentials, presented, demand);
    if (presented.campaign?.toLowerCase() === campaignId) return caller;
    const [row] = await this.database.query<{ external_id: string | null }>(
      'SELECT external_id FROM campaigns WHERE id = $1',
      [campaignId],
    );
    if (row?.external_id === presented.campaign) return caller;
    throw missing('no-such-campaign', 'This key is of another campaign than the "Campaign" header names.');
  }

  private async admitApp(
    appId: string,
    keyHash: string,
    presented: PresentedCredentials,
    demand: Demand,
  ): Promise<Caller> {
    const { request, actAs } = presented;
    const campaign = isServiceWide(demand.access) ? undefined : presented.campaign;
    const app = await this.appKeys.check(appId, keyHash, campaign);
    if (!app) {
      this.rateLimit.countAddress(request);
      throw wrongKey();
    }
    if (campaign !== undefined && app.seat) {
      const credentials = { keyHash, actAs, appMember: app.seat.member };
      return this.admitMember(app.seat.campaignId, credentials, presented, demand);
    }
    this.rateLimit.countKey(request, keyHash, appId);
    if (campaign !== undefined)
      throw missing(
        'no-such-campaign',
        'This app has no campaign with that id or externalId. POST /v1/campaigns makes one.',
      );
    const denial = appDenial(demand.access, actAs !== undefined, this.settings);
    if (denial) throw denial;
    return { campaignId: this.publicLog.id, actor: ANONYMOUS, app: { id: appId, keyHash } };
  }

  private admitOutsider(
    key: string | undefined,
    { actAs, campaign, request }: PresentedCredentials,
    access: Access,
  ): Caller {
    const { adminKey } = this.settings;
    const isAdmin = key !== undefined && adminKey !== undefined && sameSecret(key, adminKey);
    if (isAdmin) this.rateLimit.countAdmin(request);
    else this.rateLimit.countAddress(request);
    if (key !== undefined && !isAdmin) throw wrongKey();

    const namesMember = (actAs ?? campaign) !== undefined;
    const denial = outsiderDenial(access, { isAdmin, namesMember }, this.settings);
    if (denial) throw denial;
    return { campaignId: this.publicLog.id, actor: ANONYMOUS };
  }
}
