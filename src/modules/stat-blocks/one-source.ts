import { invalid, type Refusal } from '../../rules/kernel/refusal';

interface Sources {
  readonly text?: string;
  readonly foundry?: unknown;
  readonly json?: object;
}

/** Text that has still to be recognized, or JSON with the field that it came in. */
type Source = { readonly pasted: string } | { readonly value: unknown; readonly pointer: string };

/** Picks the one source of an import. A string under `foundry` is the text of a file. */
export function oneSource({ text, foundry, json }: Sources): Source | Refusal {
  if ([text, foundry, json].filter((source) => source !== undefined).length !== 1)
    return invalid(
      'one-source',
      '/text',
      'Send exactly one of "text", "foundry" and "json", or a file as the body.',
    );
  if (json !== undefined) return { value: json, pointer: '/json' };
  const pasted = text ?? foundry;
  return typeof pasted === 'string' ? { pasted } : { value: foundry, pointer: '/foundry' };
}
