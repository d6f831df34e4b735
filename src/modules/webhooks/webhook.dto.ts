import { listOf } from '../../platform/http/pagination';
import { Input, Instant, Int, Name, OneOf, Text, View } from '../../platform/shapes';
import { MAX_INDEX } from '../audit/entry.dto';
import { DISABLED_REASONS, type DisabledReason, WEBHOOK_FORMATS, type WebhookFormat } from './webhook';

const optional = { optional: true };
const nullable = { nullable: true };
const anIndex = { min: -1, max: MAX_INDEX, optional: true };

@Input('NewWebhookInput')
export class NewWebhookInput {
  @Text('Where to post: a public `http` or `https` address.', { max: 2000 }) url!: string;

  @Name('It gets what this member may see, by id, external id or name; by default, what is public.', optional)
  member?: string;

  @Name(
    'Only entries of these kinds, such as `roll`, or with these events, such as `turn-started` and `choice-asked`.',
    { optional: true, list: 50 },
  )
  types?: string[];

  @OneOf(WEBHOOK_FORMATS, 'The body; `standard` by default. `discord` posts `publicText`.', optional)
  format?: WebhookFormat;

  @Text(
    'A secret of your own, so that one serves many webhooks: `whsec_` and 24 to 64 bytes in base64.',
    optional,
  )
  secret?: string;

  @Int('The last index that you have seen, or -1 for the whole log. By default it starts now.', anIndex)
  after?: number;
}

@Input('ResumeWebhookInput')
export class ResumeWebhookInput {
  @Int(
    'Goes on after this index, to skip or repeat entries. By default it goes on where it stopped.',
    anIndex,
  )
  after?: number;
}

@View('Webhook', 'An address that the log’s entries are posted to, in order.')
export class WebhookView {
  @Text('Its id.') id!: string;
  @Text('Where it posts.') url!: string;
  @OneOf(WEBHOOK_FORMATS, 'The body that it posts.') format!: WebhookFormat;
  @Text('The id of the member whose view it gets; null for what is public.', nullable) member!: string | null;
  @Text('The kinds and events that it is for; null for all.', { list: true, nullable: true }) types!:
    string[] | null;
  @Text('The id of the game master who made it, or resumed it last.') owner!: string;
  @OneOf(['active', 'retrying', 'disabled'], 'How it stands.') status!: string;
  @OneOf(DISABLED_REASONS, 'Why it is disabled.', nullable) disabledReason!: DisabledReason | null;
  @Int('The last entry that it has delivered or passed over.') after!: number;
  @Int('The entries that it has yet to look at.') backlog!: number;
  @Int('Its failed attempts in a row.') failures!: number;
  @Instant('When it tries again, while it is retrying.', nullable) nextAttemptAt!: string | null;
  @Text('What went wrong last. A later success does not clear it.', nullable) lastError!: string | null;
  @Instant('When that was.', nullable) lastErrorAt!: string | null;
  @Instant('When it last delivered.', nullable) lastDeliveredAt!: string | null;
  @Instant('When it was made.') createdAt!: string;
}

@View('WebhookWithSecret')
export class WebhookWithSecretView extends WebhookView {
  @Text('It signs every message, and is shown once: a repeated request gets null.', nullable) secret!:
    string | null;
}

export const Webhooks = listOf('Webhook', WebhookView);
