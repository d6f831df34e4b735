import { Controller, Headers, Param, Query, Res, type StreamableFile } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { badField } from '../../platform/problems/problem';
import { toProblem } from '../../platform/problems/to-problem';
import type { EntryView } from './entry.dto';
import { EventsParams, TicketView } from './events.dto';
import { EventsService } from './events.service';
import { longAnswer } from './long-answer';
import { Origin } from './origin';
import { TicketsService } from './tickets.service';

const section = 'Audit';
const file = ['text/event-stream'];
const LAST_EVENT_ID = 'Last-Event-ID';
const Resumable = () =>
  ApiHeader({
    name: LAST_EVENT_ID,
    required: false,
    description: 'The last index that you have seen. It wins over `after`.',
  });

@Controller()
export class EventsController {
  constructor(
    private readonly events: EventsService,
    private readonly tickets: TicketsService,
  ) {}

  @Operation({
    id: 'events',
    route: 'GET /v1/events',
    section,
    summary: 'Follow the log live',
    description:
      'Server-sent events: each is one `LogEntry` as you may see it, and its id is the index. The answer never ends, so use `curl -N` and not this page.',
    access: 'member',
    file,
  })
  @Resumable()
  follow(
    @Who() caller: Caller,
    @Query() params: EventsParams,
    @Headers(LAST_EVENT_ID) lastEventId: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const after = resumeAfter(lastEventId) ?? params.after;
    return longAnswer(reply, { type: 'text/event-stream; charset=utf-8' }, async (over) => {
      const events = await this.events.follow(caller, { ...params, after }, over, toServerSentEvents);
      // This header tells a proxy such as nginx to pass each event on at once.
      void reply.header('x-accel-buffering', 'no');
      return withLastWord(events, reply.request.id);
    });
  }

  @Operation({
    id: 'eventTicket',
    route: 'POST /v1/events/tickets',
    section,
    summary: 'Get a ticket for a browser’s EventSource',
    description: 'For five minutes its URL opens your event stream, and nothing else.',
    access: 'member',
    computes: true,
    answers: TicketView,
  })
  ticket(@Who() caller: Caller, @Origin() origin: string): Promise<TicketView> {
    return this.tickets.issue(caller, origin);
  }

  @Operation({
    id: 'eventsByTicket',
    route: 'GET /v1/events/{ticket}',
    section,
    summary: 'Follow the log live, with a ticket',
    access: 'anyone',
    file,
    params: { ticket: ['From POST /v1/events/tickets.'] },
  })
  @Resumable()
  async followByTicket(
    @Who() bearer: Caller,
    @Param('ticket') ticket: string,
    @Query() params: EventsParams,
    @Headers(LAST_EVENT_ID) lastEventId: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    return this.follow(await this.tickets.redeem(bearer, ticket), params, lastEventId, reply);
  }
}

function resumeAfter(header: string | undefined): number | undefined {
  if (!header) return undefined;
  if (/^(-1|\d{1,15})$/.test(header)) return Number(header);
  throw badField('bad-event-id', '/after', `${LAST_EVENT_ID} must be the index of an entry.`);
}

/** Formats entries as server-sent events. Everything else is a comment, because an id would move the reader's place. */
function toServerSentEvents(entries: readonly EntryView[]): string[][] {
  const events = entries.map((entry) => `id: ${entry.index}\ndata: ${JSON.stringify(entry)}\n\n`);
  return [events.length > 0 ? events : [': waiting\n\n']];
}

/** Ends a stream that fails with a comment that says why. */
async function* withLastWord(
  events: AsyncIterable<string[]>,
  requestId: string,
): AsyncGenerator<string[] | string> {
  try {
    yield* events;
  } catch (error) {
    yield `: closed, ${toProblem(error, requestId).code}\n\n`;
  }
}
