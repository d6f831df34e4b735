import { Injectable } from '@nestjs/common';
import { Authenticator } from '../../platform/auth/authenticator';
import type { Caller } from '../../platform/auth/caller';
import type { RetellingCaller, RollingOptions } from '../../platform/ledger/write-request';
import { isProblem } from '../../platform/problems/problem';
import type { ChatLinesView } from '../dice/roll.view';
import { ChatRoutes, type CheckedRequest, unfitFields } from './chat-routes';
import type { ChatAnswerView, ChatInput, ChatSuggestionsParams, ChatSuggestionsView } from './chat.dto';
import { ChatRepository } from './chat.repository';
import { completeLine } from './complete-line';
import { expandLine, readChatLine } from './read-line';
import type { ChatRequest } from './reading/intent';
import type { ChatTable } from './reading/table';
import { rewordRefusal } from './reword-refusal';
import { viewOutcome, viewReply } from './show-answer';
import { TableReader } from './table-reader';

/** Reads lines of chat, and hands them to the services that the routes use. */
@Injectable()
export class ChatService {
  constructor(
    private readonly authenticator: Authenticator,
    private readonly repository: ChatRepository,
    private readonly tables: TableReader,
    private readonly routes: ChatRoutes,
  ) {}

  /** Does what a line says, or throws a `Problem` whose detail is meant for whoever typed it. */
  async say(sender: Caller, { line, ...rolling }: ChatInput): Promise<ChatAnswerView> {
    const caller = await this.authenticator.confirm(sender);
    // A line means something else once the fight has moved on, so a repeat is answered before it is read.
    const first = await this.repository.firstAnswer(caller);
    if (first) return first;
    try {
      return await this.answer(caller, line, rolling);
    } catch (error) {
      // The refusal may come of the same request having been carried out meanwhile.
      const meanwhile = isProblem(error) && error.status < 500 && (await this.repository.firstAnswer(caller));
      if (meanwhile) return meanwhile;
      throw error;
    }
  }

  async suggest(caller: Caller, { line = '' }: ChatSuggestionsParams): Promise<ChatSuggestionsView> {
    const table = await this.tables.read(caller, await this.repository.profile(caller), line, true);
    return { items: completeLine(table, line) };
  }

  private async answer(caller: Caller, line: string, rolling: RollingOptions): Promise<ChatAnswerView> {
    const profile = await this.repository.profile(caller);
    const typed = expandLine(line, profile);
    const table = await this.tables.read(caller, profile, typed.words);
    try {
      const intent = await readChatLine(table, typed);
      if ('lines' in intent && rolling.entered) throw unfitFields(['entered']);
      return await ('lines' in intent
        ? this.repository.keep(caller, viewReply(intent.lines, table.fight), intent.change)
        : this.send(caller, table, intent.request, intent.before ?? new Map(), rolling));
    } catch (error) {
      throw rewordRefusal(error, table);
    }
  }

  private async send(
    caller: Caller,
    { fight }: ChatTable,
    request: ChatRequest,
    before: ReadonlyMap<string, ChatRequest>,
    rolling: RollingOptions,
  ): Promise<ChatAnswerView> {
    // Everything is checked before anything is sent. Only the first request can know the waiting commitment.
    const later = { ...rolling, commitment: undefined };
    const last = await this.routes.check(caller, request, before.size > 0 ? later : rolling);
    const earlier = new Map<string, CheckedRequest>();
    for (const [name, one] of before)
      earlier.set(
        name,
        await this.routes.check(caller, one, { ...(earlier.size > 0 ? later : rolling), entered: undefined }),
      );
    if (!last.writes) return this.repository.keep(caller, viewReply(await last.send(caller), fight));

    const told: ChatLinesView[] = [];
    for (const [name, one] of earlier) {
      // Each has a key of its own, so a line that broke off halfway goes on from there when it is sent again.
      const idempotency = caller.idempotency && {
        ...caller.idempotency,
        key: `${caller.idempotency.key}\n${name}`,
      };
      const lines = await one.send({ ...caller, idempotency });
      if (before.get(name)?.operation === request.operation) told.push(lines);
    }
    const retelling: RetellingCaller = {
      ...caller,
      retell: (lines, outcome) => viewOutcome(outcome, [...told, lines as ChatLinesView], fight),
    };
    return (await last.send(retelling)) as ChatAnswerView;
  }
}
