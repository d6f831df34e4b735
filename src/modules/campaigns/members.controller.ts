import { Body, Controller, Param, Query } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import type { Page } from '../../platform/pagination';
import {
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
  add(@Who() caller: Caller, @Body() input: NewMemberInput): Promise<MemberWithKeyView> {
    return this.members.add(caller, input);
  }

  @Operation({
    id: 'members',
    route: 'GET /v1/members',
    section,
    summary: 'List the members',
    access: 'member',
    answers: Members.page,
  })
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
  get(@Who() caller: Caller, @Param('id') id: string): Promise<MemberView> {
    return this.members.get(caller, id);
  }

  @Operation({
    id: 'updateMember',
    route: 'PATCH /v1/members/{id}',
    section,
    summary: 'Rename a member or change their role',
    access: 'gm',
    answers: MemberView,
    params,
    examples: {
      'Link a chat account': { externalId: 'chat:1001' },
      'Make a second game master': { role: 'gm' },
    },
  })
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
      'Their key stops working. Their rolls stay in the log, and their characters stay with the game master.',
    access: 'gm',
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
    description: 'The old key stops working. A player may replace only their own.',
    access: 'player',
    answers: MemberWithKeyView,
    params,
  })
  replaceKey(@Who() caller: Caller, @Param('id') id: string): Promise<MemberWithKeyView> {
    return this.members.replaceKey(caller, id);
  }
}
