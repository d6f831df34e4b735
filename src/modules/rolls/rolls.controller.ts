import { Controller, Param, Query } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import type { Page } from '../../platform/http/pagination';
import { RollsParams } from '../dice/roll.input';
import { RollList, RollView } from '../dice/roll.view';
import { RollsService } from './rolls.service';

const section = 'Dice';
const params = { id: ['The `id` of a roll.'] } as const;

@Controller()
export class RollsController {
  constructor(private readonly rolls: RollsService) {}

  @Operation({
    id: 'rolls',
    route: 'GET /v1/rolls',
    section,
    summary: 'List rolls, newest first',
    description: 'Rolls that others have hidden from you are left out.',
    access: 'member',
    answers: RollList.page,
  })
  list(@Who() caller: Caller, @Query() query: RollsParams): Promise<Page<RollView>> {
    return this.rolls.list(caller, query);
  }

  @Operation({
    id: 'rollById',
    route: 'GET /v1/rolls/{id}',
    section,
    summary: 'Read a roll',
    access: 'anyone',
    readsPublicLog: true,
    answers: RollView,
    params,
  })
  get(@Who() caller: Caller, @Param('id') id: string): Promise<RollView> {
    return this.rolls.get(caller, id);
  }
}
