import { useState } from 'preact/hooks';
import type { operations } from '../../../client';
import { ActionButton } from '../parts/controls';
import { percent, plain } from '../parts/text';
import { useLoaded, useTable } from '../state/context';
import { at } from '../state/pages';
import type { ShownEncounter, Move } from '../state/table';

type AttackQuery = operations['attackOdds']['parameters']['query'];

/** The combatant that a move is aimed at, if it is aimed at one. */
export const targetOf = ({ body }: Move): unknown => body.target;

interface MoveProps {
  encounter: ShownEncounter;
  move: Move;
  class?: string;
  /** In place of the move's own text. */
  label?: string;
}

export function MoveButton({ encounter, move, class: style, label }: MoveProps) {
  const { table } = useTable();
  const send = (): Promise<boolean> =>
    table.act((client) =>
      client.post('/v1/encounters/{id}/do', { params: at(encounter.id), body: { move: move.id } }),
    );
  return (
    <ActionButton class={style} onClick={send}>
      <span>{label ?? plain(move.text)}</span>
      {move.command === 'attack' && targetOf(move) !== undefined && (
        <Chance key={move.id} encounter={encounter} move={move} />
      )}
    </ActionButton>
  );
}

function Chance({ encounter, move }: MoveProps) {
  const { client } = useTable().table;
  const { value } = useLoaded(
    () =>
      client.get('/v1/encounters/{id}/odds', {
        params: { ...at(encounter.id), query: move.body as AttackQuery },
      }),
    [move.id],
  );
  if (typeof value?.hit !== 'number') return null;
  return (
    <span class="chance">
      {value.hidden && 'about '}
      {percent(value.hit)} to hit
    </span>
  );
}

/** These have a place of their own: in the prompt, the toolbar or the fight's heading. */
const PLACED = ['respond', 'undo', 'start', 'end', 'end-turn'];
const ALWAYS_SHOWN = 4;

export function MoveList({
  encounter,
  moves,
  more,
}: {
  encounter: ShownEncounter;
  moves: readonly Move[];
  more: string;
}) {
  const [isWhole, setWhole] = useState(false);
  const offered = moves.filter(({ command }) => !PLACED.includes(command));
  const isLong = offered.length > ALWAYS_SHOWN + 1;
  return (
    <div class="moves">
      {(isLong && !isWhole ? offered.slice(0, ALWAYS_SHOWN) : offered).map((move) => (
        <MoveButton key={move.text} encounter={encounter} move={move} />
      ))}
      {isLong && (
        <button type="button" class="quiet" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Fewer' : `${more} (${offered.length - ALWAYS_SHOWN})`}
        </button>
      )}
    </div>
  );
}
