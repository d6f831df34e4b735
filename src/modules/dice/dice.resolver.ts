import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import { DiceService } from './dice.service';
import { AmendInput, BatchInput, ParseParams, RollInput } from './roll.input';
import { BatchView, ParsedView, RollView } from './roll.view';

@Resolver()
export class DiceResolver {
  constructor(private readonly dice: DiceService) {}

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

  @Query(() => ParsedView)
  parseDice(@Who() caller: Caller, @Args() params: ParseParams): Promise<ParsedView> {
    return this.dice.parse(caller, params);
  }
}
