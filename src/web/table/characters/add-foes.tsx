import { useState } from 'preact/hooks';
import { TemplatePicker } from './templates';
import { ActionButton, ErrorNote } from '../parts/controls';
import type { Closable } from '../parts/dialog';
import { Switch } from '../parts/switch';
import { useDraft, useLoaded, useTable } from '../state/context';

export function AddFoes({ close }: Closable) {
  const { ruleset } = useTable();
  const hasTemplates = Object.values(ruleset.templates).some(({ kind }) => kind === 'npc');
  const [source, setSource] = useState(hasTemplates ? 'listed' : 'pasted');
  return (
    <div class="stack">
      {hasTemplates && (
        <Switch
          label="Source"
          choices={[
            ['listed', 'Ready-made'],
            ['pasted', 'Paste stat blocks'],
          ]}
          value={source}
          onChoose={setSource}
        />
      )}
      {source === 'listed' ? <TemplatePicker kind="npc" onMade={close} /> : <Paste close={close} />}
    </div>
  );
}

function Paste({ close }: Closable) {
  const { table } = useTable();
  const draft = useDraft('paste', '');
  const text = draft.value;
  const { value: read, error } = useLoaded(
    () =>
      text.trim() === ''
        ? undefined
        : table.client.post('/v1/characters/import', { body: { text, dryRun: true } }),
    [text],
    400,
  );
  const add = (): Promise<boolean> =>
    table.act(async (client) => {
      await client.post('/v1/characters/import', { body: { text } });
      draft.value = '';
      close();
    });
  return (
    <>
      <label class="field">
        Stat blocks, from a book, a page or a spreadsheet
        <textarea rows={7} value={text} onInput={(event) => (draft.value = event.currentTarget.value)} />
      </label>
      <ErrorNote error={error} />
      <div class="stack" role="status">
        {read && <p>Found: {read.characters.map(({ name }) => name).join(', ')}.</p>}
        {read && read.warnings.length > 0 && (
          <ul class="note unsure" aria-label="Warnings">
            {read.warnings.map(({ line, detail }, at) => (
              <li key={at}>
                {line !== null && <b>Line {line}: </b>}
                {detail}
              </li>
            ))}
          </ul>
        )}
      </div>
      {read && (
        <ActionButton class="primary" onClick={add}>
          Add {read.characters.length === 1 ? 'this foe' : `these ${read.characters.length}`}
        </ActionButton>
      )}
    </>
  );
}
