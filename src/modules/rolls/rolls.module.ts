import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { CharactersModule } from '../characters/characters.module';
import { EncountersModule } from '../encounters/encounters.module';
import { RollsController } from './rolls.controller';
import { RollsRepository } from './rolls.repository';
import { RollsResolver } from './rolls.resolver';
import { RollsService } from './rolls.service';
import { SHEET_ROLLS_RESOLVERS } from './sheet-rolls.resolver';

/** Reads past rolls. It stands apart from `DiceModule` because it finds them by character and by encounter. */
@Module({
  imports: [CampaignsModule, CharactersModule, EncountersModule],
  controllers: [RollsController],
  providers: [RollsService, RollsRepository, RollsResolver, ...SHEET_ROLLS_RESOLVERS],
  exports: [RollsService],
})
export class RollsModule {}
