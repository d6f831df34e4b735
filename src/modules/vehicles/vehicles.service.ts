import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { conditional } from '../../platform/auth/conditions';
import { Ledger } from '../../platform/ledger/ledger';
import { LogReader } from '../../platform/ledger/log-reader';
import type { Unlogged } from '../../platform/ledger/unlogged';
import type { RollingOptions, WriteOutcome } from '../../platform/ledger/write-request';
import { Page } from '../../platform/http/pagination';
import { accepted } from '../../platform/problems/problem';
import { splitRolling } from '../../platform/rolling.input';
import type { Rule } from '../../rules/commands/rule';
import {
  addVehicleEffect,
  damageVehicle,
  deleteVehicle,
  endVehicleEffect,
} from '../../rules/commands/vehicle';
import type { ForVehicle } from '../../rules/commands/vehicle/adapter';
import { jumpVehicle } from '../../rules/commands/vehicle/jump';
import { createVehicle, editVehicle } from '../../rules/commands/vehicle/life';
import { repairVehicle } from '../../rules/commands/vehicle/repair';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import { findVehicle } from '../../rules/sheets/find-character';
import { checkSees } from '../../rules/sheets/ownership';
import type { VehicleSheet } from '../../rules/sheets/vehicles/vehicle';
import { CatalogParams } from '../catalog/catalog.dto';
import { searched } from '../catalog/catalog.service';
import { CharactersRepository } from '../characters/characters.repository';
import { CharactersService } from '../characters/characters.service';
import { namingEffects } from '../characters/name-effects';
import { viewChatLines } from '../dice/show-rolls';
import { AddEffectInput } from '../effects/effect-command.dto';
import { RulesetsService } from '../rulesets/rulesets.service';
import {
  templatesOf,
  vehicleAfter,
  viewJump,
  viewRepair,
  viewVehicle,
  viewVehicleCommand,
  viewVehicleDamage,
  viewVehicleEffect,
} from './show-vehicle';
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
import { VehicleTemplateView, VehicleView } from './vehicle.view';

@Injectable()
export class VehiclesService {
  constructor(
    private readonly ledger: Ledger,
    private readonly log: LogReader,
    private readonly repository: CharactersRepository,
    private readonly characters: CharactersService,
    private readonly rulesets: RulesetsService,
  ) {}

  /** Reads a vehicle that the caller may see, with the campaign's ruleset. */
  async read(caller: Caller, typed: string): Promise<{ sheet: VehicleSheet; ruleset: Ruleset }> {
    const { actor, campaignId } = caller;
    const [characters, { ruleset }] = await Promise.all([
      this.repository.findCandidates(caller, typed, 'vehicle'),
      this.log.head(campaignId),
    ]);
    const sheet = accepted(findVehicle({ characters, actor }, typed));
    return { sheet: accepted(checkSees(actor, sheet) ?? sheet), ruleset };
  }

  async get(caller: Caller, id: string): Promise<VehicleView> {
    const { sheet, ruleset } = await this.read(caller, id);
    return viewVehicle(ruleset, sheet);
  }

  list(caller: Caller, params: VehiclesParams): Promise<Page<VehicleView>> {
    return this.characters.page(caller, { ...params, kind: 'vehicle' }, (ruleset, sheet) =>
      viewVehicle(ruleset, sheet as VehicleSheet),
    );
  }

  async templates(caller: Caller, params: CatalogParams): Promise<Page<VehicleTemplateView>> {
    return searched(templatesOf(await this.rulesets.inPlay(caller, params.ruleset)), params, ({ view }) =>
      view(),
    );
  }

  create(caller: Caller, { metadata, ...input }: VehicleInput): Promise<VehicleView> {
    return this.ledger.execute(caller, {
      rule: createVehicle,
      command: { ...input, id: randomUUID() },
      unlogged: { metadata: { of: 'characters', value: metadata } },
      present: (outcome) => changed(outcome, createVehicle),
    });
  }

  update(caller: Caller, id: string, { metadata, ...changes }: VehicleChangesInput): Promise<VehicleView> {
    const present = (outcome: WriteOutcome) => changed(outcome, editVehicle);
    return this.perform(caller, editVehicle, [id, { changes }], present, {
      metadata: { of: 'characters', value: metadata },
    });
  }

  async delete(caller: Caller, id: string): Promise<void> {
    await this.perform(caller, deleteVehicle, [id, {}], () => null);
  }

  damage(caller: Caller, id: string, input: VehicleDamageInput): Promise<VehicleDamageView> {
    return this.perform(caller, damageVehicle, [id, input], viewVehicleDamage);
  }

  repair(caller: Caller, id: string, input: RepairInput = {}): Promise<RepairView> {
    return this.perform(caller, repairVehicle, [id, input], viewRepair);
  }

  jump(caller: Caller, id: string, input: JumpInput): Promise<JumpView> {
    return this.perform(caller, jumpVehicle, [id, input], viewJump);
  }

  addEffect(caller: Caller, id: string, input: AddEffectInput): Promise<VehicleEffectGivenView> {
    return this.perform(caller, addVehicleEffect, [id, input], viewVehicleEffect);
  }

  endEffect(caller: Caller, id: string, effect: string): Promise<VehicleCommandView> {
    return this.perform(caller, endVehicleEffect, [id, { effect }], (outcome) =>
      viewVehicleCommand(outcome, endVehicleEffect),
    );
  }

  private perform<Request extends object, Answer>(
    caller: Caller,
    rule: Rule<NoInfer<Omit<Request, keyof RollingOptions>> & ForVehicle>,
    [vehicle, request]: [vehicle: string, request: Request],
    present: (outcome: WriteOutcome) => Answer,
    unlogged?: Unlogged,
  ): Promise<Answer> {
    const [rolling, fields] = splitRolling<Request & RollingOptions>(request);
    const command = { ...(fields as Omit<Request, keyof RollingOptions>), vehicle };
    return this.ledger.execute(caller, {
      ...conditional(caller, rule, command, (scene) => findVehicle(scene, vehicle)),
      rolling,
      unlogged,
      present: namingEffects(present),
    });
  }
}

const changed = (outcome: WriteOutcome, rule: Rule): VehicleView => ({
  ...viewVehicle(outcome.scene.ruleset, vehicleAfter(outcome)),
  ...viewChatLines(outcome.viewer, outcome.entry, rule),
});
