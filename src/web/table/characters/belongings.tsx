import type { Character } from '../../../client';
import { ActionButton, Checkbox, Form, Select } from '../parts/controls';
import { ConfirmButton } from '../parts/dialog';
import { useFightOf, useTable } from '../state/context';
import { at } from '../state/pages';

export function Belongings({ character, isCommanded }: { character: Character; isCommanded: boolean }) {
  const { table, characters } = useTable();
  const fightOf = useFightOf();
  const { id, gear, powers, options, effects, notes, advantages, disadvantages, specialAbilities } =
    character;
  const params = at(id);
  // In a fight, changing gear and casting are moves.
  const isFree = isCommanded && fightOf(id) === undefined;
  const words = [
    ...new Set([...options.map(({ name }) => name), ...advantages, ...disadvantages, ...specialAbilities]),
  ];
  if (gear.length + powers.length + effects.length + words.length + notes.length === 0) return null;

  const equip = (item: string, equipped: boolean): Promise<boolean> =>
    table.act((client) =>
      client.post('/v1/characters/{id}/equip', { params, body: { gear: item, equipped } }),
    );
  const endEffect = (effect: string): Promise<boolean> =>
    table.act((client) =>
      client.delete('/v1/characters/{id}/effects/{effect}', { params: { path: { id, effect } } }),
    );
  const cast = (power?: string, target?: string): Promise<boolean> =>
    table.act((client) =>
      client.post('/v1/characters/{id}/cast', { params, body: { power: power ?? '', target } }),
    );

  return (
    <section class="card stack">
      <h2>Gear and abilities</h2>
      <ul class="lines">
        {gear.map((item) => (
          <li key={item.id}>
            <span class="name">
              {item.name}
              <small>
                {[item.damage && `damage ${item.damage}`, item.armor && `armor ${item.armor}`]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </span>
            {isFree && !item.natural && (
              <ActionButton
                class="quiet"
                aria-label={`${item.equipped ? 'Put away' : 'Equip'} ${item.name}`}
                onClick={() => equip(item.id, !item.equipped)}
              >
                {item.equipped ? 'Put away' : 'Equip'}
              </ActionButton>
            )}
          </li>
        ))}
        {effects.map((effect) => (
          <li key={effect.id}>
            <span class="name">
              {effect.name}
              <small>an effect</small>
            </span>
            {isCommanded && (
              <ActionButton
                class="quiet"
                aria-label={`End ${effect.name}`}
                onClick={() => endEffect(effect.id)}
              >
                End
              </ActionButton>
            )}
          </li>
        ))}
        {[...words, ...(isFree ? [] : powers.map(({ name }) => name))].map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      {isFree && powers.length > 0 && (
        <Form submit="Use the power" onSubmit={(values) => cast(values.text('power'), values.text('target'))}>
          <div class="pair">
            <Select label="Power" name="power" choices={powers.map(({ name }) => [name, name])} />
            <Select
              label="On"
              name="target"
              choices={[['', 'Nobody else'], ...characters.map((one) => [one.id, one.name] as const)]}
            />
          </div>
        </Form>
      )}
      {notes !== '' && <p class="notes">{notes}</p>}
    </section>
  );
}

/** Lets the game master say who plays a character, and who may read its sheet. */
export function SheetSettings({ character: { id, name, owner, open } }: { character: Character }) {
  const { table, members } = useTable();
  const params = at(id);
  const edit = (body: { owner?: string | null; open?: boolean }): Promise<boolean> =>
    table.act((client) => client.patch('/v1/characters/{id}', { params, body }));
  const players = members
    .filter(({ role }) => role !== 'spectator')
    .map((one) => [one.id, one.name] as const);
  return (
    <section class="card stack">
      <h2>For the game master</h2>
      <Select
        label="Played by"
        choices={[['', 'Nobody'], ...players]}
        value={owner ?? ''}
        onChoose={(member) => edit({ owner: member || null })}
      />
      <Checkbox checked={open} onChange={(event) => edit({ open: event.currentTarget.checked })}>
        Everyone may read this sheet
      </Checkbox>
      <div class="buttons">
        <ConfirmButton
          label="Delete this character"
          warning={`${name} will be gone for good. Their rolls stay in the log.`}
          onConfirm={() => table.act((client) => client.delete('/v1/characters/{id}', { params }))}
        />
      </div>
    </section>
  );
}
