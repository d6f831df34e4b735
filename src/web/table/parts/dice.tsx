import { h } from 'preact';
import type { Schemas } from '../../../client';
import { classOfDie, describeDie, shapesOf } from '../../die-shapes';

export function Dice({ dice }: { dice: readonly Schemas['Die'][] }) {
  return (
    <span class="dice" role="img" aria-label={dice.map(describeDie).join('; ')}>
      {dice.map((die, at) => (
        <svg key={at} class={classOfDie(die)} viewBox="0 0 100 100" aria-hidden="true">
          {shapesOf(die).map(({ tag, attributes, text }) => h(tag, attributes, text))}
        </svg>
      ))}
    </span>
  );
}
