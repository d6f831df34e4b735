import { Module } from '@nestjs/common';
import { CharactersModule } from '../characters/characters.module';
import { EncountersModule } from '../encounters/encounters.module';
import { RulesetsModule } from '../rulesets/rulesets.module';
import { AttackOddsService } from './attack-odds.service';
import { FightsController } from './fights.controller';
import { OddsController } from './odds.controller';
import { OddsResolver } from './odds.resolver';
import { OddsService } from './odds.service';
import { SheetQuestions } from './sheet-questions';
import { SimulationPool } from './simulation-pool';
import { SimulationsService } from './simulations.service';

@Module({
  imports: [RulesetsModule, CharactersModule, EncountersModule],
  controllers: [OddsController, FightsController],
  providers: [
    OddsService,
    SheetQuestions,
    AttackOddsService,
    SimulationPool,
    SimulationsService,
    OddsResolver,
  ],
  exports: [OddsService, AttackOddsService],
})
export class OddsModule {}
