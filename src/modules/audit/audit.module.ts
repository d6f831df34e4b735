import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { EncountersModule } from '../encounters/encounters.module';
import { RollsModule } from '../rolls/rolls.module';
import { AuditResolver } from './audit.resolver';
import { EventsController } from './events.controller';
import { EventsResolver } from './events.resolver';
import { EventsService } from './events.service';
import { LogController } from './log.controller';
import { LogRepository } from './log.repository';
import { LogService } from './log.service';
import { Lookups } from './lookups';
import { ProofsService } from './proofs.service';
import { ReceiptsController } from './receipts.controller';
import { ReceiptsService } from './receipts.service';
import { RevealService } from './reveal.service';
import { StatisticsService } from './statistics.service';
import { StreamQueue } from './stream-queue';
import { TicketsService } from './tickets.service';

@Module({
  imports: [CampaignsModule, EncountersModule, RollsModule],
  controllers: [LogController, ReceiptsController, EventsController],
  providers: [
    LogRepository,
    Lookups,
    LogService,
    RevealService,
    ProofsService,
    ReceiptsService,
    StatisticsService,
    StreamQueue,
    EventsService,
    TicketsService,
    AuditResolver,
    EventsResolver,
  ],
  exports: [RevealService],
})
export class AuditModule {}
