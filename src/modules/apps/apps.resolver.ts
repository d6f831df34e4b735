import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import { type Page, PageParams } from '../../platform/http/pagination';
import { KeyOverlapInput } from '../campaigns/key-overlap.input';
import { Apps, type AppView, AppWithKeyView, NewAppInput } from './app.dto';
import { AppsService } from './apps.service';

@Resolver()
export class AppsResolver {
  constructor(private readonly service: AppsService) {}

  @Mutation(() => AppWithKeyView)
  createApp(@Who() caller: Caller, @Args('input') input: NewAppInput): Promise<AppWithKeyView> {
    return this.service.create(caller, input);
  }

  @Query(() => Apps.connection)
  apps(@Who() caller: Caller, @Args() params: PageParams): Promise<Page<AppView>> {
    return this.service.list(caller, params);
  }

  @Mutation(() => AppWithKeyView)
  replaceAppKey(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input', { nullable: true }) input?: KeyOverlapInput,
  ): Promise<AppWithKeyView> {
    return this.service.replaceKey(caller, id, input ?? {});
  }

  @Mutation(() => Boolean)
  async deleteApp(@Who() caller: Caller, @IdArg() id: string): Promise<boolean> {
    await this.service.delete(caller, id);
    return true;
  }
}
