import { VerificationError } from '../../client';
import { Characters } from './characters/characters';
import { FeedPanel, LatestEntry } from './feed/feed';
import { Fight } from './fight/fight';
import { Prompt, Turn } from './fight/turn';
import { Toolbar } from './gm/toolbar';
import { openDialogs } from './parts/dialog';
import { People } from './people/people';
import { failureText, failure } from './state/actions';
import { useDraft, useTable, useTableState } from './state/context';
import { choose, forget, updateSeat } from './state/seats';

const TABS = { fight: 'Fight', characters: 'Characters', feed: 'Feed', people: 'People' } as const;
type Tab = keyof typeof TABS;

export function Layout() {
  const table = useTableState();
  if (table.isShutOut.value)
    return (
      <main class="entrance">
        <h1>{table.seat.campaignName}</h1>
        <p role="alert">Your key no longer works. It was replaced, or you or the campaign were removed.</p>
        <button type="button" class="primary" onClick={() => forget(table.seat)}>
          Forget this table
        </button>
      </main>
    );
  if (table.snapshot.value) return <Seated />;
  return (
    <main class="entrance">
      <h1>{table.seat.campaignName}</h1>
      <p role="status">{table.isOnline.value ? 'Setting the table…' : 'Waiting for the service…'}</p>
      <button type="button" onClick={() => choose(undefined)}>
        Other tables
      </button>
    </main>
  );
}

function Seated() {
  const { table, me, isGm, encounter, characters } = useTable();
  const isSpectator = me.role === 'spectator';
  const hasCharacter = characters.some(({ owner }) => owner === me.id);
  const first = isGm || isSpectator || (encounter && hasCharacter) ? 'fight' : 'characters';
  const chosen = useDraft<Tab>('tab', first);
  const tab = chosen.value;
  const show = (next: Tab) => () => void (chosen.value = next);

  return (
    <div class={`table on-${tab}${isSpectator ? ' shared-screen' : ''}`}>
      <header class="top">
        <div class="heading">
          <h1>{me.campaign.name}</h1>
          <span class="who">{me.name}</span>
        </div>
        <Turn showFight={show('fight')} />
        <p class="offline" role="status">
          {!table.isOnline.value && 'The connection is lost. Trying again…'}
        </p>
        <Prompt />
      </header>
      <nav aria-label="Sections">
        {Object.entries(TABS).map(([id, label]) => (
          <button
            type="button"
            key={id}
            class={`to-${id}`}
            aria-current={id === tab}
            onClick={show(id as Tab)}
          >
            {label}
          </button>
        ))}
      </nav>
      <main>
        <div class="panel stack">
          {isGm && tab !== 'people' && <Toolbar />}
          {(tab === 'fight' || tab === 'feed') && <Fight showPeople={show('people')} />}
          {tab === 'characters' && <Characters />}
          {tab === 'people' && <People />}
        </div>
        <FeedPanel />
      </main>
      <section class="latest" aria-label="Latest">
        {failure.value && openDialogs.value === 0 ? <Failure error={failure.value} /> : <LatestEntry />}
      </section>
    </div>
  );
}

function Failure({ error }: { error: Error }) {
  const { seat } = useTableState();
  const trustAgain = (): void => {
    updateSeat(seat, { checkpoint: undefined });
    location.reload();
  };
  return (
    <div class="note bad failure" role="alert">
      <p>{failureText(error)}</p>
      {error instanceof VerificationError && error.suspicion === 'log' && (
        <button type="button" onClick={trustAgain}>
          A backup was restored: accept it
        </button>
      )}
      <button type="button" onClick={() => (failure.value = undefined)}>
        Dismiss
      </button>
    </div>
  );
}
