import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { DiceModule } from '../dice/dice.module';
import { RulesetsModule } from '../rulesets/rulesets.module';
import { CharactersController } from './characters.controller';
import { CharactersRepository } from './characters.repository';
import { CharactersResolver } from './characters.resolver';
import { CharactersService } from './characters.service';
import { DeedsController } from './deeds.controller';
import { DeedsResolver } from './deeds.resolver';
import { DeedsService } from './deeds.service';
import { SHEET_ROLLS_RESOLVERS } from './sheet-rolls.resolver';

@Module({
  imports: [CampaignsModule, DiceModule, RulesetsModule],
  controllers: [CharactersController, DeedsController],
  providers: [
    CharactersRepository,
    CharactersService,
    DeedsService,
    CharactersResolver,
    DeedsResolver,
    ...SHEET_ROLLS_RESOLVERS,
  ],
  exports: [CharactersRepository, CharactersService, DeedsService],
})
export class CharactersModule {}
