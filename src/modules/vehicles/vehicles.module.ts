import { Module } from '@nestjs/common';
import { CharactersModule } from '../characters/characters.module';
import { RulesetsModule } from '../rulesets/rulesets.module';
import { VehiclesController } from './vehicles.controller';
import { VehiclesResolver } from './vehicles.resolver';
import { VehiclesService } from './vehicles.service';

@Module({
  imports: [CharactersModule, RulesetsModule],
  controllers: [VehiclesController],
  providers: [VehiclesService, VehiclesResolver],
  exports: [VehiclesService],
})
export class VehiclesModule {}
