import type { ComponentChild } from 'preact';

/** Undoes the escapes of a chat line, which is Markdown. The page only ever shows it as text. */
export const plain = (line: string): string => line.replace(/\\([^\w\s]|_)/g, '$1');

/** Shows a chat line, with what it sets in backticks as code. */
export function ChatLine({ line }: { line: string }): ComponentChild {
  return line
    .split(/(?<!\\)`((?:\\.|[^`\\])+)`/)
    .map((piece, at) => (at % 2 === 1 ? <code>{plain(piece)}</code> : plain(piece)));
}

export const capitalized = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());

export const pluralOf = ({ name, plural }: { name: string; plural?: string }): string => plural ?? `${name}s`;

/** Never rounds a chance up to a certainty, or down to none. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  return chance < 1 && chance >= 0.995 ? '>99%' : `${Math.round(chance * 100)}%`;
}
