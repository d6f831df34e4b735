import { invalid, type Refusal } from '../../kernel/refusal';

/** A JSON value, and where in the request it is. */
export interface Placed {
  readonly value: unknown;
  readonly line: number | null;
  readonly pointer: string;
}

/** Comments count, so that the refusal is about them and not about a missing stat block. */
const LOOKS_LIKE_JSON = /^(?:\/\/[^\n]*\n\s*){0,9}(?:\[\s*)?\{\s*["/]/;

export const fieldOf = (value: unknown, field: string): unknown =>
  typeof value === 'object' && value !== null ? (value as Record<string, unknown>)[field] : undefined;

/** Places each item of a list, or a value that is no list. */
export const placedValues = (value: unknown, pointer: string): Placed[] =>
  Array.isArray(value)
    ? value.map((one: unknown, index) => ({ value: one, line: null, pointer: `${pointer}/${index}` }))
    : [{ value, line: null, pointer }];

/** The one JSON value of a text, or the current lines of a compendium. Undefined if it is not meant as JSON. */
export function pastedJson(text: string): { value: unknown } | { lines: Placed[] } | Refusal | undefined {
  // A fence's lines are emptied, not removed, so that the others keep their numbers.
  const json = text.trimEnd().replace(/^(\s*)```\w{0,10}|```$/g, '$1');
  const whole = /^\s*[[{/]/.test(json) ? parsed(json) : { fault: '' };
  if ('value' in whole) return whole;
  if (!LOOKS_LIKE_JSON.test(json.trimStart())) return undefined;

  const lines: Placed[] = [];
  for (const [index, typed] of json.split(/\r\r?\n|[\r\n]/).entries()) {
    if (typed.trim() === '') continue;
    const line = parsed(typed);
    if ('value' in line) lines.push({ ...line, line: index + 1, pointer: '/text' });
    else {
      const [where, { fault }] = lines.length > 0 ? [`Line ${index + 1}`, line] : ['The text', whole];
      return invalid(
        'invalid-json',
        '/text',
        `${where} begins as JSON, but is not valid JSON or is cut short: ${fault}.`,
      );
    }
  }
  return { lines: current(lines) };
}

function parsed(text: string): { value: unknown } | { fault: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { fault: (error as Error).message.toWellFormed() };
  }
}

/** A compendium is only ever appended to: a later line with the same id replaces or deletes an earlier one. */
function current(lines: readonly Placed[]): Placed[] {
  const byId = new Map<unknown, Placed>();
  for (const line of lines) {
    const id = fieldOf(line.value, '_id') ?? line;
    if (fieldOf(line.value, '$$deleted') === true) byId.delete(id);
    else byId.set(id, line);
  }
  return [...byId.values()];
}
