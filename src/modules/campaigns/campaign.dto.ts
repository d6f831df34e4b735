import { type Metadata, MetadataField, MetadataInput } from '../../platform/metadata/metadata.field';
import { listOf, PageParams } from '../../platform/http/pagination';
import { Flag, Input, Int, Json, Name, Params, Text, View } from '../../platform/shapes';
import { Decimal } from '../../platform/shapes/fields';

export const EXTERNAL_ID = 'Your app’s own id for it, such as a chat server’s or user’s.';
const ANY_GEAR = 'Whether players may give a new character better gear than the game’s list has';
const STRICT =
  'Whether players need the game master for their own modifiers, for rests, and for treating a patient twice in a day';

@Input('CampaignChangesInput')
export class CampaignChangesInput {
  @Name('What the table calls it.', { optional: true }) name?: string;
  @Name('A built-in game; `classic` by default.', { optional: true }) ruleset?: string;

  @Json(
    'A JSON merge patch on the game’s document. It replaces the house rules whole; null or `{}` clears them.',
    { optional: true, nullable: true },
  )
  houseRules?: Record<string, unknown> | null;

  @Text(EXTERNAL_ID, { optional: true, nullable: true, orNumber: true }) externalId?: string | null;
  @Flag('Whether players may send a `seed` of their own; false by default.', { optional: true })
  allowSeeds?: boolean;
  @Flag('Whether players may type in real dice; false by default.', { optional: true })
  allowRealDice?: boolean;
  @Flag(`${ANY_GEAR}; false by default.`, { optional: true }) allowAnyGear?: boolean;
  @Flag(`${STRICT}; false by default.`, { optional: true }) strict?: boolean;
  @MetadataInput() metadata?: Metadata | null;
}

@Input('NewCampaignInput')
export class NewCampaignInput {
  @Name('What the table calls it.') name!: string;
  @Name('A built-in game; `classic` by default.', { optional: true }) ruleset?: string;
  @Json('A JSON merge patch on the game’s document.', { optional: true }) houseRules?: Record<
    string,
    unknown
  >;
  @Text(EXTERNAL_ID, { optional: true, orNumber: true }) externalId?: string;
  @Flag('Whether players may send a `seed` of their own; false by default.', { optional: true })
  allowSeeds?: boolean;
  @Flag('Whether players may type in real dice; false by default.', { optional: true })
  allowRealDice?: boolean;
  @Flag(`${ANY_GEAR}; false by default.`, { optional: true }) allowAnyGear?: boolean;
  @Flag(`${STRICT}; false by default.`, { optional: true }) strict?: boolean;
  @Name('The first member’s name; `Game master` by default.', { optional: true }) gmName?: string;
  @Text('The first member’s external id.', { optional: true, orNumber: true }) gmExternalId?: string;
  @MetadataInput() metadata?: Metadata | null;
}

@Params()
export class CampaignsParams extends PageParams {
  @Text('Only campaigns with this external id.', { optional: true }) externalId?: string;
}

@View('Campaign')
export class CampaignView {
  @Text('Its id.') id!: string;
  @Text('What the table calls it.') name!: string;
  @Text(EXTERNAL_ID, { nullable: true }) externalId!: string | null;
  @Text('The built-in game that it plays.') ruleset!: string;
  @Int('The edition of that game. A campaign keeps its own until it is upgraded.') edition!: number;
  @Flag('Whether the game has a newer edition, which `POST /v1/campaign/upgrade` takes up.')
  upgradeAvailable!: boolean;
  @Json('The merge patch on that game’s document.') houseRules!: Readonly<Record<string, unknown>>;
  @Text('The hash that log entries name its rules by.') rulesetHash!: string;
  @Flag('Whether players may send a `seed` of their own.') allowSeeds!: boolean;
  @Flag('Whether players may type in real dice.') allowRealDice!: boolean;
  @Flag(`${ANY_GEAR}.`) allowAnyGear!: boolean;
  @Flag(`${STRICT}.`) strict!: boolean;
  @Decimal('The minutes that have passed in the story. A fight adds its rounds when it ends.') clock!: number;
  @Int('How many adventures have ended.') adventuresEnded!: number;
  @Flag('Whether an adventure has been started, and has not ended.') adventureRunning!: boolean;
  @Text(
    'The public key of its log. Give it to the players, so that they can tell this log from a forged one.',
  )
  verifierKey!: string;
  @MetadataField() metadata?: Metadata;
}

@View('NewCampaign')
export class NewCampaignView extends CampaignView {
  @Text(
    'The game master’s key. It is shown once: a repeated request gets null, as does an app, which needs none.',
    { nullable: true },
  )
  gmKey!: string | null;
  @Text('The game master’s member id.') gmId!: string;
}

@View('GmKey')
export class GmKeyView {
  @Text('The campaign’s id.') id!: string;
  @Text('The game master’s new key. It is shown once: a repeated request gets null.', { nullable: true })
  gmKey!: string | null;
  @Text('The game master’s member id.') gmId!: string;
}

export const Campaigns = listOf('Campaign', CampaignView);
