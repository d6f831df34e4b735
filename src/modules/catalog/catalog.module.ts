import { Module } from '@nestjs/common';
import { CharactersModule } from '../characters/characters.module';
import { RulesetsModule } from '../rulesets/rulesets.module';
import { CatalogController } from './catalog.controller';
import { CatalogResolver } from './catalog.resolver';
import { CatalogService } from './catalog.service';

@Module({
  imports: [CharactersModule, RulesetsModule],
  controllers: [CatalogController],
  providers: [CatalogService, CatalogResolver],
})
export class CatalogModule {}
