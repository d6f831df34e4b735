import type { Schemas } from '../../../client';
import { useTable } from '../state/context';

interface HealthProps {
  health: Schemas['Health'] | null;
  effects?: readonly { readonly name: string }[] | null;
}

export function Health({ health, effects }: HealthProps) {
  const { ruleset } = useTable();
  if (!health) return null;
  const { wound, hitPoints, maxHitPoints, conditions, canAct } = health;
  const level = Object.entries(ruleset.injury.levels).find(([id]) => id === wound)?.[1];
  const isHurt = level ? level.order > 0 : wound !== 'undamaged';
  const marks = new Set([...conditions, ...(effects ?? [])].map(({ name }) => name));
  marks.delete(wound);
  return (
    <span class="health">
      <span class={`chip ${canAct ? (isHurt ? 'unsure' : 'good') : 'bad'}`}>{level?.name ?? wound}</span>
      {hitPoints !== null && maxHitPoints !== null && (
        <span class="hit-points">
          <span class="bar" aria-hidden="true">
            <span style={{ width: `${(100 * Math.max(0, hitPoints)) / maxHitPoints}%` }} />
          </span>
          {hitPoints} of {maxHitPoints}
        </span>
      )}
      {[...marks].map((name) => (
        <span class="chip" key={name}>
          {name}
        </span>
      ))}
    </span>
  );
}
