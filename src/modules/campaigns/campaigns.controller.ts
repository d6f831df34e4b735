import { Body, Controller, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { WithMetadata } from '../../platform/metadata/metadata.interceptor';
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
import { NEW_CAMPAIGNS } from './examples';
import { answerFound } from './found-or-made';
import { MeView } from './member.dto';
import { MembersService } from './members.service';

@Controller()
export class CampaignsController {
  constructor(
    private readonly campaigns: CampaignsService,
    private readonly members: MembersService,
  ) {}

  @Operation({
    id: 'createCampaign',
    route: 'POST /v1/campaigns',
    section: 'Campaign',
    summary: 'Create a campaign',
    description:
      'Save `gmKey` from the answer: it is shown only this once. With an app’s key, an `externalId` that the app has used gives that campaign unchanged, with status 200. Requests that race get the same campaign.',
    access: 'founder',
    finds: true,
    prepares: true,
    answers: NewCampaignView,
    examples: NEW_CAMPAIGNS,
  })
  @WithMetadata()
  async create(
    @Who() caller: Caller,
    @Body() input: NewCampaignInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<NewCampaignView> {
    return answerFound(reply, await this.campaigns.create(caller, input));
  }

  @Operation({
    id: 'me',
    route: 'GET /v1/me',
    section: 'Campaign',
    summary: 'See whose key this is',
    access: 'member',
    answers: MeView,
  })
  @WithMetadata()
  me(@Who() caller: Caller): Promise<MeView> {
    return this.members.me(caller);
  }

  @Operation({
    id: 'campaign',
    route: 'GET /v1/campaign',
    section: 'Campaign',
    summary: 'Read the campaign',
    access: 'member',
    answers: CampaignView,
  })
  @WithMetadata()
  get(@Who() caller: Caller): Promise<CampaignView> {
    return this.campaigns.get(caller);
  }

  @Operation({
    id: 'updateCampaign',
    route: 'PATCH /v1/campaign',
    section: 'Campaign',
    summary: 'Change the campaign or its house rules',
    description:
      'Earlier entries keep the rules that they were made under. Rules that would leave a character meaningless are refused.',
    access: 'gm',
    prepares: true,
    answers: CampaignView,
    examples: {
      'Let players roll real dice': { allowRealDice: true },
      'Drop the house rules': { houseRules: {} },
    },
  })
  @WithMetadata()
  update(@Who() caller: Caller, @Body() input: CampaignChangesInput): Promise<CampaignView> {
    return this.campaigns.update(caller, input);
  }

  @Operation({
    id: 'upgradeCampaign',
    route: 'POST /v1/campaign/upgrade',
    section: 'Campaign',
    summary: 'Take up the newest edition of the game',
    description:
      'The house rules and the sheets are kept. `upgradeAvailable` says when it is on offer. End any running fight first.',
    access: 'gm',
    prepares: true,
    answers: CampaignView,
  })
  @WithMetadata()
  upgrade(@Who() caller: Caller): Promise<CampaignView> {
    return this.campaigns.upgrade(caller);
  }

  @Operation({
    id: 'deleteCampaign',
    route: 'DELETE /v1/campaign',
    section: 'Campaign',
    summary: 'Delete the campaign and its whole log',
    description: 'This cannot be undone. Exports and receipts that were saved earlier still verify.',
    access: 'gm',
    prepares: true,
  })
  delete(@Who() caller: Caller): Promise<void> {
    return this.campaigns.delete(caller);
  }

  @Operation({
    id: 'campaigns',
    route: 'GET /v1/campaigns',
    section: 'Operators',
    summary: 'List the campaigns',
    description: 'An app gets those that it made.',
    access: 'app',
    answers: Campaigns.page,
  })
  @WithMetadata()
  list(@Who() caller: Caller, @Query() params: CampaignsParams): Promise<Page<CampaignView>> {
    return this.campaigns.list(caller, params);
  }

  @Operation({
    id: 'replaceGmKey',
    route: 'POST /v1/campaigns/{id}/gm-key',
    section: 'Operators',
    summary: 'Replace a game master’s lost key',
    description: 'The old key stops working, and the log records the change.',
    access: 'admin',
    prepares: true,
    answers: GmKeyView,
    params: { id: ['The campaign’s id.'] },
  })
  replaceGmKey(@Who() caller: Caller, @Param('id') id: string): Promise<GmKeyView> {
    return this.members.replaceGmKey(caller, id);
  }
}
