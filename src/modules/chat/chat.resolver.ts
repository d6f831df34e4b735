import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { ChatAnswerView, ChatInput, ChatSuggestionsParams, ChatSuggestionsView } from './chat.dto';
import { ChatService } from './chat.service';

@Resolver()
export class ChatResolver {
  constructor(private readonly service: ChatService) {}

  @Mutation(() => ChatAnswerView)
  chat(@Who() caller: Caller, @Args('input') input: ChatInput): Promise<ChatAnswerView> {
    return this.service.say(caller, input);
  }

  @Query(() => ChatSuggestionsView)
  chatSuggestions(
    @Who() caller: Caller,
    @Args() params: ChatSuggestionsParams,
  ): Promise<ChatSuggestionsView> {
    return this.service.suggest(caller, params);
  }
}
