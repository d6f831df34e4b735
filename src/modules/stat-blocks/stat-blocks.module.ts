import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { CharactersModule } from '../characters/characters.module';
import { ExportService } from './export.service';
import { ImportReader } from './import-reader';
import { ImportService } from './import.service';
import { StatBlocksController } from './stat-blocks.controller';
import { StatBlocksResolver } from './stat-blocks.resolver';

@Module({
  imports: [CampaignsModule, CharactersModule],
  controllers: [StatBlocksController],
  providers: [ImportReader, ImportService, ExportService, StatBlocksResolver],
  exports: [ImportReader, ImportService],
})
export class StatBlocksModule {}
