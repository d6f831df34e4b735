import { useState } from 'preact/hooks';
import { ActionButton } from '../parts/controls';
import { runAction } from '../state/actions';
import { useTable } from '../state/context';
import { ChatBox } from './chat-box';
import { Entry } from './entry';

export function FeedPanel() {
  const { feed } = useTable().table;
  return (
    <section class="feed" aria-label="Feed">
      <ChatBox />
      {/* The list scrolls by itself on a wide screen, so the keyboard must be able to reach it. */}
      <div class="entries" tabIndex={0} role="group" aria-label="What has happened, newest first">
        <ol>
          {feed.entries.value.map((entry) => (
            <li key={entry.index}>
              <Entry entry={entry} />
            </li>
          ))}
        </ol>
        {feed.hasEarlier && (
          <ActionButton class="quiet" onClick={() => runAction(() => feed.loadEarlier())}>
            Show earlier
          </ActionButton>
        )}
      </div>
    </section>
  );
}

/** Shows a phone what has just happened while its feed is out of sight, and tells a screen reader on any device. */
export function LatestEntry() {
  const { feed } = useTable().table;
  const [entry] = feed.entries.value;
  const [seen, setSeen] = useState(feed.lastIndex);
  const isNews = entry !== undefined && entry.index > seen;
  return (
    <div class={isNews ? 'news' : undefined}>
      <div role="status">{isNews && <Entry entry={entry} />}</div>
      {isNews && (
        <button type="button" class="quiet" aria-label="Dismiss" onClick={() => setSeen(entry.index)}>
          ✕
        </button>
      )}
    </div>
  );
}
