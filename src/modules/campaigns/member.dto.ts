import { type Metadata, MetadataField, MetadataInput } from '../../platform/metadata/metadata.field';
import { listOf, PageParams } from '../../platform/http/pagination';
import { Input, Name, Nested, OneOf, Params, Text, View } from '../../platform/shapes';
import { type Member, type Role, ROLES } from '../../rules/kernel/campaign';
import { CampaignView, EXTERNAL_ID } from './campaign.dto';

@Input('NewMemberInput')
export class NewMemberInput {
  @Name('A name that no other member has.') name!: string;
  @OneOf(ROLES, 'What they may do; `player` by default.', { optional: true }) role?: Role;
  @Text(EXTERNAL_ID, { optional: true, orNumber: true }) externalId?: string;
  @MetadataInput() metadata?: Metadata | null;
}

@Input('LinkedMemberInput')
export class LinkedMemberInput {
  @Name('The name of a new member. One that is taken gets a number, as in `Sam 2`.') name!: string;
  @OneOf(ROLES, 'What a new member may do; `player` by default.', { optional: true }) role?: Role;
  @MetadataInput() metadata?: Metadata | null;
}

@Input('MemberChangesInput')
export class MemberChangesInput {
  @Name('A name that no other member has.', { optional: true }) name?: string;
  @OneOf(ROLES, 'What they may do.', { optional: true }) role?: Role;
  @Text(EXTERNAL_ID, { optional: true, nullable: true, orNumber: true }) externalId?: string | null;
  @MetadataInput() metadata?: Metadata | null;
}

@Params()
export class MembersParams extends PageParams {
  @Text('Only the member with this external id.', { optional: true }) externalId?: string;
}

@View('Member')
export class MemberView {
  @Text('Their id, which also names their stream of seeds.') id!: string;
  @Text('Their name.') name!: string;
  @OneOf(ROLES, 'What they may do.') role!: Role;
  @Text(EXTERNAL_ID, { nullable: true }) externalId!: string | null;
  @MetadataField() metadata?: Metadata;
}

@View('MemberWithKey')
export class MemberWithKeyView extends MemberView {
  @Text('Their key. It is shown once: a repeated request gets null.', { nullable: true }) key!: string | null;
}

@View('Me')
export class MeView extends MemberView {
  @Text('Under `Act-As`, the member whose key it is.', { nullable: true }) via!: string | null;
  @Nested(() => CampaignView, 'Their campaign.') campaign!: CampaignView;
}

export const Members = listOf('Member', MemberView);

export function viewMember({ id, name, role, externalId }: Member): MemberView {
  return { id, name, role, externalId };
}
