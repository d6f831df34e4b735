import type { ButtonHTMLAttributes, ComponentChildren, InputHTMLAttributes, TargetedEvent } from 'preact';
import { useId } from 'preact/hooks';
import { failureText, isBusy } from '../state/actions';

type ActionProps = Omit<ButtonHTMLAttributes, 'onClick'> & { onClick?: () => unknown };

/** A button that sends something. While an action is under way it keeps the focus, which a disabled one would lose. */
export function ActionButton(props: ActionProps) {
  return <button type="button" aria-disabled={isBusy.value} {...props} />;
}

type FieldProps = { label: string; hint?: string } & InputHTMLAttributes;

export function Field({ label, hint, ...input }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input id={id} autocomplete="off" aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export type Choices = readonly (readonly [value: string, label: string])[];

interface SelectProps {
  label: string;
  choices: Choices;
  name?: string;
  /** Without it, the browser keeps the choice. */
  value?: string;
  onChoose?: (value: string) => unknown;
}

export function Select({ label, choices, name, value, onChoose }: SelectProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} name={name} value={value} onChange={(event) => onChoose?.(event.currentTarget.value)}>
        {choices.map(([one, text]) => (
          <option key={one} value={one}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckboxProps {
  children: ComponentChildren;
  name?: string;
  value?: string;
  checked?: boolean;
  defaultChecked?: boolean;
  'aria-label'?: string;
  onChange?: (event: TargetedEvent<HTMLInputElement>) => unknown;
}

export function Checkbox({ children, ...input }: CheckboxProps) {
  return (
    <label class="check">
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}

/** What a form holds, by the names of its fields. */
export class FormValues {
  constructor(private readonly data: FormData) {}

  /** An empty field counts as left out. */
  text(name: string): string | undefined {
    const [value = ''] = this.all(name);
    return value.trim() === '' ? undefined : value.trim();
  }

  number(name: string): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : Number(text);
  }

  has(name: string): boolean {
    return this.data.has(name);
  }

  all(name: string): string[] {
    return this.data.getAll(name).filter((value) => typeof value === 'string');
  }
}

interface FormProps {
  /** The label of its button. */
  submit: string;
  onSubmit: (values: FormValues) => unknown;
  children?: ComponentChildren;
}

export function Form({ submit, onSubmit, children }: FormProps) {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormValues(new FormData(event.currentTarget)));
      }}
    >
      {children}
      <ActionButton type="submit" class="primary">
        {submit}
      </ActionButton>
    </form>
  );
}

export function ErrorNote({ error }: { error: Error | undefined }) {
  return (
    error && (
      <p class="note bad" role="alert">
        {failureText(error)}
      </p>
    )
  );
}

/** Lists a table of the ruleset by its names, in its own order. */
export function choicesOf(
  things: Readonly<Record<string, { readonly name: string; readonly order?: number }>> = {},
): Choices {
  return Object.entries(things)
    .sort(([, a], [, b]) => (a.order ?? 0) - (b.order ?? 0) || a.name.localeCompare(b.name))
    .map(([id, { name }]) => [id, name]);
}
