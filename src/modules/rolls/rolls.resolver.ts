import { Args, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import type { Page } from '../../platform/http/pagination';
import { RollsParams } from '../dice/roll.input';
import { RollList, RollView } from '../dice/roll.view';
import { RollsService } from './rolls.service';

@Resolver()
export class RollsResolver {
  constructor(private readonly service: RollsService) {}

  @Query(() => RollList.connection)
  rolls(@Who() caller: Caller, @Args() params: RollsParams): Promise<Page<RollView>> {
    return this.service.list(caller, params);
  }

  @Query(() => RollView)
  rollById(@Who() caller: Caller, @IdArg() id: string): Promise<RollView> {
    return this.service.get(caller, id);
  }
}
