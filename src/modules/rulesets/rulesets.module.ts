import { Module } from '@nestjs/common';
import { RulesetsController } from './rulesets.controller';
import { RulesetsResolver } from './rulesets.resolver';
import { RulesetsService } from './rulesets.service';

@Module({
  controllers: [RulesetsController],
  providers: [RulesetsService, RulesetsResolver],
  exports: [RulesetsService],
})
export class RulesetsModule {}
