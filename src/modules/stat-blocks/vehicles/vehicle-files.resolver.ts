import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../../platform/auth/caller';
import { IdArg } from '../../../platform/graphql/id-arg';
import { ExportView } from '../export.dto';
import { VehicleExportParams, VehicleImportInput, VehicleImportView } from './dto';
import { VehicleFilesService } from './vehicle-files.service';

@Resolver()
export class VehicleFilesResolver {
  constructor(private readonly files: VehicleFilesService) {}

  @Mutation(() => VehicleImportView)
  importVehicles(
    @Who() caller: Caller,
    @Args('input') input: VehicleImportInput,
  ): Promise<VehicleImportView> {
    return this.files.import(caller, input);
  }

  @Query(() => ExportView)
  exportVehicle(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args() params: VehicleExportParams,
  ): Promise<ExportView> {
    return this.files.export(caller, id, params);
  }
}
