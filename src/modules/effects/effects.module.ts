import { Module } from '@nestjs/common';
import { CharactersModule } from '../characters/characters.module';
import { RulesetsModule } from '../rulesets/rulesets.module';
import { EffectsController } from './effects.controller';
import { EffectsResolver } from './effects.resolver';
import { EffectsService } from './effects.service';

@Module({
  imports: [CharactersModule, RulesetsModule],
  controllers: [EffectsController],
  providers: [EffectsService, EffectsResolver],
  exports: [EffectsService],
})
export class EffectsModule {}
