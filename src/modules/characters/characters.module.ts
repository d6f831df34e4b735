import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { DiceModule } from '../dice/dice.module';
import { RulesetsModule } from '../rulesets/rulesets.module';
import { CharacterCommandsController } from './character-commands.controller';
import { CharacterCommandsResolver } from './character-commands.resolver';
import { CharacterCommandsService } from './character-commands.service';
import { CharactersController } from './characters.controller';
import { CharactersRepository } from './characters.repository';
import { CharactersResolver } from './characters.resolver';
import { CharactersService } from './characters.service';
import { SHEET_ROLLS_RESOLVERS } from './sheet-rolls.resolver';

@Module({
  imports: [CampaignsModule, DiceModule, RulesetsModule],
  controllers: [CharactersController, CharacterCommandsController],
  providers: [
    CharactersRepository,
    CharactersService,
    CharacterCommandsService,
    CharactersResolver,
    CharacterCommandsResolver,
    ...SHEET_ROLLS_RESOLVERS,
  ],
  exports: [CharactersRepository, CharactersService, CharacterCommandsService],
})
export class CharactersModule {}
