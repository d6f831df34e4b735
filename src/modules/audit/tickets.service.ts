import { Injectable } from '@nestjs/common';
import { Authenticator } from '../../platform/auth/authenticator';
import type { Caller } from '../../platform/auth/caller';
import { LogReader } from '../../platform/ledger/log-reader';
import { isProblem, Problem, unauthorized } from '../../platform/problems/problem';
import { SigningKey } from '../../platform/signing-key';
import type { TicketView } from './events.dto';
import { TokenSigner } from './signed-tokens';
import { lastingCredentials } from './stream-credentials';

const TICKET_MS = 5 * 60_000;

/** A ticket opens its member's event stream for a browser's EventSource, which cannot send a key. */
@Injectable()
export class TicketsService {
  private readonly signer: TokenSigner;

  constructor(
    private readonly reader: LogReader,
    private readonly authenticator: Authenticator,
    key: SigningKey,
  ) {
    this.signer = new TokenSigner(key.secretFor('event-tickets'));
  }

  /** Issues a ticket. Its URL says where the stream starts, so a reconnection before the first event leaves no gap. */
  async issue(caller: Caller, origin: string): Promise<TicketView> {
    const { size } = await this.reader.head(caller.campaignId);
    const expires = Date.now() + TICKET_MS;
    const ticket = this.signer.issue(
      caller,
      expires,
      lastingCredentials(caller).keyHash + (caller.via ? '01' : ''),
    );
    return {
      url: `${origin}/v1/events/${ticket}?after=${size - 1}`,
      ticket,
      expiresAt: new Date(expires).toISOString(),
    };
  }

  async redeem(bearer: Caller, ticket: string): Promise<Caller> {
    const claims = this.signer.read(ticket, bearer);
    if (!claims)
      throw new Problem(404, 'no-such-ticket', 'This is not a ticket. POST /v1/events/tickets gives one.');
    if (claims.number < Date.now())
      throw unauthorized('ticket-expired', 'This ticket has expired. POST /v1/events/tickets gives another.');
    const credentials = {
      keyHash: claims.extra.slice(0, 64),
      actAs: claims.extra.length > 64 ? claims.member : undefined,
    };
    const identity = await this.authenticator.lookUp(claims.campaignId, credentials);
    if (isProblem(identity)) throw identity;
    return { campaignId: claims.campaignId, credentials, ...identity };
  }
}
