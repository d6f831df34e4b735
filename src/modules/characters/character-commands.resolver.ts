import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import {
  CharacterCheckInput,
  CharacterCheckView,
  CharacterCommandView,
  CharacterDamageInput,
  CharacterDamageView,
  EquipInput,
  HealingView,
  HealInput,
  RestInput,
  SpendInput,
} from './character-command.dto';
import { CharacterCommandsService } from './character-commands.service';

@Resolver()
export class CharacterCommandsResolver {
  constructor(private readonly commands: CharacterCommandsService) {}

  @Mutation(() => CharacterCheckView)
  checkCharacter(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: CharacterCheckInput,
  ): Promise<CharacterCheckView> {
    return this.commands.check(caller, id, input);
  }

  @Mutation(() => CharacterDamageView)
  damageCharacter(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: CharacterDamageInput,
  ): Promise<CharacterDamageView> {
    return this.commands.damage(caller, id, input);
  }

  @Mutation(() => HealingView)
  healCharacter(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input', { nullable: true }) input: HealInput,
  ): Promise<HealingView> {
    return this.commands.heal(caller, id, input);
  }

  @Mutation(() => CharacterCommandView)
  restCharacter(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: RestInput,
  ): Promise<CharacterCommandView> {
    return this.commands.rest(caller, id, input);
  }

  @Mutation(() => CharacterCommandView)
  spendPoints(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: SpendInput,
  ): Promise<CharacterCommandView> {
    return this.commands.spend(caller, id, input);
  }

  @Mutation(() => CharacterCommandView)
  equipGear(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: EquipInput,
  ): Promise<CharacterCommandView> {
    return this.commands.equip(caller, id, input);
  }
}
