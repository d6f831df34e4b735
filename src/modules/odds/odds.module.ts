import { Module } from '@nestjs/common';
import { RulesetsModule } from '../rulesets/rulesets.module';
import { OddsController } from './odds.controller';
import { OddsResolver } from './odds.resolver';
import { OddsService } from './odds.service';

@Module({
  imports: [RulesetsModule],
  controllers: [OddsController],
  providers: [OddsService, OddsResolver],
})
export class OddsModule {}
