import { useState } from 'preact/hooks';
import type { Character, Schemas } from '../../../client';
import { ActionButton, ErrorNote } from '../parts/controls';
import { useLoaded, useTable } from '../state/context';
import { allPages, at } from '../state/pages';

type Raise = Schemas['AdvancementOption'];

export function Advancement({ character: { id, version, skills } }: { character: Character }) {
  const { table } = useTable();
  const [isOpen, setOpen] = useState(false);
  const { value, error } = useLoaded(
    () =>
      isOpen
        ? allPages(({ params }) =>
            table.client.get('/v1/characters/{id}/advancements/options', {
              params: { ...params, ...at(id) },
            }),
          )
        : undefined,
    [isOpen, version],
  );
  const buy = ({ trait, attribute, kind }: Raise): Promise<boolean> => {
    const body = { trait, attribute: kind === 'attribute' ? undefined : attribute };
    return table.act((client) => client.post('/v1/characters/{id}/advancements', { params: at(id), body }));
  };
  const isKnown = ({ trait }: Raise): number => Number(skills.some(({ name }) => name === trait));
  const affordable = value?.filter((raise) => raise.affordable).sort((a, b) => isKnown(b) - isKnown(a));
  const cheapest = value?.toSorted((a, b) => a.cost - b.cost)[0];

  return (
    <details class="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Advance</summary>
      <ErrorNote error={error} />
      {affordable?.length === 0 && (
        <p class="soft">
          Nothing can be raised now.{' '}
          {cheapest && (cheapest.blocked ?? `The cheapest raise costs ${cheapest.cost}.`)}
        </p>
      )}
      <ul class="lines">
        {affordable?.map((raise) => (
          <li key={`${raise.attribute} ${raise.trait}`}>
            <span class="name">
              {raise.trait}
              <small>
                {raise.from} to {raise.to}
              </small>
            </span>
            <ActionButton aria-label={`Raise for ${raise.cost}: ${raise.trait}`} onClick={() => buy(raise)}>
              Raise for {raise.cost}
            </ActionButton>
          </li>
        ))}
      </ul>
    </details>
  );
}
