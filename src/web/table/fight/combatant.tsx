import { ActionButton } from '../parts/controls';
import { Health } from '../parts/health';
import { useTable } from '../state/context';
import { at } from '../state/pages';
import type { ShownCombatant, ShownEncounter } from '../state/table';
import { MoveList, targetOf } from './moves';

interface CombatantProps {
  encounter: ShownEncounter;
  combatant: ShownCombatant;
  isOpen: boolean;
  toggle: () => void;
}

/** A tap on a combatant lists the moves that are aimed at it, and a second tap makes one. */
export function CombatantCard({ encounter, combatant, isOpen, toggle }: CombatantProps) {
  const { isGm } = useTable();
  const { id, name, side, health, effects, unseen, weapon, aboard, vehicle, actionsLeft } = combatant;
  const moves = encounter.available.filter((move) => targetOf(move) === id);
  const isActive = id === encounter.active;
  const carrier = encounter.combatants.find((other) => other.id === aboard?.carrier);
  const details = [
    side,
    weapon,
    carrier && `${aboard?.station ?? ''} of ${carrier.name}`,
    vehicle?.speed,
    isActive && `actions left: ${actionsLeft}`,
  ];
  const summary = (
    <>
      <span class="name">
        <b>{name}</b>
        {unseen && <span class="chip">hidden from players</span>}
        <small>{details.filter(Boolean).join(' · ')}</small>
      </span>
      <Health health={health} effects={effects} />
      {moves.length > 0 && <span class="target">Target</span>}
    </>
  );
  const opens = isGm || moves.length > 0;
  return (
    <li class={`combatant${health?.canAct === false ? ' out' : ''}`} aria-current={isActive}>
      {opens ? (
        <button type="button" class="summary" aria-expanded={isOpen} onClick={toggle}>
          {summary}
        </button>
      ) : (
        <div class="summary">{summary}</div>
      )}
      {opens && isOpen && (
        <div class="stack">
          {moves.length > 0 && <MoveList encounter={encounter} moves={moves} more="More" />}
          {isGm && <GmButtons encounter={encounter} combatant={combatant} />}
        </div>
      )}
    </li>
  );
}

function GmButtons({
  encounter,
  combatant: { id, unseen },
}: Pick<CombatantProps, 'encounter' | 'combatant'>) {
  const { table } = useTable();
  const params = at(encounter.id);
  const reveal = (): Promise<boolean> =>
    table.act((client) =>
      client.post('/v1/encounters/{id}/adjust', {
        params,
        body: { combatant: id, unseen: false, reason: 'it comes into view' },
      }),
    );
  const remove = (): Promise<boolean> =>
    table.act((client) => client.post('/v1/encounters/{id}/leave', { params, body: { combatant: id } }));
  return (
    <div class="buttons">
      {unseen && (
        <ActionButton class="quiet" onClick={reveal}>
          Show to the players
        </ActionButton>
      )}
      <ActionButton class="quiet" onClick={remove}>
        Take out of the fight
      </ActionButton>
    </div>
  );
}
