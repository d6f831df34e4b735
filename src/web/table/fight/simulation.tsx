import { ErrorNote } from '../parts/controls';
import { capitalized, percent } from '../parts/text';
import { useLoaded, useTable } from '../state/context';

export function Simulation() {
  const { table, encounter } = useTable();
  const { value, error } = useLoaded(
    () => table.client.post('/v1/simulations', { body: { encounter: encounter?.id, timeLimit: 10 } }),
    [],
  );
  if (error) return <ErrorNote error={error} />;
  if (!value) return <p role="status">Playing the fight many times over…</p>;

  const { fights, sides, combatants, rounds, draws, unfinished } = value;
  const undecided = draws + unfinished;
  return (
    <div class="stack">
      <p role="status">
        From here, {fights} fights took {rounds.mean.toFixed(1)} rounds on average. Nothing was logged.
      </p>
      <Bars
        title="Who wins"
        bars={[
          ...sides.map(({ side, probability }) => [capitalized(side), probability] as const),
          ...(undecided > 0 ? [['Nobody', undecided / fights] as const] : []),
        ]}
      />
      <Bars
        title="Who ends up out of the fight"
        tone="bad"
        bars={combatants.map(({ name, out }) => [name, out])}
      />
    </div>
  );
}

interface BarsProps {
  title: string;
  bars: readonly (readonly [label: string, chance: number])[];
  tone?: 'good' | 'bad';
}

function Bars({ title, bars, tone = 'good' }: BarsProps) {
  return (
    <table class="bars">
      <caption>{title}</caption>
      <tbody>
        {bars.map(([label, chance], at) => (
          <tr key={at}>
            <th scope="row">{label}</th>
            <td>
              <span class={`bar ${tone}`} aria-hidden="true">
                <span style={{ width: `${100 * chance}%` }} />
              </span>
              <span>{percent(chance)}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
