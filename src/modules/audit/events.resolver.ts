import { Args, Context, Query, Resolver, Subscription } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { GraphQLContext } from '../../platform/graphql/context';
import { Problem } from '../../platform/problems/problem';
import { EntryView } from './entry.dto';
import { EventsParams, TicketView } from './events.dto';
import { EventsService } from './events.service';
import { lastingCredentials } from './stream-credentials';
import { TicketsService } from './tickets.service';
import { Origin } from './origin';

type Delivery = { entry?: EntryView } | { readonly error: unknown };

/** Throws a delivered error as the last result. If the iterator threw it, the socket's other operations would close too. */
function unwrap(delivery: Delivery | undefined): EntryView | undefined {
  // Apollo runs a subscription that comes over plain HTTP as if it were a query.
  if (!delivery)
    throw new Problem(
      400,
      'needs-socket',
      'A subscription needs a graphql-ws socket. Over HTTP, use GET /v1/events.',
    );
  if ('error' in delivery) throw delivery.error;
  // The delivery is kept until the next one comes, so the entry is taken out of it.
  const { entry } = delivery;
  delivery.entry = undefined;
  return entry;
}

const toDeliveries = (entries: readonly EntryView[]): Delivery[] => entries.map((entry) => ({ entry }));

async function* withLastError(
  deliveries: AsyncIterable<Delivery>,
  subscription: AbortController,
): AsyncGenerator<Delivery> {
  try {
    yield* deliveries;
  } catch (error) {
    if (!subscription.signal.aborted) yield { error };
  } finally {
    subscription.abort();
  }
}

@Resolver()
export class EventsResolver {
  constructor(
    private readonly service: EventsService,
    private readonly tickets: TicketsService,
  ) {}

  @Subscription(() => EntryView, { resolve: unwrap })
  async events(
    @Who() caller: Caller,
    @Args() params: EventsParams,
    @Context() context: GraphQLContext,
  ): Promise<AsyncIterableIterator<Delivery>> {
    context.caller = { ...caller, credentials: lastingCredentials(caller) };
    context.lane = this.service.lane(caller);
    const subscription = new AbortController();
    const deliveries = withLastError(
      await this.service.follow(caller, params, subscription.signal, toDeliveries),
      subscription,
    );
    const stream: AsyncIterableIterator<Delivery> = {
      next: () => deliveries.next(),
      // A generator that waits for a commit cannot return until the abort wakes it.
      return() {
        subscription.abort();
        return deliveries.return(undefined);
      },
      [Symbol.asyncIterator]: () => stream,
    };
    return stream;
  }

  @Query(() => TicketView)
  eventTicket(@Who() caller: Caller, @Origin() origin: string): Promise<TicketView> {
    return this.tickets.issue(caller, origin);
  }
}
