import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import type { Page } from '../../platform/http/pagination';
import {
  CharacterChangesInput,
  CharacterDraftInput,
  CharacterInput,
  CharactersParams,
  TemplatesParams,
} from './character.input';
import {
  ChangedCharacterView,
  Characters,
  CharacterView,
  ReviewView,
  Templates,
  type TemplateView,
} from './character.view';
import { CharactersService } from './characters.service';

@Resolver()
export class CharactersResolver {
  constructor(private readonly service: CharactersService) {}

  @Query(() => CharacterView)
  character(@Who() caller: Caller, @IdArg() id: string): Promise<CharacterView> {
    return this.service.get(caller, id);
  }

  @Query(() => Characters.connection)
  characters(@Who() caller: Caller, @Args() params: CharactersParams): Promise<Page<CharacterView>> {
    return this.service.list(caller, params);
  }

  @Query(() => Templates.connection)
  templates(@Who() caller: Caller, @Args() params: TemplatesParams): Promise<Page<TemplateView>> {
    return this.service.templates(caller, params);
  }

  @Query(() => ReviewView)
  validateCharacter(@Who() caller: Caller, @Args('input') input: CharacterDraftInput): Promise<ReviewView> {
    return this.service.validate(caller, input);
  }

  @Mutation(() => ChangedCharacterView)
  createCharacter(
    @Who() caller: Caller,
    @Args('input') input: CharacterInput,
  ): Promise<ChangedCharacterView> {
    return this.service.create(caller, input);
  }

  @Mutation(() => ChangedCharacterView)
  updateCharacter(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input') input: CharacterChangesInput,
  ): Promise<ChangedCharacterView> {
    return this.service.update(caller, id, input);
  }

  @Mutation(() => Boolean)
  async deleteCharacter(@Who() caller: Caller, @IdArg() id: string): Promise<boolean> {
    await this.service.delete(caller, id);
    return true;
  }
}
