import { render } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Entrance } from './entrance/entrance';
import { Layout } from './layout';
import { TableContext } from './state/context';
import { currentSeat, invitation, type SavedSeat } from './state/seats';
import { TableState } from './state/table';
import './styles/index.css';

function Seated({ seat }: { seat: SavedSeat }) {
  const table = useMemo(() => new TableState(seat), [seat.key]);
  useEffect(() => table.open(), [table]);
  return (
    <TableContext value={table}>
      <Layout />
    </TableContext>
  );
}

function App() {
  const seat = currentSeat.value;
  return seat && invitation.value === undefined ? <Seated key={seat.key} seat={seat} /> : <Entrance />;
}

render(<App />, document.body);
