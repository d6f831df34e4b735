import { Body, Controller, Query } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import type { Page } from '../../platform/pagination';
import { EncountersParams, NewEncounterInput } from './encounter.input';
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
  get(@Who() caller: Caller, @Id() id: string): Promise<EncounterView> {
    return this.encounters.get(caller, id);
  }
}
