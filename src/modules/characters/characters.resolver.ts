import { Args, Context, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import DataLoader from 'dataloader';
import { type Caller, Who } from '../../platform/auth/caller';
import { GraphQLContext } from '../../platform/graphql/context';
import { IdArg } from '../../platform/graphql/id-arg';
import { type Page, PageParams } from '../../platform/pagination';
import { RollList, type RollView } from '../dice/roll.view';
import { RollsService } from '../dice/rolls.service';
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

@Resolver(() => CharacterView)
export class CharactersResolver {
  constructor(
    private readonly service: CharactersService,
    private readonly rollsService: RollsService,
  ) {}

  @Query(() => CharacterView)
  character(@Who() caller: Caller, @IdArg() id: string): Promise<CharacterView> {
    return this.service.get(caller, id);
  }

  @Query(() => Characters.connection)
  characters(@Who() caller: Caller, @Args() params: CharactersParams): Promise<Page<CharacterView>> {
    return this.service.list(caller, params);
  }

  /** One statement fetches the rolls of every character in the answer. */
  @ResolveField(() => RollList.connection, { description: 'The rolls made from this sheet, newest first.' })
  rolls(
    @Who() caller: Caller,
    @Parent() { id }: CharacterView,
    @Args() params: PageParams,
    @Context() context: GraphQLContext,
  ): Promise<Page<RollView>> {
    // A later mutation of the same request may roll again, so nothing is cached.
    const make = () =>
      new DataLoader((ids: readonly string[]) => this.rollsOf(caller, ids, params), { cache: false });
    return context.loader(`rolls ${JSON.stringify(params)}`, make).load(id);
  }

  private async rollsOf(
    caller: Caller,
    ids: readonly string[],
    params: PageParams,
  ): Promise<(Page<RollView> | Error)[]> {
    const distinct = [...new Set(ids)];
    const pages = await this.rollsService.recent(caller, distinct, params);
    return ids.map((id) => pages[distinct.indexOf(id)] ?? new RangeError(`No rolls were read for ${id}.`));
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
