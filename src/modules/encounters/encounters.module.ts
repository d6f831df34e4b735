import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { CommandsController } from './commands.controller';
import { EncounterReader } from './encounter-reader';
import { EncountersController } from './encounters.controller';
import { EncountersRepository } from './encounters.repository';
import { EncountersResolver } from './encounters.resolver';
import { EncountersService } from './encounters.service';

@Module({
  imports: [CampaignsModule],
  controllers: [EncountersController, CommandsController],
  providers: [EncountersRepository, EncounterReader, EncountersService, EncountersResolver],
  exports: [EncountersRepository, EncounterReader, EncountersService],
})
export class EncountersModule {}
