import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import { CharacterCommandView } from '../characters/character-command.dto';
import {
  EndAdventureInput,
  GiftInput,
  GroupCheckInput,
  PurchaseInput,
  StartAdventureInput,
  TimeInput,
} from './downtime.input';
import { DowntimeService } from './downtime.service';
import { AdventureView, GroupCheckView, PurchaseView, TimePassedView } from './downtime.view';

@Resolver()
export class DowntimeResolver {
  constructor(private readonly downtime: DowntimeService) {}

  @Mutation(() => TimePassedView)
  passTime(@Who() caller: Caller, @Args('input') input: TimeInput): Promise<TimePassedView> {
    return this.downtime.passTime(caller, input);
  }

  @Mutation(() => GroupCheckView)
  groupCheck(@Who() caller: Caller, @Args('input') input: GroupCheckInput): Promise<GroupCheckView> {
    return this.downtime.groupCheck(caller, input);
  }

  @Mutation(() => PurchaseView)
  buyGear(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: PurchaseInput,
  ): Promise<PurchaseView> {
    return this.downtime.buy(caller, id, input);
  }

  @Mutation(() => CharacterCommandView)
  giveGift(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: GiftInput,
  ): Promise<CharacterCommandView> {
    return this.downtime.give(caller, id, input);
  }

  @Mutation(() => AdventureView)
  startAdventure(
    @Who() caller: Caller,
    @Args('input', { nullable: true }) input: StartAdventureInput,
  ): Promise<AdventureView> {
    return this.downtime.startAdventure(caller, input);
  }

  @Mutation(() => AdventureView)
  endAdventure(
    @Who() caller: Caller,
    @Args('input', { nullable: true }) input: EndAdventureInput,
  ): Promise<AdventureView> {
    return this.downtime.endAdventure(caller, input);
  }
}
