import { Module } from '@nestjs/common';
import { CharactersModule } from '../characters/characters.module';
import { AdvancementController } from './advancement.controller';
import { AdvancementResolver } from './advancement.resolver';
import { AdvancementService } from './advancement.service';

@Module({
  imports: [CharactersModule],
  controllers: [AdvancementController],
  providers: [AdvancementService, AdvancementResolver],
  exports: [AdvancementService],
})
export class AdvancementModule {}
