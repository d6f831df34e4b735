import { useState } from 'preact/hooks';
import { Field } from '../parts/controls';
import { ConfirmButton } from '../parts/dialog';
import { useTable } from '../state/context';
import { at } from '../state/pages';
import { choose, forget } from '../state/seats';
import { Invitations } from './invitations';

const ROLE_NAMES = { gm: 'game master', player: 'player', spectator: 'spectator' };

export function People() {
  const { table, members, me, isGm } = useTable();
  return (
    <>
      {isGm && <Invitations />}
      <section class="card stack">
        <h2>At the table</h2>
        <ul class="lines">
          {members.map(({ id, name, role }) => (
            <li key={id}>
              <span class="name">
                {name}
                <small>{ROLE_NAMES[role]}</small>
              </span>
              {isGm && id !== me.id && (
                <ConfirmButton
                  label="Remove"
                  warning={`${name} will be shut out. Their characters stay with you.`}
                  onConfirm={() =>
                    table.act((client) => client.delete('/v1/members/{id}', { params: at(id) }))
                  }
                />
              )}
            </li>
          ))}
        </ul>
      </section>
      <Device />
    </>
  );
}

function Device() {
  const { seat } = useTable().table;
  const [showsKey, setShowsKey] = useState(false);
  return (
    <section class="card stack">
      <h2>This device</h2>
      <p class="soft">
        Your key is kept only in this browser. Save a copy to play on another device, or in case this one is
        cleared.
      </p>
      {showsKey && (
        <Field
          label="Your key"
          readOnly
          value={seat.key}
          onFocus={(event) => event.currentTarget.select()}
          hint="Whoever has it can act as you."
        />
      )}
      <div class="buttons">
        <button type="button" onClick={() => setShowsKey(!showsKey)}>
          {showsKey ? 'Hide my key' : 'Show my key'}
        </button>
        <button type="button" onClick={() => choose(undefined)}>
          Other tables
        </button>
        <ConfirmButton
          label="Forget this table"
          warning="This browser will forget your key. Without a copy of it, you cannot come back as yourself."
          onConfirm={() => forget(seat)}
        />
      </div>
    </section>
  );
}
