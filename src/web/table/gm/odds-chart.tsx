import { useState } from 'preact/hooks';
import { DifficultySelect } from '../characters/roll-options';
import { Field, ErrorNote } from '../parts/controls';
import { percent } from '../parts/text';
import { useLoaded, useTable } from '../state/context';

export function OddsChart() {
  const { table, ruleset, characters } = useTable();
  // Ratings from the game itself are sure to be dice that it can roll.
  const { attributeMin, attributeMax } = ruleset.creation;
  const ratings = characters.flatMap(({ attributes }) => attributes.map(({ rating }) => rating));
  const [typed, setTyped] = useState(
    [...new Set([...ratings, attributeMax, attributeMin])].slice(0, 3).sort().join(', '),
  );
  const [level, setLevel] = useState('');

  async function draw() {
    const dice = typed.split(',').flatMap((one) => one.trim() || []);
    const difficulty = level || undefined;
    const [svg, ...odds] = await Promise.all([
      table.client.get('/v1/odds/chart.svg', { params: { query: { dice, difficulty } }, parseAs: 'text' }),
      ...dice.map((one) => table.client.get('/v1/odds', { params: { query: { dice: one, difficulty } } })),
    ]);
    const words = odds.map(({ probability, mean }, at) => {
      const chance =
        probability === null ? `averages ${mean.toFixed(1)}` : `succeeds ${percent(probability)} of the time`;
      return `${dice[at] ?? ''} ${chance}.`;
    });
    return { source: `data:image/svg+xml,${encodeURIComponent(svg)}`, words: words.join(' ') };
  }
  const { value: chart, error } = useLoaded(
    () => (typed.trim() === '' ? undefined : draw()),
    [typed, level],
    300,
  );

  return (
    <div class="stack">
      <div class="pair">
        <Field
          label="Dice, with commas between"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <DifficultySelect value={level} onChoose={setLevel} />
      </div>
      <ErrorNote error={error} />
      {chart && (
        <figure>
          <img src={chart.source} alt="A chart of the chance to reach each total" />
          <figcaption aria-live="polite">{chart.words}</figcaption>
        </figure>
      )}
    </div>
  );
}
