import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { hashKey, newKey, UUID } from '../../platform/auth/keys';
import { Ledger } from '../../platform/ledger/ledger';
import type { WriteOutcome, WriteRequest } from '../../platform/ledger/write-request';
import { cursorNumbers, Page } from '../../platform/http/pagination';
import { accepted, isProblem } from '../../platform/problems/problem';
import { readShape } from '../../platform/shapes/reader';
import { memberOf } from '../../rules/commands/campaign/evolve';
import {
  ADD_MEMBER,
  type AddMemberCommand,
  CHANGE_MEMBER,
  checkUnique,
  findMember,
  linkedTo,
  REMOVE_MEMBER,
  REPLACE_KEY,
} from '../../rules/commands/campaign/members';
import type { Rule } from '../../rules/commands/rule';
import type { Scene } from '../../rules/commands/scene';
import { gmOnly, isGm } from '../../rules/kernel/permission';
import { conflict, isRefusal, type Refusal } from '../../rules/kernel/refusal';
import { AppLinks } from './app-links';
import type { GmKeyView } from './campaign.dto';
import { CampaignsRepository } from './campaigns.repository';
import { CampaignsService } from './campaigns.service';
import type { FoundOrMade } from './found-or-made';
import type { KeyOverlapInput } from './key-overlap.input';
import {
  type LinkedMemberInput,
  type MemberChangesInput,
  type MembersParams,
  type MemberView,
  type MemberWithKeyView,
  type MeView,
  NewMemberInput,
  viewMember,
} from './member.dto';
import { noSuchCampaign } from './no-such-campaign';

@Injectable()
export class MembersService {
  constructor(
    private readonly ledger: Ledger,
    private readonly repository: CampaignsRepository,
    private readonly campaigns: CampaignsService,
    private readonly appLinks: AppLinks,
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

  /** @param objection refuses what the rule would allow */
  add(
    caller: Caller,
    {
      name,
      role = 'player',
      externalId,
      metadata,
      numbered,
    }: NewMemberInput & Pick<AddMemberCommand, 'numbered'>,
    objection?: (scene: Scene) => Refusal | undefined,
  ): Promise<MemberWithKeyView> {
    const id = randomUUID();
    return this.issueKey(caller, {
      rule: unless(ADD_MEMBER, (scene) => objection?.(scene) ?? checkUnique(scene, id, { externalId })),
      command: { id, name, role, externalId: null, numbered },
      unlogged: { externalId, metadata: { of: 'members', value: metadata } },
    });
  }

  /** The ledger takes one command at a time, so of several that race, one adds the member and the others find them. */
  async findOrAdd(
    caller: Caller,
    externalId: string,
    input: LinkedMemberInput,
  ): Promise<FoundOrMade<MemberWithKeyView>> {
    const member = accepted(readShape(NewMemberInput, { ...input, externalId }));
    try {
      return { thing: await this.add(caller, { ...member, numbered: true }), wasThere: false };
    } catch (error) {
      if (!isProblem(error) || error.code !== 'external-id-taken') throw error;
      const found = linkedTo(await this.repository.members(caller.campaignId), externalId);
      if (!found) throw error;
      return { thing: { key: null, ...viewMember(found) }, wasThere: true };
    }
  }

  async update(
    caller: Caller,
    member: string,
    { externalId, metadata, ...changes }: MemberChangesInput,
  ): Promise<MemberView> {
    const app = (changes.role ?? 'gm') === 'gm' ? undefined : await this.appLinks.memberIn(caller.campaignId);
    return this.ledger.execute(caller, {
      rule: unless(CHANGE_MEMBER, (scene) => {
        const found = findMember(scene.members, member);
        return isRefusal(found)
          ? found
          : (checkNotApp(found.id, app) ?? checkUnique(scene, found.id, { externalId }));
      }),
      // The null makes a replay forget an external id that release 1.0.0 logged.
      command: { member, changes: externalId === undefined ? changes : { ...changes, externalId: null } },
      unlogged: { externalId, metadata: { of: 'members', value: metadata } },
      present: subjectOf,
    });
  }

  async remove(caller: Caller, member: string): Promise<void> {
    const app = await this.appLinks.memberIn(caller.campaignId);
    const rule = unless(REMOVE_MEMBER, ({ members }) => {
      const found = findMember(members, member);
      return isRefusal(found) ? found : checkNotApp(found.id, app);
    });
    await this.ledger.execute(caller, { rule, command: { member }, present: () => null });
  }

  replaceKey(
    caller: Caller,
    member: string,
    { overlapMinutes }: KeyOverlapInput,
  ): Promise<MemberWithKeyView> {
    return this.issueKey(caller, { rule: REPLACE_KEY, command: { member } }, overlapMinutes);
  }

  /** Gives the admin a new key for the game master who has been in the campaign longest. */
  async replaceGmKey({ idempotency }: Caller, campaign: string): Promise<GmKeyView> {
    const campaignId = campaign.toLowerCase();
    const gm = UUID.test(campaignId)
      ? [...(await this.repository.members(campaignId)).values()].find(isGm)
      : undefined;
    if (!gm) throw noSuchCampaign();
    const { key } = await this.issueKey(
      { campaignId, actor: gm, idempotency },
      {
        rule: REPLACE_KEY,
        command: { member: gm.id, byAdmin: true },
      },
    );
    return { id: campaignId, gmKey: key, gmId: gm.id };
  }

  private async issueKey<Command>(
    caller: Caller,
    request: Pick<WriteRequest<Command>, 'rule' | 'command' | 'unlogged'>,
    overlapMinutes?: number,
  ): Promise<MemberWithKeyView> {
    const key = newKey(caller.campaignId);
    const { answer, repeated } = await this.ledger.submit(caller, {
      ...request,
      unlogged: { ...request.unlogged, key: { keyHash: hashKey(key), overlapMinutes } },
      present: subjectOf,
    });
    return { key: repeated ? null : key, ...answer };
  }
}

/** Adds to a game master's rule a check of what is not in the log, and so is no part of a replay. */
function unless<Command>(
  rule: Rule<Command>,
  objection: (scene: Scene) => Refusal | undefined,
): Rule<Command> {
  return {
    ...rule,
    check: (scene, command) =>
      gmOnly(scene.actor, 'manage members') ?? objection(scene) ?? rule.check(scene, command),
  };
}

const checkNotApp = (member: string, app: string | undefined): Refusal | undefined =>
  member === app
    ? conflict('belongs-to-app', 'This member is the app that made the campaign, and stays a game master.')
    : undefined;

function subjectOf({ entry, scene }: WriteOutcome): MemberView {
  const [id = ''] = entry.body.events.map(memberOf);
  return viewMember(accepted(findMember(scene.members, id)));
}
