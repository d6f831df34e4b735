import { Instant, Int, Name, Params, Text, View } from '../../platform/shapes';
import { MAX_INDEX } from './entry.dto';

@Params()
export class EventsParams {
  @Int('The last index that you have seen, or -1 for the whole log. By default the stream starts now.', {
    min: -1,
    max: MAX_INDEX,
    optional: true,
  })
  after?: number;

  @Name('Only the entries of this encounter, by id or as `current`.', { optional: true })
  encounter?: string;
}

@View('EventTicket', 'Lets a browser’s EventSource connect, which cannot send a key in a header.')
export class TicketView {
  @Text('The stream, starting from now. Change its `after`, or add `encounter`.') url!: string;
  @Text('The secret part of the URL. It opens the stream and nothing else.') ticket!: string;
  @Instant('It opens no new stream after this. One that is open stays open.') expiresAt!: string;
}
