import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { RulesetsModule } from '../rulesets/rulesets.module';
import { CharacterCommandsController } from './character-commands.controller';
import { CharacterCommandsResolver } from './character-commands.resolver';
import { CharacterCommandsService } from './character-commands.service';
import { CharactersController } from './characters.controller';
import { CharactersRepository } from './characters.repository';
import { CharactersResolver } from './characters.resolver';
import { CharactersService } from './characters.service';

@Module({
  imports: [CampaignsModule, RulesetsModule],
  controllers: [CharactersController, CharacterCommandsController],
  providers: [
    CharactersRepository,
    CharactersService,
    CharacterCommandsService,
    CharactersResolver,
    CharacterCommandsResolver,
  ],
  exports: [CharactersRepository, CharactersService, CharacterCommandsService],
})
export class CharactersModule {}
