import { Body, Controller, Param, Query } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { type Page, PageParams } from '../../platform/http/pagination';
import {
  NewWebhookInput,
  ResumeWebhookInput,
  Webhooks,
  WebhookView,
  WebhookWithSecretView,
} from './webhook.dto';
import { WebhooksService } from './webhooks.service';

const section = 'Webhooks';
const params = { id: ['The webhook’s id.'] } as const;

@Controller()
export class WebhooksController {
  constructor(private readonly webhooks: WebhooksService) {}

  @Operation({
    id: 'createWebhook',
    route: 'POST /v1/webhooks',
    section,
    summary: 'Have the log posted to an address',
    description:
      'Each entry is posted as `{type, timestamp, data}`, in order and at least once, and signed as Standard Webhooks specifies. `secret` is shown only this once.',
    access: 'gm',
    prepares: true,
    answers: WebhookWithSecretView,
    examples: {
      'Turns and questions': { url: 'https://bot.example/wild-die', types: ['turn-started', 'choice-asked'] },
      'A chat channel': { url: 'https://chat.example/api/webhooks/1/token?wait=true', format: 'discord' },
    },
  })
  create(@Who() caller: Caller, @Body() input: NewWebhookInput): Promise<WebhookWithSecretView> {
    return this.webhooks.create(caller, input);
  }

  @Operation({
    id: 'webhooks',
    route: 'GET /v1/webhooks',
    section,
    summary: 'List the webhooks',
    access: 'gm',
    answers: Webhooks.page,
  })
  list(@Who() caller: Caller, @Query() query: PageParams): Promise<Page<WebhookView>> {
    return this.webhooks.list(caller, query);
  }

  @Operation({
    id: 'webhook',
    route: 'GET /v1/webhooks/{id}',
    section,
    summary: 'See how a webhook stands',
    access: 'gm',
    answers: WebhookView,
    params,
  })
  get(@Who() caller: Caller, @Param('id') id: string): Promise<WebhookView> {
    return this.webhooks.get(caller, id);
  }

  @Operation({
    id: 'resumeWebhook',
    route: 'POST /v1/webhooks/{id}/resume',
    section,
    summary: 'Enable a webhook, and try it now',
    description: 'You become its owner.',
    access: 'gm',
    prepares: true,
    answers: WebhookView,
    params,
    optionalBody: true,
    examples: { 'Where it stopped': {}, 'From the start of the log': { after: -1 } },
  })
  resume(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: ResumeWebhookInput,
  ): Promise<WebhookView> {
    return this.webhooks.resume(caller, id, input);
  }

  @Operation({
    id: 'deleteWebhook',
    route: 'DELETE /v1/webhooks/{id}',
    section,
    summary: 'Delete a webhook',
    access: 'gm',
    prepares: true,
    params,
  })
  remove(@Who() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.webhooks.remove(caller, id);
  }
}
