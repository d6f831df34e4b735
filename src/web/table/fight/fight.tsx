import { useState } from 'preact/hooks';
import { Simulation } from './simulation';
import { Checkbox, Form } from '../parts/controls';
import { type Closable, DialogButton } from '../parts/dialog';
import { Health } from '../parts/health';
import { useTable } from '../state/context';
import { at } from '../state/pages';
import type { ShownEncounter } from '../state/table';
import { CombatantCard } from './combatant';
import { NewFight, Reinforcements } from './line-up';
import { MoveButton, MoveList, targetOf } from './moves';

export function Fight({ showPeople }: { showPeople: () => void }) {
  const { encounter, isGm, members } = useTable();
  if (encounter) return <Running encounter={encounter} />;
  if (!isGm) return <NoFight />;
  return (
    <>
      {members.length === 1 && (
        <section class="card heading">
          <p>Nobody else is here yet.</p>
          <button type="button" class="primary" onClick={showPeople}>
            Invite people
          </button>
        </section>
      )}
      <NewFight />
    </>
  );
}

function NoFight() {
  const party = useTable().characters.filter(({ kind }) => kind === 'pc');
  return (
    <section class="card stack">
      <h2>All is quiet</h2>
      <p class="soft">When the game master starts a fight, it shows here.</p>
      <ul class="combatants">
        {party.map(({ id, name, health, effects }) => (
          <li key={id} class="combatant">
            <div class="summary">
              <b class="name">{name}</b>
              <Health health={health} effects={effects} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Running({ encounter }: { encounter: ShownEncounter }) {
  const { isGm } = useTable();
  const { name, status, combatants, order, available, sidesStanding, round, active } = encounter;
  // A card that was opened closes with the turn.
  const turn = `${round} ${active}`;
  const [opened, setOpened] = useState<string>();
  const place = (id: string): number => (order.includes(id) ? order.indexOf(id) : order.length);
  const next = available.filter(({ command }) => command === 'start' || command === 'end-turn');
  const hasTargets = available.some((move) => targetOf(move) !== undefined);

  return (
    <section class="card stack fight">
      <div class="heading">
        <h2>{name}</h2>
        <div class="buttons">
          {next.map((move) => (
            <MoveButton key={move.text} encounter={encounter} move={move} class="primary" />
          ))}
        </div>
      </div>
      {status === 'preparing' && <p class="soft">The fight has not started.</p>}
      {status === 'running' && sidesStanding.length === 1 && isGm && (
        <p class="note">Only one side is still standing: {sidesStanding[0]}.</p>
      )}
      {hasTargets && <p class="soft">Choose a target to see your attacks and their chances.</p>}
      <ol class="combatants">
        {combatants
          .toSorted((a, b) => place(a.id) - place(b.id))
          .map((combatant) => {
            const card = `${turn} ${combatant.id}`;
            return (
              <CombatantCard
                key={combatant.id}
                encounter={encounter}
                combatant={combatant}
                isOpen={opened === card}
                toggle={() => setOpened(opened === card ? undefined : card)}
              />
            );
          })}
      </ol>
      <MoveList
        encounter={encounter}
        moves={available.filter((move) => !combatants.some(({ id }) => id === targetOf(move)))}
        more="More moves"
      />
      {isGm && (
        <div class="buttons ruled">
          <DialogButton label="Bring in more" content={Reinforcements} />
          <DialogButton label="Simulate" content={Simulation} />
          <DialogButton label="End the fight" content={Ending} />
        </div>
      )}
    </section>
  );
}

function Ending({ close }: Closable) {
  const { table, encounter } = useTable();
  const end = (removeCopies: boolean): Promise<boolean> =>
    table.act((client) =>
      client
        .post('/v1/encounters/{id}/end', { params: at(encounter?.id ?? ''), body: { removeCopies } })
        .then(close),
    );
  return (
    <Form submit="End it" onSubmit={(values) => end(values.has('tidy'))}>
      <p>Wounds stay, and the clock moves on by the rounds that were fought.</p>
      <Checkbox name="tidy" defaultChecked>
        Delete the numbered copies of foes
      </Checkbox>
    </Form>
  );
}
