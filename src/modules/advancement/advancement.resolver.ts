import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import { type Page, PageParams } from '../../platform/http/pagination';
import { CharacterCommandView } from '../characters/character-command.dto';
import {
  AdvancedView,
  AdvanceInput,
  AdvancementOptions,
  type AdvancementOptionView,
  Advancements,
  type AdvancementView,
  AwardInput,
  BuyOptionInput,
  LearnPowerInput,
  TrainedView,
} from './advancement.dto';
import { AdvancementService } from './advancement.service';

@Resolver()
export class AdvancementResolver {
  constructor(private readonly service: AdvancementService) {}

  @Mutation(() => CharacterCommandView)
  awardPoints(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: AwardInput,
  ): Promise<CharacterCommandView> {
    return this.service.award(caller, id, input);
  }

  @Mutation(() => AdvancedView)
  advanceCharacter(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: AdvanceInput,
  ): Promise<AdvancedView> {
    return this.service.advance(caller, id, input);
  }

  @Mutation(() => TrainedView)
  buyOption(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: BuyOptionInput,
  ): Promise<TrainedView> {
    return this.service.buy(caller, id, input);
  }

  @Mutation(() => TrainedView)
  learnPower(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: LearnPowerInput,
  ): Promise<TrainedView> {
    return this.service.learn(caller, id, input);
  }

  @Query(() => Advancements.connection)
  advancements(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args() params: PageParams,
  ): Promise<Page<AdvancementView>> {
    return this.service.history(caller, id, params);
  }

  @Query(() => AdvancementOptions.connection)
  advancementOptions(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args() params: PageParams,
  ): Promise<Page<AdvancementOptionView>> {
    return this.service.options(caller, id, params);
  }
}
