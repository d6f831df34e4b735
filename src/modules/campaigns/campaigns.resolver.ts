import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import type { Page } from '../../platform/http/pagination';
import {
  CampaignChangesInput,
  Campaigns,
  CampaignsParams,
  CampaignView,
  GmKeyView,
  NewCampaignInput,
  NewCampaignView,
} from './campaign.dto';
import { CampaignsService } from './campaigns.service';
import { KeyOverlapInput } from './key-overlap.input';
import {
  LinkedMemberInput,
  MemberChangesInput,
  Members,
  MembersParams,
  MemberView,
  MemberWithKeyView,
  MeView,
  NewMemberInput,
} from './member.dto';
import { MembersService } from './members.service';

@Resolver()
export class CampaignsResolver {
  constructor(
    private readonly campaignsService: CampaignsService,
    private readonly membersService: MembersService,
  ) {}

  @Mutation(() => NewCampaignView)
  async createCampaign(
    @Who() caller: Caller,
    @Args('input') input: NewCampaignInput,
  ): Promise<NewCampaignView> {
    return (await this.campaignsService.create(caller, input)).thing;
  }

  @Query(() => MeView)
  me(@Who() caller: Caller): Promise<MeView> {
    return this.membersService.me(caller);
  }

  @Query(() => CampaignView)
  campaign(@Who() caller: Caller): Promise<CampaignView> {
    return this.campaignsService.get(caller);
  }

  @Mutation(() => CampaignView)
  updateCampaign(@Who() caller: Caller, @Args('input') input: CampaignChangesInput): Promise<CampaignView> {
    return this.campaignsService.update(caller, input);
  }

  @Mutation(() => CampaignView)
  upgradeCampaign(@Who() caller: Caller): Promise<CampaignView> {
    return this.campaignsService.upgrade(caller);
  }

  @Mutation(() => Boolean)
  async deleteCampaign(@Who() caller: Caller): Promise<boolean> {
    await this.campaignsService.delete(caller);
    return true;
  }

  @Query(() => Campaigns.connection)
  campaigns(@Who() caller: Caller, @Args() params: CampaignsParams): Promise<Page<CampaignView>> {
    return this.campaignsService.list(caller, params);
  }

  @Mutation(() => GmKeyView)
  replaceGmKey(@Who() caller: Caller, @IdArg() id: string): Promise<GmKeyView> {
    return this.membersService.replaceGmKey(caller, id);
  }

  @Mutation(() => MemberWithKeyView)
  addMember(@Who() caller: Caller, @Args('input') input: NewMemberInput): Promise<MemberWithKeyView> {
    return this.membersService.add(caller, input);
  }

  @Mutation(() => MemberWithKeyView)
  async findOrAddMember(
    @Who() caller: Caller,
    @Args('externalId') externalId: string,
    @Args('input') input: LinkedMemberInput,
  ): Promise<MemberWithKeyView> {
    return (await this.membersService.findOrAdd(caller, externalId, input)).thing;
  }

  @Query(() => Members.connection)
  members(@Who() caller: Caller, @Args() params: MembersParams): Promise<Page<MemberView>> {
    return this.membersService.list(caller, params);
  }

  @Query(() => MemberView)
  member(@Who() caller: Caller, @IdArg() id: string): Promise<MemberView> {
    return this.membersService.get(caller, id);
  }

  @Mutation(() => MemberView)
  updateMember(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: MemberChangesInput,
  ): Promise<MemberView> {
    return this.membersService.update(caller, id, input);
  }

  @Mutation(() => Boolean)
  async removeMember(@Who() caller: Caller, @IdArg() id: string): Promise<boolean> {
    await this.membersService.remove(caller, id);
    return true;
  }

  @Mutation(() => MemberWithKeyView)
  replaceKey(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input', { nullable: true }) input?: KeyOverlapInput,
  ): Promise<MemberWithKeyView> {
    return this.membersService.replaceKey(caller, id, input ?? {});
  }
}
