import { pastEntryOf } from '../../platform/ledger/log-entry';
import type { WriteOutcome } from '../../platform/ledger/write-request';
import type { Combatant, Encounter } from '../../rules/combat/state/encounter';
import { eventOf } from '../../rules/commands/events';
import { inChat } from '../../rules/kernel/chat';
import { namingEffects } from '../characters/name-effects';
import { shortList } from '../characters/tell-character';
import type { ChatLinesView } from '../dice/roll.view';
import { rollViews } from '../dice/show-rolls';
import { type EncounterScene, viewEncounter } from '../encounters/show-encounter';
import type { ChatAnswerView } from './chat.dto';
import { asButtons, offersTo, tableOffers } from './moves';
import type { ChatFight } from './reading/table';

const MAX_NAMED = 12;

function viewMoves(fight: ChatFight | undefined): Pick<ChatAnswerView, 'moves' | 'ownMoves'> {
  if (!fight) return { moves: [], ownMoves: [] };
  const { scene, encounter, offers } = fight;
  return {
    moves: asButtons(encounter, tableOffers(scene, encounter)),
    ownMoves: asButtons(encounter, offers),
  };
}

/** The answer to a line that made no entry. */
export const viewReply = (
  { text, publicText }: ChatLinesView,
  fight: ChatFight | undefined,
): ChatAnswerView => ({
  text,
  publicText,
  ...viewMoves(fight),
  logIndex: null,
  rolls: [],
});

/** The fight as an entry leaves it. A command on one sheet may not have read the others, or the fight itself. */
function fightAfter(
  { viewer, entry, scene, changes }: WriteOutcome,
  before: ChatFight | undefined,
): ChatFight | undefined {
  const standing = (after: EncounterScene, encounter: Encounter): ChatFight => ({
    encounter,
    scene: after,
    offers: offersTo(viewer, after, encounter),
  });
  const [encounter] = changes.encounters.values();
  if (encounter) {
    const entries = new Map([...(before?.scene.entries ?? []), ...scene.entries]);
    return standing({ ...scene, entries: entries.set(entry.index, pastEntryOf(entry)) }, encounter);
  }
  if (!before || changes.characters.size === 0) return before;
  const characters = new Map(
    [...before.scene.characters].map(([id, sheet]) => [id, changes.characters.get(id) ?? sheet]),
  );
  return standing({ ...before.scene, characters }, before.encounter);
}

/** A new fight's own line does not say who is in it, nor an undo's whose turn it is again. */
function moreAbout({ viewer, entry }: WriteOutcome, { scene, encounter }: ChatFight): ChatLinesView[] {
  const { events } = entry.body;
  if (eventOf(events, 'command-undone')) return [viewEncounter(viewer, scene, encounter, false)];
  if (!eventOf(events, 'encounter-created')) return [];
  const tell = (combatants: readonly Combatant[]): string =>
    [...new Set(combatants.map(({ side }) => side))]
      .map((side) => {
        const sheets = combatants.flatMap((one) =>
          one.side === side ? (scene.characters.get(one.id) ?? []) : [],
        );
        return shortList(sheets, MAX_NAMED, ({ name }) => inChat(name));
      })
      .join(' against ')
      .replace(/.$/s, '$&.');
  return [
    {
      text: tell(encounter.combatants),
      publicText: tell(encounter.combatants.filter(({ unseen }) => !unseen)),
    },
  ];
}

/**
 * The answer to a line that made an entry. It is made with the entry, so its moves are those that the entry leaves.
 * @param told the lines of each of its requests
 */
export function viewOutcome(
  outcome: WriteOutcome,
  told: readonly ChatLinesView[],
  before: ChatFight | undefined,
): ChatAnswerView {
  const { viewer, entry } = outcome;
  const after = fightAfter(outcome, before);
  const all = [...told, ...(after ? moreAbout(outcome, after) : [])];
  const joined = (field: keyof ChatLinesView): string =>
    all
      .map((lines) => lines[field])
      .filter(Boolean)
      .join('\n');
  return {
    text: joined('text'),
    publicText: joined('publicText'),
    ...viewMoves(after),
    logIndex: entry.index,
    rolls: namingEffects(() => rollViews(viewer, entry))(outcome),
  };
}
