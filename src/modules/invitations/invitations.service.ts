import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Authenticator } from '../../platform/auth/authenticator';
import type { Caller } from '../../platform/auth/caller';
import { asUuid, idFor, UUID } from '../../platform/auth/keys';
import { Database } from '../../platform/database/database';
import { keyReused } from '../../platform/auth/key-reused';
import { Page, type PageParams } from '../../platform/http/pagination';
import { accepted, missing, Problem } from '../../platform/problems/problem';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { SigningKey } from '../../platform/signing-key';
import type { Member, Role } from '../../rules/kernel/campaign';
import { gmOnly, isGm } from '../../rules/kernel/permission';
import { Refusal } from '../../rules/kernel/refusal';
import { TokenSigner } from '../audit/signed-tokens';
import { CampaignsRepository } from '../campaigns/campaigns.repository';
import { MembersService } from '../campaigns/members.service';
import {
  type AcceptanceInput,
  DAY_IN_MINUTES,
  type InvitationView,
  type InvitedMemberView,
  type NewInvitationInput,
} from './invitation.dto';

interface InvitationRow {
  readonly id: string;
  readonly inviter: string;
  readonly role: Role;
  readonly expiresAt: number;
  /** The hash of the request that made it, if that had an idempotency key. */
  readonly request: string | null;
}

const gone = (): Problem =>
  missing(
    'no-such-invitation',
    'This invitation has expired or was withdrawn. Ask the game master for a new one.',
  );

@Injectable()
export class InvitationsService {
  private readonly tokens: TokenSigner;

  constructor(
    private readonly database: Database,
    private readonly authenticator: Authenticator,
    private readonly campaigns: CampaignsRepository,
    private readonly members: MembersService,
    signingKey: SigningKey,
  ) {
    this.tokens = new TokenSigner(signingKey.secretFor('invitations'));
  }

  async create(
    caller: Caller,
    origin: string,
    { role = 'player', minutes = DAY_IN_MINUTES }: NewInvitationInput,
  ): Promise<InvitationView> {
    const { campaignId, actor, idempotency } = await this.confirmGm(caller);
    const id = idempotency ? idFor(`invitation:${actor.id}:${idempotency.key}`) : randomUUID();
    const request = idempotency?.request ?? null;
    const now = Date.now();
    await this.database.query('DELETE FROM invitations WHERE campaign_id = $1 AND expires_at <= $2', [
      campaignId,
      now,
    ]);
    await this.database.query(
      `INSERT INTO invitations (campaign_id, id, inviter, role, expires_at, request) SELECT $1, $2, $3, $4, $5, $6
       WHERE (SELECT count(*) FROM invitations WHERE campaign_id = $1) < $7 ON CONFLICT DO NOTHING`,
      [campaignId, id, actor.id, role, now + minutes * 60_000, request, SERVICE_LIMITS.invitations],
    );
    const made = (await this.open(campaignId)).find((invitation) => invitation.id === id);
    if (!made) {
      const detail = `A campaign has ${SERVICE_LIMITS.invitations} open invitations at most. Withdraw one first.`;
      throw new Problem(409, 'too-many-invitations', detail);
    }
    if (made.request !== request) throw keyReused();
    return this.view(caller, origin, made);
  }

  async list(caller: Caller, origin: string, params: PageParams): Promise<Page<InvitationView>> {
    const open = await this.open(caller.campaignId);
    return Page.from(
      open.map((invitation) => this.view(caller, origin, invitation)),
      params,
    );
  }

  async withdraw(caller: Caller, id: string): Promise<void> {
    const { campaignId } = await this.confirmGm(caller);
    const deleted = await this.database.query(
      'DELETE FROM invitations WHERE campaign_id = $1 AND id = $2 RETURNING id',
      [campaignId, UUID.test(id) ? id : null],
    );
    if (deleted.length === 0) throw missing('no-such-invitation', 'This campaign has no such invitation.');
  }

  /** Adds a member in the name of the game master who invited them, and who must still be one. */
  async accept(caller: Caller, token: string, { name }: AcceptanceInput): Promise<InvitedMemberView> {
    const claims = this.tokens.read(token.trim(), caller);
    if (!claims)
      throw missing('no-such-invitation', 'This is no invitation. Check that the whole link was copied.');
    const { campaignId, extra } = claims;
    const invitation = (await this.open(campaignId)).find(({ id }) => id === asUuid(extra));
    const actor = invitation && (await this.campaigns.members(campaignId)).get(invitation.inviter);
    if (!invitation || !actor || !isGm(actor)) throw gone();

    const member = await this.members.add(
      { campaignId, actor, idempotency: caller.idempotency },
      { name, role: invitation.role },
      // A replay would refuse an entry that does not have its sender's name and role as they were.
      ({ members }) => (isSameMember(members.get(actor.id), actor) ? undefined : INVITER_CHANGED),
    );
    return { ...member, campaignId };
  }

  /** These writes do not pass through the ledger, which would check the cached role again. */
  private async confirmGm(caller: Caller): Promise<Caller> {
    const confirmed = await this.authenticator.confirm(caller);
    return accepted(gmOnly(confirmed.actor, 'manage invitations') ?? confirmed);
  }

  private open(campaignId: string): Promise<InvitationRow[]> {
    return this.database.query<InvitationRow>(
      `SELECT id, inviter, role, expires_at::float8 AS "expiresAt", request FROM invitations
       WHERE campaign_id = $1 AND expires_at > $2 ORDER BY expires_at, id`,
      [campaignId, Date.now()],
    );
  }

  /** The token is signed and not stored, so the list can show it again and a backup does not hold it. */
  private view(
    caller: Caller,
    origin: string,
    { id, inviter, role, expiresAt }: InvitationRow,
  ): InvitationView {
    const actor = { id: inviter, name: null, role: 'gm' } as const;
    const token = this.tokens.issue({ ...caller, actor }, expiresAt, id.replaceAll('-', ''));
    // A browser sends no fragment to a server, so the token reaches no proxy's log.
    const url = `${origin}/table#invitation=${token}`;
    return { id, role, expiresAt: new Date(expiresAt).toISOString(), token, url };
  }
}

const isSameMember = (now: Member | undefined, before: Member): boolean =>
  now?.name === before.name && now.role === before.role;

const INVITER_CHANGED = new Refusal(
  'stale',
  'stale-version',
  'The campaign changed meanwhile. Accept the invitation again.',
);
