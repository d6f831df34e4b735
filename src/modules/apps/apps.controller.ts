import { Body, Controller, Param, Query } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { type Page, PageParams } from '../../platform/http/pagination';
import { KEY_OVERLAPS, KeyOverlapInput } from '../campaigns/key-overlap.input';
import { Apps, type AppView, AppWithKeyView, NewAppInput } from './app.dto';
import { AppsService } from './apps.service';

const section = 'Apps';
const params = { id: ['The app’s id, or `me` with its own key.'] } as const;

@Controller()
export class AppsController {
  constructor(private readonly apps: AppsService) {}

  @Operation({
    id: 'createApp',
    route: 'POST /v1/apps',
    section,
    summary: 'Get one key for many campaigns',
    description:
      'Whoever may create campaigns may create an app. Its key creates campaigns, and is the game master in those and no others. Send `Campaign` to say which one a request is for. The app is each campaign’s first member. Nobody can remove or demote that member, or change the campaign’s `externalId`.',
    access: 'signup',
    prepares: true,
    answers: AppWithKeyView,
    examples: { 'A chat bot': { name: 'Dice bot' } },
  })
  create(@Who() caller: Caller, @Body() input: NewAppInput): Promise<AppWithKeyView> {
    return this.apps.create(caller, input);
  }

  @Operation({
    id: 'apps',
    route: 'GET /v1/apps',
    section,
    summary: 'List the apps',
    description: 'An app sees only itself.',
    access: 'app',
    answers: Apps.page,
  })
  list(@Who() caller: Caller, @Query() query: PageParams): Promise<Page<AppView>> {
    return this.apps.list(caller, query);
  }

  @Operation({
    id: 'replaceAppKey',
    route: 'POST /v1/apps/{id}/key',
    section,
    summary: 'Replace an app’s key',
    description: 'The old key stops working, at once or after `overlapMinutes`.',
    access: 'app',
    prepares: true,
    answers: AppWithKeyView,
    examples: KEY_OVERLAPS,
    optionalBody: true,
    params,
  })
  replaceKey(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: KeyOverlapInput,
  ): Promise<AppWithKeyView> {
    return this.apps.replaceKey(caller, id, input);
  }

  @Operation({
    id: 'deleteApp',
    route: 'DELETE /v1/apps/{id}',
    section,
    summary: 'Delete an app',
    description: 'Its key stops working. Its campaigns stay, and their members’ keys go on working.',
    access: 'app',
    prepares: true,
    params,
  })
  delete(@Who() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.apps.delete(caller, id);
  }
}
