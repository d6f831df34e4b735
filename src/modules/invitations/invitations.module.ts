import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { InvitationsController } from './invitations.controller';
import { InvitationsResolver } from './invitations.resolver';
import { InvitationsService } from './invitations.service';

@Module({
  imports: [CampaignsModule],
  controllers: [InvitationsController],
  providers: [InvitationsService, InvitationsResolver],
})
export class InvitationsModule {}
