/** Markup that is already safe. Any plain string that goes into an element is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

type Attributes = Readonly<Record<string, string | number | undefined>>;

export function svgElement(name: string, attributes: Attributes, ...children: (Markup | string)[]): Markup {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  });
  const inner = children.map((child) => (child instanceof Markup ? child.text : escaped(child))).join('');
  return new Markup(`<${name}${written.join('')}${inner ? `>${inner}</${name}>` : '/>'}`);
}

export const rounded = (length: number): number => Math.round(length * 10) / 10;

/** XML has no way to write most control characters or the two last code points, even escaped. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu, ' ')
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
