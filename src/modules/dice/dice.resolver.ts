import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import type { Page } from '../../platform/pagination';
import { DiceService } from './dice.service';
import { AmendInput, BatchInput, ParseParams, RollInput, RollsParams } from './roll.input';
import { BatchView, ParsedView, RollList, RollView } from './roll.view';
import { RollsService } from './rolls.service';

@Resolver()
export class DiceResolver {
  constructor(
    private readonly dice: DiceService,
    private readonly rollsService: RollsService,
  ) {}

  @Mutation(() => RollView)
  roll(@Who() caller: Caller, @Args('input') input: RollInput): Promise<RollView> {
    return this.dice.roll(caller, input);
  }

  @Mutation(() => BatchView)
  rollBatch(@Who() caller: Caller, @Args('input') input: BatchInput): Promise<BatchView> {
    return this.dice.batch(caller, input);
  }

  @Mutation(() => RollView)
  amendRoll(@Who() caller: Caller, @IdArg() id: string, @Args('input') input: AmendInput): Promise<RollView> {
    return this.dice.amend(caller, id, input);
  }

  @Query(() => RollList.connection)
  rolls(@Who() caller: Caller, @Args() params: RollsParams): Promise<Page<RollView>> {
    return this.rollsService.list(caller, params);
  }

  @Query(() => RollView)
  rollById(@Who() caller: Caller, @IdArg() id: string): Promise<RollView> {
    return this.rollsService.get(caller, id);
  }

  @Query(() => ParsedView)
  parseDice(@Who() caller: Caller, @Args() params: ParseParams): Promise<ParsedView> {
    return this.dice.parse(caller, params);
  }
}
