import { Body, Controller, Param, Query } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { type Page, PageParams } from '../../platform/http/pagination';
import { Origin } from '../audit/origin';
import {
  AcceptanceInput,
  Invitations,
  InvitationView,
  InvitedMemberView,
  NewInvitationInput,
} from './invitation.dto';
import { InvitationsService } from './invitations.service';

const section = 'Campaign';

@Controller()
export class InvitationsController {
  constructor(private readonly invitations: InvitationsService) {}

  @Operation({
    id: 'invite',
    route: 'POST /v1/invitations',
    section,
    summary: 'Make an invitation',
    description:
      'Whoever has it can join and get a key of their own. It stops working when it expires or is withdrawn, or when its sender is no longer a game master.',
    access: 'gm',
    prepares: true,
    answers: InvitationView,
    optionalBody: true,
    examples: {
      'For players': { role: 'player' },
      'For an hour’s audience': { role: 'spectator', minutes: 60 },
    },
  })
  create(
    @Who() caller: Caller,
    @Origin() origin: string,
    @Body() input: NewInvitationInput,
  ): Promise<InvitationView> {
    return this.invitations.create(caller, origin, input);
  }

  @Operation({
    id: 'invitations',
    route: 'GET /v1/invitations',
    section,
    summary: 'List the open invitations',
    access: 'gm',
    answers: Invitations.page,
  })
  list(
    @Who() caller: Caller,
    @Origin() origin: string,
    @Query() query: PageParams,
  ): Promise<Page<InvitationView>> {
    return this.invitations.list(caller, origin, query);
  }

  @Operation({
    id: 'withdrawInvitation',
    route: 'DELETE /v1/invitations/{id}',
    section,
    summary: 'Withdraw an invitation',
    description: 'Those who have accepted it stay members.',
    access: 'gm',
    prepares: true,
    params: { id: ['The invitation’s id.'] },
  })
  withdraw(@Who() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.invitations.withdraw(caller, id);
  }

  @Operation({
    id: 'acceptInvitation',
    route: 'POST /v1/invitations/{token}/accept',
    section,
    summary: 'Join a campaign by invitation',
    description: 'Keep `key`. It is shown only this once.',
    access: 'anyone',
    prepares: true,
    answers: InvitedMemberView,
    params: { token: ['The invitation’s `token`.'] },
    examples: { 'A player': { name: 'Player two' } },
  })
  accept(
    @Who() caller: Caller,
    @Param('token') token: string,
    @Body() input: AcceptanceInput,
  ): Promise<InvitedMemberView> {
    return this.invitations.accept(caller, token, input);
  }
}
