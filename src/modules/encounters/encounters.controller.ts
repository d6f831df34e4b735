import { Body, Controller, Query } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { WithMetadata } from '../../platform/metadata/metadata.interceptor';
import type { Page } from '../../platform/http/pagination';
import {
  DeleteEncounterParams,
  EncounterChangesInput,
  EncountersParams,
  NewEncounterInput,
} from './encounter.input';
import { EncounterList, EncounterView } from './encounter.view';
import { EncountersService } from './encounters.service';
import { CREATE_EXAMPLES } from './examples';
import { Id, params, section, Tagged } from './routes';

@Controller()
export class EncountersController {
  constructor(private readonly encounters: EncountersService) {}

  @Operation({
    id: 'createEncounter',
    route: 'POST /v1/encounters',
    section,
    summary: 'Set up an encounter',
    description: 'Then send `start`. From there on, `available` in every answer lists what you may do.',
    access: 'gm',
    answers: EncounterView,
    examples: CREATE_EXAMPLES,
  })
  @Tagged()
  @WithMetadata()
  create(@Who() caller: Caller, @Body() input: NewEncounterInput): Promise<EncounterView> {
    return this.encounters.create(caller, input);
  }

  @Operation({
    id: 'encounters',
    route: 'GET /v1/encounters',
    section,
    summary: 'List the encounters, newest first',
    access: 'member',
    answers: EncounterList.page,
  })
  @WithMetadata()
  list(@Who() caller: Caller, @Query() query: EncountersParams): Promise<Page<EncounterView>> {
    return this.encounters.list(caller, query);
  }

  @Operation({
    id: 'encounter',
    route: 'GET /v1/encounters/{id}',
    section,
    summary: 'Read an encounter, and what you may do in it',
    access: 'member',
    answers: EncounterView,
    params,
  })
  @Tagged()
  @WithMetadata()
  get(@Who() caller: Caller, @Id() id: string): Promise<EncounterView> {
    return this.encounters.get(caller, id);
  }

  @Operation({
    id: 'updateEncounter',
    route: 'PATCH /v1/encounters/{id}',
    section,
    summary: 'Rename an encounter, or change its settings',
    access: 'gm',
    versioned: true,
    answers: EncounterView,
    params,
    examples: {
      'A new name': { name: 'The fight at the ford' },
      'Rule on each wild 1': { askWildOnes: true },
    },
  })
  @Tagged()
  @WithMetadata()
  update(
    @Who() caller: Caller,
    @Id() id: string,
    @Body() input: EncounterChangesInput,
  ): Promise<EncounterView> {
    return this.encounters.update(caller, id, input);
  }

  @Operation({
    id: 'deleteEncounter',
    route: 'DELETE /v1/encounters/{id}',
    section,
    summary: 'Delete an encounter that is not running',
    description: 'Its entries stay in the log.',
    access: 'gm',
    versioned: true,
    params,
  })
  delete(@Who() caller: Caller, @Id() id: string, @Query() query: DeleteEncounterParams): Promise<void> {
    return this.encounters.delete(caller, id, query);
  }
}
