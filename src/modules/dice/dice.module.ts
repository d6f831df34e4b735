import { Module } from '@nestjs/common';
import { RulesetsModule } from '../rulesets/rulesets.module';
import { DiceController } from './dice.controller';
import { DiceResolver } from './dice.resolver';
import { DiceService } from './dice.service';

@Module({
  imports: [RulesetsModule],
  controllers: [DiceController],
  providers: [DiceService, DiceResolver],
  exports: [DiceService],
})
export class DiceModule {}
