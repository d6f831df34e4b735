import { Module } from '@nestjs/common';
import { Settings } from '../../platform/config/settings';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { AddressGuard } from './address-guard';
import { Dispatcher } from './dispatcher';
import { WebhooksController } from './webhooks.controller';
import { WebhooksResolver } from './webhooks.resolver';
import { WebhooksService } from './webhooks.service';

@Module({
  imports: [CampaignsModule],
  controllers: [WebhooksController],
  providers: [
    {
      provide: AddressGuard,
      inject: [Settings],
      useFactory: (settings: Settings) => new AddressGuard(settings.webhookPrivateHosts),
    },
    Dispatcher,
    WebhooksService,
    WebhooksResolver,
  ],
})
export class WebhooksModule {}
