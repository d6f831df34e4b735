import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Authenticator } from '../../platform/auth/authenticator';
import type { Caller } from '../../platform/auth/caller';
import { Database } from '../../platform/database/database';
import type { WriteResult } from '../../platform/ledger/decide-batch';
import { cursorNumbers, Page, type PageParams } from '../../platform/http/pagination';
import { accepted, badField, missing, Problem } from '../../platform/problems/problem';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { findMember } from '../../rules/commands/campaign/members';
import { slug } from '../../rules/kernel/names';
import { gmOnly } from '../../rules/kernel/permission';
import { checkSeen } from '../audit/entry.dto';
import { CampaignsRepository } from '../campaigns/campaigns.repository';
import { AddressGuard, notPublic } from './address-guard';
import { Dispatcher } from './dispatcher';
import { isMessageType } from './message-types';
import { isWebhookSecret, newWebhookSecret } from './signature';
import { unloggedWrite } from './unlogged-write';
import type { NewWebhookInput, ResumeWebhookInput, WebhookView, WebhookWithSecretView } from './webhook.dto';
import { WebhooksRepository } from './webhooks.repository';

@Injectable()
export class WebhooksService {
  constructor(
    private readonly database: Database,
    private readonly authenticator: Authenticator,
    private readonly campaigns: CampaignsRepository,
    private readonly guard: AddressGuard,
    private readonly dispatcher: Dispatcher,
  ) {}

  async list({ campaignId }: Caller, params: PageParams): Promise<Page<WebhookView>> {
    const [after = -1] = cursorNumbers(params);
    const edges = (await new WebhooksRepository(this.database, campaignId).all())
      .filter(({ createdAt }) => Date.parse(createdAt) > after)
      .map((node) => ({ cursor: String(Date.parse(node.createdAt)), node }));
    return Page.of(edges, params);
  }

  get({ campaignId }: Caller, id: string): Promise<WebhookView> {
    return findWebhook(new WebhooksRepository(this.database, campaignId), id);
  }

  async create(caller: Caller, input: NewWebhookInput): Promise<WebhookWithSecretView> {
    const { format = 'standard', after } = input;
    const fields = {
      id: randomUUID(),
      url: this.readUrl(input.url),
      secret: readSecret(input.secret),
      types: input.types ? readTypes(input.types) : null,
      owner: ownerOf(caller),
      format,
    };
    const members = await this.campaigns.members(caller.campaignId);
    const { answer, repeated } = await this.write(caller, async (webhooks, size) => {
      const member = input.member === undefined ? null : accepted(findMember(members, input.member)).id;
      checkSeen(after, size);
      if ((await webhooks.all()).length >= SERVICE_LIMITS.webhooks) {
        const detail = `A campaign may have ${SERVICE_LIMITS.webhooks} webhooks. Delete one first.`;
        throw new Problem(409, 'too-many-webhooks', detail);
      }
      await webhooks.add({ ...fields, member }, after ?? size - 1);
      return findWebhook(webhooks, fields.id);
    });
    this.dispatcher.check(caller.campaignId);
    return { ...answer, secret: repeated ? null : fields.secret };
  }

  async resume(caller: Caller, typed: string, { after }: ResumeWebhookInput): Promise<WebhookView> {
    const members = await this.campaigns.members(caller.campaignId);
    const { answer } = await this.write(caller, async (webhooks, size) => {
      const { id, member } = await findWebhook(webhooks, typed);
      if (member !== null && !members.has(member))
        throw new Problem(409, 'webhook-member-left', 'Its member has left. Delete it, and make another.');
      checkSeen(after, size);
      await webhooks.resume(id, ownerOf(caller), after);
      return findWebhook(webhooks, id);
    });
    this.dispatcher.interrupt(answer.id);
    this.dispatcher.check(caller.campaignId);
    return answer;
  }

  async remove(caller: Caller, typed: string): Promise<void> {
    const { answer } = await this.write(caller, async (webhooks) => {
      const { id } = await findWebhook(webhooks, typed);
      await webhooks.remove(id);
      return id;
    });
    this.dispatcher.interrupt(answer);
  }

  private async write<Answer>(
    caller: Caller,
    change: (webhooks: WebhooksRepository, size: number) => Promise<Answer>,
  ): Promise<WriteResult<Answer>> {
    // The cache vouched for the caller, and no commit of the ledger will check them again.
    accepted(gmOnly((await this.authenticator.confirm(caller)).actor, 'change webhooks'));
    return unloggedWrite(this.database, caller, (sql, size) =>
      change(new WebhooksRepository(sql, caller.campaignId), size),
    );
  }

  private readUrl(typed: string): string {
    const url = URL.parse(typed);
    if (!url || !/^https?:$/.test(url.protocol))
      throw badField('invalid-request', '/url', '"url" must look like https://bot.example/wild-die.');
    if (url.username || url.password) {
      const detail = '"url" must have no user or password. The signature shows who sent a message.';
      throw badField('invalid-request', '/url', detail);
    }
    if (this.guard.refuses(url.hostname)) throw badField('private-address', '/url', notPublic(url.hostname));
    return url.href;
  }
}

/** Under `Act-As`, the receiver is still that of the key's holder. */
const ownerOf = ({ actor, via }: Caller): string => via ?? actor.id;

async function findWebhook(webhooks: WebhooksRepository, typed: string): Promise<WebhookView> {
  const found = (await webhooks.all()).find(({ id }) => id === typed.toLowerCase());
  if (found) return found;
  throw missing('no-such-webhook', 'This campaign has no webhook with that id. GET /v1/webhooks lists them.');
}

function readSecret(typed: string | undefined): string {
  const secret = typed?.trim() ?? newWebhookSecret();
  if (isWebhookSecret(secret)) return secret;
  const detail =
    '"secret" must be "whsec_" and 24 to 64 bytes in base64, as "openssl rand -base64 32" prints.';
  throw badField('invalid-request', '/secret', detail);
}

function readTypes(typed: readonly string[]): string[] {
  if (typed.length === 0)
    throw badField(
      'invalid-request',
      '/types',
      '"types" must not be empty. Leave it out to get every entry.',
    );
  const types = typed.map(slug);
  const unknown = types.findIndex((type) => !isMessageType(type));
  if (unknown < 0) return [...new Set(types)];
  const detail = `"${typed[unknown]}" is neither a kind of entry, such as "roll", nor a type of event, such as "turn-started" or "choice-asked".`;
  throw badField('invalid-request', `/types/${unknown}`, detail);
}
