import { Body, Controller, Query } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import { ChatAnswerView, ChatInput, ChatSuggestionsParams, ChatSuggestionsView } from './chat.dto';
import { ChatService } from './chat.service';

const section = 'Chat';

@Controller()
export class ChatController {
  constructor(private readonly chat: ChatService) {}

  @Operation({
    id: 'chat',
    route: 'POST /v1/chat',
    section,
    summary: 'Do what a line of chat says',
    description:
      'The line stands for another operation, and gets that one’s access, rules and refusals. An unclear line gets `unreadable-line`, whose `detail` is help for the sender. ' +
      'A line that rolls nothing ignores `clientSeed`, `commitment` and `seed`. ' +
      'A repeated `Idempotency-Key` gets the first answer with its first moves, however the fight has gone on. ' +
      'Some lines make several entries, such as an award to the party. If one breaks off, send it again with the same key and it goes on from there.',
    access: 'member',
    prepares: true,
    answers: ChatAnswerView,
    examples: {
      'A check': { line: '4D+2 vs moderate' },
      'The odds': { line: 'odds 4D vs 15' },
      'How things stand': { line: 'status' },
      'What can be typed': { line: 'help' },
    },
  })
  say(@Who() caller: Caller, @Body() input: ChatInput): Promise<ChatAnswerView> {
    return this.chat.say(caller, input);
  }

  @Operation({
    id: 'chatSuggestions',
    route: 'GET /v1/chat/suggestions',
    section,
    summary: 'Complete a line of chat',
    description: 'The lines come from the sender’s moves, macros and sheet, so show them only to the sender.',
    access: 'member',
    answers: ChatSuggestionsView,
  })
  suggest(@Who() caller: Caller, @Query() query: ChatSuggestionsParams): Promise<ChatSuggestionsView> {
    return this.chat.suggest(caller, query);
  }
}
