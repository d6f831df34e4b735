import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import { type Page, PageParams } from '../../platform/http/pagination';
import {
  NewWebhookInput,
  ResumeWebhookInput,
  Webhooks,
  WebhookView,
  WebhookWithSecretView,
} from './webhook.dto';
import { WebhooksService } from './webhooks.service';

@Resolver()
export class WebhooksResolver {
  constructor(private readonly service: WebhooksService) {}

  @Mutation(() => WebhookWithSecretView)
  createWebhook(
    @Who() caller: Caller,
    @Args('input') input: NewWebhookInput,
  ): Promise<WebhookWithSecretView> {
    return this.service.create(caller, input);
  }

  @Query(() => Webhooks.connection)
  webhooks(@Who() caller: Caller, @Args() params: PageParams): Promise<Page<WebhookView>> {
    return this.service.list(caller, params);
  }

  @Query(() => WebhookView)
  webhook(@Who() caller: Caller, @IdArg() id: string): Promise<WebhookView> {
    return this.service.get(caller, id);
  }

  @Mutation(() => WebhookView)
  resumeWebhook(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args('input', { nullable: true }) input: ResumeWebhookInput,
  ): Promise<WebhookView> {
    return this.service.resume(caller, id, input);
  }

  @Mutation(() => Boolean)
  async deleteWebhook(@Who() caller: Caller, @IdArg() id: string): Promise<boolean> {
    await this.service.remove(caller, id);
    return true;
  }
}
