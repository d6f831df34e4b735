/**
 * The longest line, in characters. A line is held whole, and this is nearly the longest string that V8 allows. It is
 * far more than today's entries need, because 1.0.0 did not bound them.
 */
export const MAX_LINE = 500_000_000;

export type TextPieces = AsyncIterable<string> | Iterable<string>;

/** A JSON value of a file, or the start of some text that is not JSON. Reading stops after such a fault. */
export type JsonItem =
  | { readonly value: unknown }
  | { readonly fault: 'unfinished' | 'damaged' | 'too-long'; readonly text: string };

/** One indented value may run over this many lines. */
const MAX_HELD_LINES = 200_000;

const TOO_LONG = Symbol('too long');

/** Leaves out blank lines, and the fence around a file that was pasted into a chat. */
const withContent = (lines: readonly string[]): string[] =>
  lines.map((line) => line.trim()).filter((line) => !/^(```\w*)?$/.test(line));

/** Splits text into lines. A JSON string cannot hold a raw line end, so any kind is safe to split on. */
async function* linesOf(pieces: TextPieces): AsyncGenerator<readonly (string | typeof TOO_LONG)[]> {
  let rest = '';
  for await (const piece of pieces) {
    const lines = (piece.includes('\r') ? piece.replaceAll('\r', '\n') : piece).split('\n');
    if (rest.length + (lines[0]?.length ?? 0) > MAX_LINE) {
      yield [TOO_LONG];
      return;
    }
    lines[0] = rest + (lines[0] ?? '');
    rest = lines.pop() ?? '';
    yield withContent(lines);
  }
  // DOS tools end a file with Ctrl-Z.
  yield withContent([rest.replace('\x1a', '')]);
}

/** Counts how many more brackets a line opens than closes. Returns NaN if the line ends inside a string. */
function opens(line: string): number {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < line.length; at++) {
    const character = line[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return inString ? NaN : depth;
}

function parsed(text: string): JsonItem | undefined {
  try {
    return { value: JSON.parse(text) as unknown };
  } catch {
    return undefined;
  }
}

/** Reads the JSON values of a file: one on each line or, if the first is indented, each over several lines. */
export async function* readJson(pieces: TextPieces): AsyncGenerator<JsonItem> {
  let indented: boolean | undefined;
  let held = '';
  let heldLines = 0;
  let depth = 0;
  for await (const lines of linesOf(pieces)) {
    for (const line of lines) {
      if (line === TOO_LONG || held.length + line.length > MAX_LINE || heldLines > MAX_HELD_LINES) {
        yield { fault: 'too-long', text: held };
        return;
      }
      // The held text is damaged and not cut short, since the file goes on after it.
      if (held && (!indented || Number.isNaN(depth))) {
        yield { fault: 'damaged', text: held };
        return;
      }
      const whole = held ? undefined : parsed(line);
      indented ??= !whole;
      if (whole) {
        yield whole;
        continue;
      }
      held += line;
      heldLines++;
      depth += opens(line);
      if (depth <= 0) {
        const joined = parsed(held);
        yield joined ?? { fault: 'damaged', text: held };
        if (!joined) return;
        [held, heldLines] = ['', 0];
      }
    }
  }
  if (held) yield { fault: 'unfinished', text: held };
}
