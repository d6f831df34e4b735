import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import { Page } from '../../platform/http/pagination';
import { CatalogParams } from '../catalog/catalog.dto';
import { AddEffectInput } from '../effects/effect-command.dto';
import {
  JumpInput,
  JumpView,
  RepairInput,
  RepairView,
  VehicleCommandView,
  VehicleDamageInput,
  VehicleDamageView,
  VehicleEffectGivenView,
} from './vehicle-command.dto';
import { VehicleChangesInput, VehicleInput, VehiclesParams } from './vehicle.input';
import { Vehicles, VehicleTemplates, VehicleTemplateView, VehicleView } from './vehicle.view';
import { VehiclesService } from './vehicles.service';

@Resolver()
export class VehiclesResolver {
  constructor(private readonly service: VehiclesService) {}

  @Query(() => VehicleView)
  vehicle(@Who() caller: Caller, @IdArg() id: string): Promise<VehicleView> {
    return this.service.get(caller, id);
  }

  @Query(() => Vehicles.connection)
  vehicles(@Who() caller: Caller, @Args() params: VehiclesParams): Promise<Page<VehicleView>> {
    return this.service.list(caller, params);
  }

  @Query(() => VehicleTemplates.connection)
  vehicleTemplates(@Who() caller: Caller, @Args() params: CatalogParams): Promise<Page<VehicleTemplateView>> {
    return this.service.templates(caller, params);
  }

  @Mutation(() => VehicleView)
  createVehicle(@Who() caller: Caller, @Args('input') input: VehicleInput): Promise<VehicleView> {
    return this.service.create(caller, input);
  }

  @Mutation(() => VehicleView)
  updateVehicle(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: VehicleChangesInput,
  ): Promise<VehicleView> {
    return this.service.update(caller, id, input);
  }

  @Mutation(() => Boolean)
  async deleteVehicle(@Who() caller: Caller, @IdArg() id: string): Promise<boolean> {
    await this.service.delete(caller, id);
    return true;
  }

  @Mutation(() => VehicleDamageView)
  damageVehicle(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: VehicleDamageInput,
  ): Promise<VehicleDamageView> {
    return this.service.damage(caller, id, input);
  }

  @Mutation(() => RepairView)
  repairVehicle(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input', { nullable: true }) input: RepairInput,
  ): Promise<RepairView> {
    return this.service.repair(caller, id, input);
  }

  @Mutation(() => JumpView)
  jumpVehicle(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: JumpInput,
  ): Promise<JumpView> {
    return this.service.jump(caller, id, input);
  }

  @Mutation(() => VehicleEffectGivenView)
  addVehicleEffect(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: AddEffectInput,
  ): Promise<VehicleEffectGivenView> {
    return this.service.addEffect(caller, id, input);
  }

  @Mutation(() => VehicleCommandView)
  endVehicleEffect(
    @Who() caller: Caller,
    @IdArg() id: string,
    @IdArg('effect') effect: string,
  ): Promise<VehicleCommandView> {
    return this.service.endEffect(caller, id, effect);
  }
}
