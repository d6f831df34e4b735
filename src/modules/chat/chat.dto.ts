import { EnteringInput } from '../../platform/rolling.input';
import { Input, Int, Nested, Params, Text, View } from '../../platform/shapes';
import { ChatLinesView, RollView } from '../dice/roll.view';
import { CHAT_LIMITS } from './reading/line';

const list = { list: true };

@Input('ChatInput')
export class ChatInput extends EnteringInput {
  @Text('What the member typed, or the `id` of a move. `help` lists what can be typed.', {
    min: 0,
    max: CHAT_LIMITS.lineLength,
    example: '4D+2 vs moderate',
  })
  line!: string;
}

@Params()
export class ChatSuggestionsParams {
  @Text('What has been typed so far.', {
    min: 0,
    max: CHAT_LIMITS.lineLength,
    optional: true,
    example: 'att',
  })
  line?: string;
}

@View('ChatMove', 'A move in a fight, as a button.')
export class ChatMoveView {
  @Text('Send it as `line`. It has at most 24 characters, and is good until the fight changes.') id!: string;
  @Text(`The button’s label, of at most ${CHAT_LIMITS.buttonLength} characters.`) text!: string;
}

@View('ChatAnswer', 'Only `publicText` and `moves` are safe to show to the whole table.')
export class ChatAnswerView extends ChatLinesView {
  @Nested(
    () => ChatMoveView,
    'The moves of whoever is up next, without those that would give a secret away.',
    list,
  )
  moves!: ChatMoveView[];
  @Nested(
    () => ChatMoveView,
    'The sender’s own moves, secret ones included. Show them to the sender alone.',
    list,
  )
  ownMoves!: ChatMoveView[];
  @Int('The entry that the line made; the last, if it made several. Null if it made none.', {
    nullable: true,
  })
  logIndex!: number | null;
  @Nested(() => RollView, 'The rolls of that entry with their proofs, as the sender may see them.', list)
  rolls!: RollView[];
}

@View('ChatSuggestion')
export class ChatSuggestionView {
  @Text('A whole line to put in the place of what was typed, as plain text of at most 100 characters.')
  line!: string;
}

@View('ChatSuggestions', 'They may name the sender’s secrets, so show them to the sender alone.')
export class ChatSuggestionsView {
  @Nested(() => ChatSuggestionView, `At most ${CHAT_LIMITS.choices}, the likeliest first.`, list)
  items!: ChatSuggestionView[];
}
