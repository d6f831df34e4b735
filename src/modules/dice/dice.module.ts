import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { CharactersRepository } from '../characters/characters.repository';
import { EncountersModule } from '../encounters/encounters.module';
import { RulesetsModule } from '../rulesets/rulesets.module';
import { DiceController } from './dice.controller';
import { DiceResolver } from './dice.resolver';
import { DiceService } from './dice.service';
import { RollsRepository } from './rolls.repository';
import { RollsService } from './rolls.service';

@Module({
  imports: [CampaignsModule, EncountersModule, RulesetsModule],
  controllers: [DiceController],
  providers: [DiceService, RollsService, RollsRepository, CharactersRepository, DiceResolver],
  exports: [RollsService],
})
export class DiceModule {}
