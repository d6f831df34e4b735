import type { Choices } from './controls';

interface SwitchProps {
  label: string;
  choices: Choices;
  value: string;
  onChoose: (value: string) => void;
}

/** A row of buttons, of which one is pressed. */
export function Switch({ label, choices, value, onChoose }: SwitchProps) {
  return (
    <div class="switch" role="group" aria-label={label}>
      {choices.map(([one, text]) => (
        <button type="button" key={one} aria-pressed={one === value} onClick={() => onChoose(one)}>
          {text}
        </button>
      ))}
    </div>
  );
}
