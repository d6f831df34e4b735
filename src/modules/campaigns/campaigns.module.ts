import { Module } from '@nestjs/common';
import { AppLinks } from './app-links';
import { CampaignsController } from './campaigns.controller';
import { CampaignsRepository } from './campaigns.repository';
import { CampaignsResolver } from './campaigns.resolver';
import { CampaignsService } from './campaigns.service';
import { MembersController } from './members.controller';
import { MembersService } from './members.service';

@Module({
  controllers: [CampaignsController, MembersController],
  providers: [AppLinks, CampaignsRepository, CampaignsService, MembersService, CampaignsResolver],
  exports: [CampaignsRepository, CampaignsService, MembersService],
})
export class CampaignsModule {}
