import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { hashKey, newKey, UUID } from '../../platform/auth/keys';
import { Ledger } from '../../platform/ledger/ledger';
import type { WriteOutcome } from '../../platform/ledger/write-request';
import { cursorNumbers, Page } from '../../platform/pagination';
import { accepted, missing } from '../../platform/problems/problem';
import { memberOf } from '../../rules/commands/campaign/evolve';
import {
  ADD_MEMBER,
  CHANGE_MEMBER,
  findMember,
  REMOVE_MEMBER,
  REPLACE_KEY,
} from '../../rules/commands/campaign/members';
import type { Rule } from '../../rules/commands/rule';
import { isGm } from '../../rules/kernel/permission';
import type { GmKeyView } from './campaign.dto';
import { CampaignsRepository } from './campaigns.repository';
import { CampaignsService } from './campaigns.service';
import {
  type MemberChangesInput,
  type MembersParams,
  type MemberView,
  type MemberWithKeyView,
  type MeView,
  type NewMemberInput,
  viewMember,
} from './member.dto';

@Injectable()
export class MembersService {
  constructor(
    private readonly ledger: Ledger,
    private readonly repository: CampaignsRepository,
    private readonly campaigns: CampaignsService,
  ) {}

  async me(caller: Caller): Promise<MeView> {
    const [member, campaign] = await Promise.all([
      this.get(caller, caller.actor.id),
      this.campaigns.get(caller),
    ]);
    return { ...member, via: caller.via ?? null, campaign };
  }

  async get(caller: Caller, id: string): Promise<MemberView> {
    return viewMember(accepted(findMember(await this.repository.members(caller.campaignId), id)));
  }

  async list(caller: Caller, params: MembersParams): Promise<Page<MemberView>> {
    const [after = -1] = cursorNumbers(params);
    const members = [...(await this.repository.members(caller.campaignId)).values()]
      .filter(({ joinedAt }) => joinedAt > after)
      .filter(({ externalId }) => params.externalId === undefined || externalId === params.externalId);
    return Page.of(
      members.map((member) => ({ cursor: String(member.joinedAt), node: viewMember(member) })),
      params,
    );
  }

  add(caller: Caller, { name, role = 'player', externalId }: NewMemberInput): Promise<MemberWithKeyView> {
    return this.issueKey(caller, ADD_MEMBER, {
      id: randomUUID(),
      name,
      role,
      externalId: externalId ?? null,
    });
  }

  update(caller: Caller, member: string, changes: MemberChangesInput): Promise<MemberView> {
    return this.ledger.execute(caller, {
      rule: CHANGE_MEMBER,
      command: { member, changes },
      present: subjectOf,
    });
  }

  async remove(caller: Caller, member: string): Promise<void> {
    await this.ledger.execute(caller, { rule: REMOVE_MEMBER, command: { member }, present: () => null });
  }

  replaceKey(caller: Caller, member: string): Promise<MemberWithKeyView> {
    return this.issueKey(caller, REPLACE_KEY, { member });
  }

  /** Gives the admin a new key for the game master who has been in the campaign longest. */
  async replaceGmKey({ idempotency }: Caller, campaign: string): Promise<GmKeyView> {
    const campaignId = campaign.toLowerCase();
    const gm = UUID.test(campaignId)
      ? [...(await this.repository.members(campaignId)).values()].find(isGm)
      : undefined;
    if (!gm)
      throw missing('no-such-campaign', 'There is no campaign with that id. GET /v1/campaigns lists them.');
    const { key } = await this.issueKey({ campaignId, actor: gm, idempotency }, REPLACE_KEY, {
      member: gm.id,
      byAdmin: true,
    });
    return { id: campaignId, gmKey: key, gmId: gm.id };
  }

  private async issueKey<Command>(
    caller: Caller,
    rule: Rule<Command>,
    command: Command,
  ): Promise<MemberWithKeyView> {
    const key = newKey(caller.campaignId);
    const { answer, repeated } = await this.ledger.submit(caller, {
      rule,
      command,
      keyHash: hashKey(key),
      present: subjectOf,
    });
    return { key: repeated ? null : key, ...answer };
  }
}

function subjectOf({ entry, scene }: WriteOutcome): MemberView {
  const [id = ''] = entry.body.events.map(memberOf);
  return viewMember(accepted(findMember(scene.members, id)));
}
