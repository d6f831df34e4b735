import { Body, Controller, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { WithMetadata } from '../../platform/metadata/metadata.interceptor';
import type { Page } from '../../platform/http/pagination';
import { answerFound } from './found-or-made';
import { KEY_OVERLAPS, KeyOverlapInput } from './key-overlap.input';
import {
  LinkedMemberInput,
  MemberChangesInput,
  Members,
  MembersParams,
  MemberView,
  MemberWithKeyView,
  NewMemberInput,
} from './member.dto';
import { MembersService } from './members.service';

const section = 'Campaign';
const params = { id: ['The member’s id, external id or name.', 'Player one'] } as const;

@Controller()
export class MembersController {
  constructor(private readonly members: MembersService) {}

  @Operation({
    id: 'addMember',
    route: 'POST /v1/members',
    section,
    summary: 'Add a member',
    description: 'Pass `key` on to them. It is shown only this once.',
    access: 'gm',
    answers: MemberWithKeyView,
    examples: {
      'A player': { name: 'Player one', role: 'player' },
      'A spectator': { name: 'Stream overlay', role: 'spectator' },
    },
  })
  @WithMetadata()
  add(@Who() caller: Caller, @Body() input: NewMemberInput): Promise<MemberWithKeyView> {
    return this.members.add(caller, input);
  }

  @Operation({
    id: 'findOrAddMember',
    route: 'PUT /v1/members/external/{externalId}',
    section,
    summary: 'Find the member with an external id, or add them',
    description:
      'A member who is already there comes unchanged, with status 200 and a null `key`. Requests that race get the same member.',
    access: 'gm',
    prepares: true,
    finds: true,
    answers: MemberWithKeyView,
    params: { externalId: ['Your app’s own id for them, such as a chat user’s.', 'chat:1002'] },
    examples: { 'A new speaker': { name: 'Sam' } },
  })
  @WithMetadata()
  async findOrAdd(
    @Who() caller: Caller,
    @Param('externalId') externalId: string,
    @Body() input: LinkedMemberInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<MemberWithKeyView> {
    return answerFound(reply, await this.members.findOrAdd(caller, externalId, input));
  }

  @Operation({
    id: 'members',
    route: 'GET /v1/members',
    section,
    summary: 'List the members',
    access: 'member',
    answers: Members.page,
  })
  @WithMetadata()
  list(@Who() caller: Caller, @Query() query: MembersParams): Promise<Page<MemberView>> {
    return this.members.list(caller, query);
  }

  @Operation({
    id: 'member',
    route: 'GET /v1/members/{id}',
    section,
    summary: 'Read a member',
    access: 'member',
    answers: MemberView,
    params,
  })
  @WithMetadata()
  get(@Who() caller: Caller, @Param('id') id: string): Promise<MemberView> {
    return this.members.get(caller, id);
  }

  @Operation({
    id: 'updateMember',
    route: 'PATCH /v1/members/{id}',
    section,
    summary: 'Rename a member or change their role',
    access: 'gm',
    prepares: true,
    answers: MemberView,
    params,
    examples: {
      'Link a chat account': { externalId: 'chat:1001' },
      'Make a second game master': { role: 'gm' },
    },
  })
  @WithMetadata()
  update(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: MemberChangesInput,
  ): Promise<MemberView> {
    return this.members.update(caller, id, input);
  }

  @Operation({
    id: 'removeMember',
    route: 'DELETE /v1/members/{id}',
    section,
    summary: 'Remove a member',
    description:
      'Their key stops working, their `externalId`, `metadata` and macros are erased, and the webhooks that depend on them are disabled. An answer kept for an `Idempotency-Key` may hold their `externalId` for another 24 hours. Their name and rolls stay in the log, and their characters stay with the game master.',
    access: 'gm',
    prepares: true,
    params,
  })
  remove(@Who() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.members.remove(caller, id);
  }

  @Operation({
    id: 'replaceKey',
    route: 'POST /v1/members/{id}/key',
    section,
    summary: 'Replace a member’s key',
    description:
      'The old key stops working, at once or after `overlapMinutes`. A player may replace only their own.',
    examples: KEY_OVERLAPS,
    optionalBody: true,
    access: 'player',
    answers: MemberWithKeyView,
    params,
  })
  @WithMetadata()
  replaceKey(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body() input: KeyOverlapInput,
  ): Promise<MemberWithKeyView> {
    return this.members.replaceKey(caller, id, input);
  }
}
