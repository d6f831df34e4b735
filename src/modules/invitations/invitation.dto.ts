import { listOf } from '../../platform/http/pagination';
import { Input, Instant, Int, Name, OneOf, Text, View } from '../../platform/shapes';
import { type Role, ROLES } from '../../rules/kernel/campaign';
import { MemberWithKeyView } from '../campaigns/member.dto';

export const DAY_IN_MINUTES = 24 * 60;

@Input('NewInvitationInput')
export class NewInvitationInput {
  @OneOf(ROLES, 'What those who accept it may do; `player` by default.', { optional: true }) role?: Role;
  @Int('How long it can be accepted; a day by default.', { optional: true, min: 1, max: 30 * DAY_IN_MINUTES })
  minutes?: number;
}

@Input('AcceptanceInput')
export class AcceptanceInput {
  @Name('A name that no other member has.') name!: string;
}

@View('Invitation')
export class InvitationView {
  @Text('Its id, by which it is withdrawn.') id!: string;
  @OneOf(ROLES, 'What those who accept it may do.') role!: Role;
  @Instant('When it stops working.') expiresAt!: string;
  @Text('The secret that accepts it. Any number of people may use it.') token!: string;
  @Text('The link to pass on, which opens the table page.') url!: string;
}

@View('InvitedMember')
export class InvitedMemberView extends MemberWithKeyView {
  @Text('The id of the campaign that they joined.') campaignId!: string;
}

export const Invitations = listOf('Invitation', InvitationView);
