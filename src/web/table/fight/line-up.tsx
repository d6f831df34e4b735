import type { Schemas } from '../../../client';
import { AddFoes } from '../characters/add-foes';
import { Checkbox, type FormValues, Field, Form } from '../parts/controls';
import { type Closable, DialogButton } from '../parts/dialog';
import { useLoaded, useTable } from '../state/context';
import { allPages, at } from '../state/pages';

type Entrant = Schemas['EntrantInput'];

export function NewFight() {
  const { table, characters } = useTable();
  const create = (values: FormValues): Promise<boolean> =>
    table.act((client) =>
      client.post('/v1/encounters', {
        body: { name: values.text('name'), combatants: entrantsIn(values) },
      }),
    );
  return (
    <section class="card stack">
      <div class="heading">
        <h2>Set up a fight</h2>
        <DialogButton label="Add foes" content={AddFoes} />
      </div>
      {characters.length === 0 ? (
        <p class="soft">There is nobody to fight yet. Add foes, and let the players make their characters.</p>
      ) : (
        <Form submit="Line them up" onSubmit={create}>
          <Candidates />
          <Field label="Name of the fight" name="name" maxLength={100} placeholder="Optional" />
        </Form>
      )}
    </section>
  );
}

export function Reinforcements({ close }: Closable) {
  const { table, encounter } = useTable();
  const join = (values: FormValues): Promise<boolean> =>
    table.act(async (client) => {
      for (const body of entrantsIn(values))
        await client.post('/v1/encounters/{id}/join', { params: at(encounter?.id ?? ''), body });
      close();
    });
  return (
    <div class="stack">
      <div class="buttons">
        <DialogButton label="Add foes" content={AddFoes} />
      </div>
      <Form submit="Bring them in" onSubmit={join}>
        <Candidates />
      </Form>
    </div>
  );
}

function entrantsIn(values: FormValues): Entrant[] {
  const chosen = (['character', 'vehicle'] as const).flatMap((kind) =>
    values.all(kind).map((id) => ({
      [kind]: id,
      count: values.number(`count ${id}`),
      unseen: values.has(`unseen ${id}`) || undefined,
    })),
  );
  if (chosen.length === 0) throw new Error('Tick at least one name.');
  return chosen;
}

/** Lists those who are not in the fight. A new fight has the player characters ticked. */
function Candidates() {
  const { table, characters, encounter, ruleset } = useTable();
  const vehicles = useLoaded(
    () => ruleset.vehicles && allPages((init) => table.client.get('/v1/vehicles', init)),
    [ruleset],
  );
  const candidates = [
    ...characters.toSorted((a, b) => b.kind.localeCompare(a.kind)),
    ...(vehicles.value ?? []).map(({ id, name }) => ({ id, name, kind: 'vehicle' as const })),
  ].filter(({ id }) => !encounter?.combatants.some((combatant) => combatant.id === id));
  if (candidates.length === 0) return <p class="soft">Everyone is in the fight already.</p>;
  return (
    <ul class="candidates">
      {candidates.map(({ id, name, kind }) => (
        <li key={id}>
          <Checkbox
            name={kind === 'vehicle' ? kind : 'character'}
            value={id}
            defaultChecked={kind === 'pc' && !encounter}
          >
            {name}
          </Checkbox>
          {kind === 'npc' && (
            <span class="numbers">
              <input
                type="number"
                name={`count ${id}`}
                aria-label={`How many of ${name}`}
                min={1}
                defaultValue="1"
              />
              <Checkbox name={`unseen ${id}`} aria-label={`${name} is hidden`}>
                hidden
              </Checkbox>
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
