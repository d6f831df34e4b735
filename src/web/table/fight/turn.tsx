import { useEffect, useState } from 'preact/hooks';
import { Entry } from '../feed/entry';
import { Dialog } from '../parts/dialog';
import { plain } from '../parts/text';
import { useTable } from '../state/context';
import type { ShownEncounter, Snapshot } from '../state/table';
import { MoveButton } from './moves';

/** A combatant with no player is the game master's. */
const isMine = ({ id, role }: Snapshot['me'], member: string | null): boolean =>
  member === id || (member === null && role === 'gm');

const isAsked = ({ me, encounter }: Snapshot): boolean =>
  Boolean(encounter?.pending?.options.length && isMine(me, encounter.pending.member));

/** Says whose turn it is, on every screen and in the title of the tab. */
export function Turn({ showFight }: { showFight: () => void }) {
  const snapshot = useTable();
  const { me, encounter } = snapshot;
  const active = encounter?.combatants.find(({ id }) => id === encounter.active);
  const isMyTurn = active !== undefined && isMine(me, active.member);
  const call = isAsked(snapshot) ? 'Your call' : isMyTurn ? 'Your turn' : undefined;

  useEffect(() => {
    document.title = [call && `● ${call}`, me.campaign.name, 'Wild Die'].filter(Boolean).join(' · ');
    // A browser refuses to vibrate before the first tap, and some cannot at all.
    if (call && 'vibrate' in navigator && navigator.userActivation.hasBeenActive)
      navigator.vibrate([120, 60, 120]);
  }, [call, me.campaign.name, encounter?.pending?.id]);

  return (
    <div role="status">
      {encounter?.status === 'running' && (
        <button type="button" class={isMyTurn ? 'turn mine' : 'turn'} onClick={showFight}>
          <span>Round {encounter.round}</span>
          <b>
            {active
              ? isMyTurn
                ? `Your turn: ${active.name}`
                : `${active.name}’s turn`
              : 'The game master acts'}
          </b>
        </button>
      )}
    </div>
  );
}

/** Shows the decision that the fight waits for. It opens over everything for whoever is asked. */
export function Prompt() {
  const snapshot = useTable();
  const { encounter, members, table } = snapshot;
  const [postponed, setPostponed] = useState<string>();
  const pending = encounter?.pending;
  if (!pending) return null;

  const question = `${encounter.id} ${pending.id}`;
  const [latest] = table.feed.entries.value;
  const asked = members.find(({ id }) => id === pending.member)?.name ?? 'the game master';
  return isAsked(snapshot) && postponed !== question ? (
    <Dialog key={question} title="Your call" isUrgent onClose={() => setPostponed(question)}>
      {latest && <Entry entry={latest} />}
      <p class="question">{plain(pending.text)}</p>
      <Answers encounter={encounter} />
    </Dialog>
  ) : (
    <div class="waiting" role="status">
      <p>
        <b>{isAsked(snapshot) ? 'Your call.' : `Waiting for ${asked}.`}</b> {plain(pending.text)}
        {!isAsked(snapshot) && snapshot.isGm && ' You may answer for them.'}
      </p>
      <Answers encounter={encounter} />
    </div>
  );
}

function Answers({ encounter }: { encounter: ShownEncounter }) {
  const answers = encounter.available.filter(({ command }) => command === 'respond');
  return (
    <div class="moves">
      {answers.map((move) => (
        <MoveButton key={move.id} encounter={encounter} move={move} />
      ))}
    </div>
  );
}
