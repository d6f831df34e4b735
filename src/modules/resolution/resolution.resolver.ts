import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { CheckInput, CheckView, ContestInput, ContestView, DamageInput, DamageView } from './resolution.dto';
import { ResolutionService } from './resolution.service';

@Resolver()
export class ResolutionResolver {
  constructor(private readonly resolution: ResolutionService) {}

  @Mutation(() => CheckView)
  check(@Who() caller: Caller, @Args('input') input: CheckInput): Promise<CheckView> {
    return this.resolution.check(caller, input);
  }

  @Mutation(() => ContestView)
  contest(@Who() caller: Caller, @Args('input') input: ContestInput): Promise<ContestView> {
    return this.resolution.contest(caller, input);
  }

  @Mutation(() => DamageView)
  damage(@Who() caller: Caller, @Args('input') input: DamageInput): Promise<DamageView> {
    return this.resolution.damage(caller, input);
  }
}
