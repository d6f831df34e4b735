import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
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

@Resolver()
export class InvitationsResolver {
  constructor(private readonly service: InvitationsService) {}

  @Mutation(() => InvitationView)
  invite(
    @Who() caller: Caller,
    @Origin() origin: string,
    @Args('input', { nullable: true }) input?: NewInvitationInput,
  ): Promise<InvitationView> {
    return this.service.create(caller, origin, input ?? {});
  }

  @Query(() => Invitations.connection)
  invitations(
    @Who() caller: Caller,
    @Origin() origin: string,
    @Args() params: PageParams,
  ): Promise<Page<InvitationView>> {
    return this.service.list(caller, origin, params);
  }

  @Mutation(() => Boolean)
  async withdrawInvitation(@Who() caller: Caller, @IdArg() id: string): Promise<boolean> {
    await this.service.withdraw(caller, id);
    return true;
  }

  @Mutation(() => InvitedMemberView)
  acceptInvitation(
    @Who() caller: Caller,
    @Args('token') token: string,
    @Args('input') input: AcceptanceInput,
  ): Promise<InvitedMemberView> {
    return this.service.accept(caller, token, input);
  }
}
