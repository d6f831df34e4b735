import type { Type } from '@nestjs/common';
import { Args, Context, Info, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import DataLoader from 'dataloader';
import { type GraphQLResolveInfo, OperationTypeNode } from 'graphql';
import { Authenticator } from '../../platform/auth/authenticator';
import { type Caller, Who } from '../../platform/auth/caller';
import { GraphQLContext } from '../../platform/graphql/context';
import { type Page, PageParams } from '../../platform/http/pagination';
import { ChangedCharacterView, CharacterView } from '../characters/character.view';
import { RollList, type RollView } from '../dice/roll.view';
import { RollsService } from './rolls.service';

function rollsResolver(view: Type<CharacterView>): Type {
  @Resolver(() => view)
  class SheetRollsResolver {
    constructor(
      private readonly service: RollsService,
      private readonly authenticator: Authenticator,
    ) {}

    /** One search fetches the rolls of every character in the answer. */
    @ResolveField(() => RollList.connection, { description: 'The rolls made from this sheet, newest first.' })
    rolls(
      @Who() caller: Caller,
      @Parent() { id }: CharacterView,
      @Args() params: PageParams,
      @Context() context: GraphQLContext,
      @Info() { operation }: GraphQLResolveInfo,
    ): Promise<Page<RollView>> {
      // Under a mutation or a subscription, the caller may have a role that they have since lost.
      const viewer = async (): Promise<Caller> =>
        operation.operation === OperationTypeNode.QUERY ? caller : this.authenticator.confirm(caller);
      // A later mutation of the same request may roll again, so nothing is cached.
      const make = () =>
        new DataLoader(
          (ids: readonly string[]) => context.inTurn(async () => this.load(await viewer(), ids, params)),
          { cache: false },
        );
      return context.loader(`rolls ${JSON.stringify(params)}`, make).load(id);
    }

    private async load(
      caller: Caller,
      ids: readonly string[],
      params: PageParams,
    ): Promise<(Page<RollView> | Error)[]> {
      const distinct = [...new Set(ids)];
      const pages = await this.service.recent(caller, distinct, params);
      return ids.map((id) => pages[distinct.indexOf(id)] ?? new RangeError(`No rolls were read for ${id}.`));
    }
  }
  return SheetRollsResolver;
}

/** A view that extends another inherits the field but not its resolver, so each needs one. */
export const SHEET_ROLLS_RESOLVERS = [CharacterView, ChangedCharacterView].map(rollsResolver);
