import type { ChatLinesView } from '../../dice/roll.view';

/** The operations that a line can stand for, by their ids. */
export type ChatOperation =
  | ('roll' | 'check' | 'contest' | 'damage' | 'amendRoll' | 'revealRoll' | 'groupCheck')
  | ('odds' | 'contestOdds' | 'attackOdds')
  | (
      | 'createCharacter'
      | 'updateCharacter'
      | 'checkCharacter'
      | 'damageCharacter'
      | 'healCharacter'
      | 'restCharacter'
    )
  | ('spendPoints' | 'equipGear' | 'buyGear' | 'giveGift' | 'awardPoints' | 'advanceCharacter' | 'learnPower')
  | ('addEffect' | 'endEffect' | 'useOption' | 'castPower' | 'passTime' | 'startAdventure' | 'endAdventure')
  | ('createEncounter' | 'startEncounter' | 'joinEncounter' | 'leaveEncounter' | 'endEncounter')
  | ('doMove' | 'respond' | 'attack' | 'cast' | 'defend' | 'move' | 'declare' | 'reload' | 'act')
  | ('delay' | 'trigger' | 'endTurn' | 'spendInFight' | 'harm' | 'adjust' | 'undo')
  | ('drive' | 'ram' | 'chase' | 'board' | 'disembark');

export interface ChatRequest {
  readonly operation: ChatOperation;
  /** What the route has in its path. */
  readonly path?: readonly string[];
  readonly body: object;
}

/** What chat keeps for a member. It is outside the log. */
export interface ChatProfile {
  /** The id of the character that they chose. */
  readonly character: string | null;
  readonly macros: readonly (readonly [name: string, line: string])[];
}

/** What a line comes to: a request, an answer that needs none, or a change to the member's profile. */
export type Intent =
  | {
      readonly request: ChatRequest;
      /** These go first. Each has a name that stays the same when the line is sent again. */
      readonly before?: ReadonlyMap<string, ChatRequest>;
    }
  | { readonly lines: ChatLinesView; readonly change?: (profile: ChatProfile) => ChatProfile };

export const asking = (
  operation: ChatOperation,
  body: object,
  ...path: string[]
): { request: ChatRequest } => ({
  request: { operation, body, path },
});

export const telling = (text: string, publicText = text): { lines: ChatLinesView } => ({
  lines: { text, publicText },
});
