import { Body, Controller, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { idInPath, setEtag } from '../../platform/http/etag';
import { Operation } from '../../platform/http/operation';
import { WithMetadata } from '../../platform/metadata/metadata.interceptor';
import { Page } from '../../platform/http/pagination';
import { CatalogParams } from '../catalog/catalog.dto';
import { AddEffectInput } from '../effects/effect-command.dto';
import { NEW_VEHICLES, REPAIRS, TRIPS, VEHICLE_BLOWS, VEHICLE_EDITS, VEHICLE_EFFECTS } from './examples';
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

const section = 'Vehicles';

export const VEHICLE_ID = { id: ['The vehicle’s id, name or external id.', 'Runabout'] } as const;

const ON_A_VEHICLE = { section, versioned: true, params: VEHICLE_ID } as const;

const Reply = (): ParameterDecorator => Res({ passthrough: true });

/** Gives an answer the `ETag` of the vehicle that it is, or that it holds. */
async function tagged<Answer extends VehicleView | VehicleCommandView>(
  reply: FastifyReply,
  answering: Promise<Answer>,
): Promise<Answer> {
  const answer = await answering;
  const view: VehicleView | VehicleCommandView = answer;
  const vehicle = 'vehicle' in view ? view.vehicle : view;
  setEtag(reply, vehicle, idInPath(reply) ?? vehicle.id);
  return answer;
}

@Controller()
export class VehiclesController {
  constructor(private readonly vehicles: VehiclesService) {}

  @Operation({
    id: 'createVehicle',
    route: 'POST /v1/vehicles',
    section,
    summary: 'Create a vehicle or a starship',
    description:
      'From a template, or with its own numbers. It may share a name or an `externalId` with a character, and counts toward the campaign’s limit on characters. A mount is a character.',
    access: 'gm',
    answers: VehicleView,
    examples: NEW_VEHICLES,
  })
  @WithMetadata()
  create(
    @Who() caller: Caller,
    @Body() input: VehicleInput,
    @Reply() reply: FastifyReply,
  ): Promise<VehicleView> {
    return tagged(reply, this.vehicles.create(caller, input));
  }

  @Operation({
    id: 'vehicleTemplates',
    route: 'GET /v1/vehicle-templates',
    section,
    summary: 'List the ready-made vehicles',
    access: 'anyone',
    answers: VehicleTemplates.page,
  })
  templates(@Who() caller: Caller, @Query() query: CatalogParams): Promise<Page<VehicleTemplateView>> {
    return this.vehicles.templates(caller, query);
  }

  @Operation({
    id: 'vehicles',
    route: 'GET /v1/vehicles',
    section,
    summary: 'List the vehicles',
    description: 'Oldest first. A player sees their own, and those that are `open`.',
    access: 'member',
    answers: Vehicles.page,
  })
  @WithMetadata()
  list(@Who() caller: Caller, @Query() query: VehiclesParams): Promise<Page<VehicleView>> {
    return this.vehicles.list(caller, query);
  }

  @Operation({
    id: 'vehicle',
    route: 'GET /v1/vehicles/{id}',
    section,
    summary: 'Read a vehicle',
    access: 'member',
    answers: VehicleView,
    params: VEHICLE_ID,
  })
  @WithMetadata()
  get(@Who() caller: Caller, @Param('id') id: string, @Reply() reply: FastifyReply): Promise<VehicleView> {
    return tagged(reply, this.vehicles.get(caller, id));
  }

  @Operation({
    ...ON_A_VEHICLE,
    id: 'updateVehicle',
    route: 'PATCH /v1/vehicles/{id}',
    summary: 'Edit a vehicle',
    description:
      'The game master may change anything. A player may change the `name`, `notes` and `open` of their own. A vehicle’s numbers cannot be edited while it is in a running encounter: use `adjust`, or an effect.',
    access: 'player',
    answers: VehicleView,
    examples: VEHICLE_EDITS,
  })
  @WithMetadata()
  update(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: VehicleChangesInput,
    @Reply() reply: FastifyReply,
  ): Promise<VehicleView> {
    return tagged(reply, this.vehicles.update(caller, id, input));
  }

  @Operation({
    ...ON_A_VEHICLE,
    id: 'deleteVehicle',
    route: 'DELETE /v1/vehicles/{id}',
    summary: 'Delete a vehicle',
    description: 'A player may delete their own. Its rolls stay in the log.',
    access: 'player',
  })
  delete(@Who() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.vehicles.delete(caller, id);
  }

  @Operation({
    ...ON_A_VEHICLE,
    id: 'damageVehicle',
    route: 'POST /v1/vehicles/{id}/damage',
    summary: 'Damage a vehicle outside a fight',
    description:
      'It resists with its Toughness and armor. Nobody is aboard outside a fight. A player may damage their own.',
    access: 'player',
    answers: VehicleDamageView,
    examples: VEHICLE_BLOWS,
  })
  damage(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: VehicleDamageInput,
    @Reply() reply: FastifyReply,
  ): Promise<VehicleDamageView> {
    return tagged(reply, this.vehicles.damage(caller, id, input));
  }

  @Operation({
    ...ON_A_VEHICLE,
    id: 'repairVehicle',
    route: 'POST /v1/vehicles/{id}/repair',
    summary: 'Repair a vehicle',
    description:
      'Anyone who may read its sheet may try, outside a fight. A success mends all of its damage. Either way, the time of the job passes for the whole campaign, so in a strict campaign only the game master sends it. Its event is `repair-tried`.',
    access: 'player',
    answers: RepairView,
    examples: REPAIRS,
    optionalBody: true,
  })
  repair(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: RepairInput,
    @Reply() reply: FastifyReply,
  ): Promise<RepairView> {
    return tagged(reply, this.vehicles.repair(caller, id, input));
  }

  @Operation({
    ...ON_A_VEHICLE,
    id: 'jumpVehicle',
    route: 'POST /v1/vehicles/{id}/jump',
    summary: 'Jump to another star',
    description:
      'The ship needs a `drive`, and must not be severely damaged. The trip takes at least an hour, which passes for the whole campaign. Who may send it is as for a repair. Its event is `jump-made`.',
    access: 'player',
    answers: JumpView,
    examples: TRIPS,
  })
  jump(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: JumpInput,
    @Reply() reply: FastifyReply,
  ): Promise<JumpView> {
    return tagged(reply, this.vehicles.jump(caller, id, input));
  }

  @Operation({
    ...ON_A_VEHICLE,
    id: 'addVehicleEffect',
    route: 'POST /v1/vehicles/{id}/effects',
    summary: 'Put an effect on a vehicle',
    description:
      'Its modifiers may also be on `maneuverability`, `top-speed` and `shields`. In a fight, `undo` takes it back.',
    access: 'gm',
    answers: VehicleEffectGivenView,
    examples: VEHICLE_EFFECTS,
  })
  addEffect(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: AddEffectInput,
    @Reply() reply: FastifyReply,
  ): Promise<VehicleEffectGivenView> {
    return tagged(reply, this.vehicles.addEffect(caller, id, input));
  }

  @Operation({
    ...ON_A_VEHICLE,
    id: 'endVehicleEffect',
    route: 'DELETE /v1/vehicles/{id}/effects/{effect}',
    summary: 'End an effect on a vehicle',
    access: 'gm',
    answers: VehicleCommandView,
    params: { ...VEHICLE_ID, effect: ['The effect’s id or name.', 'Tuned'] },
  })
  endEffect(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Param('effect') effect: string,
    @Reply() reply: FastifyReply,
  ): Promise<VehicleCommandView> {
    return tagged(reply, this.vehicles.endEffect(caller, id, effect));
  }
}
