import { EnteringInput } from '../../platform/rolling.input';
import { Input, Int, Nested, Params, Text, View } from '../../platform/shapes';
import { ChatLinesView, RollView } from '../dice/roll.view';
import { CHAT_LIMITS } from './reading/line';

const list = { list: true };

@Input('ChatInput')
export class ChatInput extends EnteringInput {
  @Text(
    `What the member typed, or the \`id\` of a move. It may have ${CHAT_LIMITS.words} words before its label. \`help\` lists what can be typed.`,
    {
      min: 0,
      max: CHAT_LIMITS.lineLength,
      example: '4D+2 vs moderate',
    },
  )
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
  @Text(
    'Send it as `line`. It has at most 24 characters. It gets `stale-move` once the fight has changed, and `not-your-move` from the wrong member.',
  )
  id!: string;
  @Text(`The button’s label, of at most ${CHAT_LIMITS.buttonLength} characters.`) text!: string;
}

@View('ChatAnswer', 'Only `publicText` and `moves` are safe to show to the whole table.')
export class ChatAnswerView extends ChatLinesView {
  @Nested(
    () => ChatMoveView,
    `Up to ${CHAT_LIMITS.choices} moves of whoever is up next; the line \`moves\` lists more. ` +
      'A player’s character with an open sheet gets all of its moves. Anyone else gets attacks with the weapon in hand, defenses, paces and ending the turn. ' +
      'A decision gets its answers. An unseen combatant, a secret foe’s decision and a ruling get none. ' +
      'Forbidden moves are left out, so the table can tell that a gun is empty.',
    list,
  )
  moves!: ChatMoveView[];
  @Nested(
    () => ChatMoveView,
    `Up to ${CHAT_LIMITS.choices} of the sender’s own moves, secret ones included. Show them only to the sender.`,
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
