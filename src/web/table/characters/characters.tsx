import { AddFoes } from './add-foes';
import { DialogButton } from '../parts/dialog';
import { Health } from '../parts/health';
import { Switch } from '../parts/switch';
import { useDraft, useTable } from '../state/context';
import { Builder } from './builder';
import { Sheet } from './sheet';
import { TemplatePicker } from './templates';

const [LIST, NEW] = ['list', 'new'];

export function Characters() {
  const { characters, members, me, isGm } = useTable();
  const shown = useDraft('character', '');
  const show = (next: string): void => void (shown.value = next);
  const own = characters.find(({ owner }) => owner === me.id);
  // A player starts at their own sheet, or at making one.
  const wanted = shown.value || (me.role === 'player' ? (own?.id ?? NEW) : LIST);
  const character = characters.find(({ id }) => id === wanted);

  if (character || wanted === NEW)
    return (
      <>
        {(characters.length > 0 || isGm) && (
          <button type="button" class="quiet back" onClick={() => show(LIST)}>
            ‹ All characters
          </button>
        )}
        {character ? <Sheet key={character.id} character={character} /> : <NewCharacter onMade={show} />}
      </>
    );
  return (
    <section class="card stack">
      <div class="heading">
        <h2>Characters</h2>
        <div class="buttons">
          {isGm && <DialogButton label="Add foes" content={AddFoes} />}
          {me.role !== 'spectator' && (
            <button type="button" onClick={() => show(NEW)}>
              New character
            </button>
          )}
        </div>
      </div>
      {characters.length === 0 && <p class="soft">There are no sheets that you can read yet.</p>}
      <ul class="combatants">
        {characters
          .toSorted((a, b) => b.kind.localeCompare(a.kind))
          .map(({ id, name, owner, health, effects }) => (
            <li key={id} class="combatant">
              <button type="button" class="summary" onClick={() => show(id)}>
                <span class="name">
                  <b>{name}</b>
                  <small>{members.find((member) => member.id === owner)?.name ?? 'The game master’s'}</small>
                </span>
                <Health health={health} effects={effects} />
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}

function NewCharacter({ onMade }: { onMade: (id: string) => void }) {
  const { ruleset } = useTable();
  const hasTemplates = Object.values(ruleset.templates).some(({ kind }) => kind === 'pc');
  const way = useDraft('way', 'pick');
  return (
    <section class="card stack">
      <h2>Make your character</h2>
      {hasTemplates && (
        <Switch
          label="How"
          choices={[
            ['pick', 'Pick one'],
            ['build', 'Build your own'],
          ]}
          value={way.value}
          onChoose={(next) => (way.value = next)}
        />
      )}
      {hasTemplates && way.value === 'pick' ? (
        <TemplatePicker kind="pc" onMade={onMade} />
      ) : (
        <Builder onMade={onMade} />
      )}
    </section>
  );
}
