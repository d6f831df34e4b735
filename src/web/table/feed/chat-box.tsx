import { useState } from 'preact/hooks';
import { ActionButton } from '../parts/controls';
import { ChatLine } from '../parts/text';
import { useDraft, useLoaded, useTable } from '../state/context';

export function ChatBox() {
  const { table } = useTable();
  const draft = useDraft('line', '');
  const line = draft.value;
  const [answer, setAnswer] = useState<string>();
  const suggestions = useLoaded(
    () =>
      line === '' ? undefined : table.client.get('/v1/chat/suggestions', { params: { query: { line } } }),
    [line],
    250,
  );

  const send = (): Promise<boolean> =>
    table.act(async (client) => {
      const { text, logIndex } = await client.post('/v1/chat', { body: { line } });
      draft.value = '';
      // What made an entry shows in the feed.
      setAnswer(logIndex === null ? text : undefined);
    });

  return (
    <div class="chat">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void send();
        }}
      >
        <input
          aria-label="Chat line"
          placeholder="Type dice, or “help”"
          list="suggestions"
          autocomplete="off"
          autocapitalize="off"
          enterkeyhint="send"
          required
          value={line}
          onInput={(event) => (draft.value = event.currentTarget.value)}
        />
        <datalist id="suggestions">
          {suggestions.value?.items.map((one) => (
            <option key={one.line} value={one.line} />
          ))}
        </datalist>
        <ActionButton type="submit">Send</ActionButton>
      </form>
      <div role="status">
        {answer !== undefined && (
          <div class="note answer">
            <p>
              <ChatLine line={answer} />
            </p>
            <button type="button" class="quiet" aria-label="Dismiss" onClick={() => setAnswer(undefined)}>
              ✕
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
