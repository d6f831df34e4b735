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
      'The line stands for one of the other operations, and is held to that one’s access and rules. A line that cannot be read is refused with `unreadable-line`, and `detail` is then help for whoever typed it.',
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
    access: 'member',
    answers: ChatSuggestionsView,
  })
  suggest(@Who() caller: Caller, @Query() query: ChatSuggestionsParams): Promise<ChatSuggestionsView> {
    return this.chat.suggest(caller, query);
  }
}
