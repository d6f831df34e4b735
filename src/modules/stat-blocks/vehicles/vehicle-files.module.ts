import { Module } from '@nestjs/common';
import { VehiclesModule } from '../../vehicles/vehicles.module';
import { StatBlocksModule } from '../stat-blocks.module';
import { VehicleFilesController } from './vehicle-files.controller';
import { VehicleFilesResolver } from './vehicle-files.resolver';
import { VehicleFilesService } from './vehicle-files.service';

@Module({
  imports: [StatBlocksModule, VehiclesModule],
  controllers: [VehicleFilesController],
  providers: [VehicleFilesService, VehicleFilesResolver],
})
export class VehicleFilesModule {}
