import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import { CharacterCommandView } from '../characters/character-command.dto';
import { CastingView, CharacterCastInput } from './cast.dto';
import { DesignedPowerView, DesignInput } from './design.dto';
import { AddEffectInput, EffectGivenView, UseOptionInput } from './effect-command.dto';
import { EffectsService } from './effects.service';

@Resolver()
export class EffectsResolver {
  constructor(private readonly service: EffectsService) {}

  @Mutation(() => EffectGivenView)
  addEffect(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: AddEffectInput,
  ): Promise<EffectGivenView> {
    return this.service.add(caller, id, input);
  }

  @Mutation(() => CharacterCommandView)
  endEffect(
    @Who() caller: Caller,
    @IdArg() id: string,
    @IdArg('effect') effect: string,
  ): Promise<CharacterCommandView> {
    return this.service.end(caller, id, effect);
  }

  @Mutation(() => CharacterCommandView)
  useOption(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: UseOptionInput,
  ): Promise<CharacterCommandView> {
    return this.service.use(caller, id, input);
  }

  @Mutation(() => CastingView)
  castPower(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: CharacterCastInput,
  ): Promise<CastingView> {
    return this.service.cast(caller, id, input);
  }

  @Query(() => DesignedPowerView)
  designPower(@Who() caller: Caller, @Args('input') input: DesignInput): Promise<DesignedPowerView> {
    return this.service.design(caller, input);
  }
}
