import { type Markup, rounded, svgElement } from './svg';

export const THEMES = ['auto', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const LIGHT = {
  paper: '#ffffff',
  ink: '#1f2328',
  faint: '#59636e',
  grid: '#dde2e8',
  pool0: '#0b66c3',
  pool1: '#c24e00',
  pool2: '#0a7d57',
  pool3: '#a63d96',
  pool4: '#856a00',
  pool5: '#56606b',
};

const DARK: typeof LIGHT = {
  paper: '#161b22',
  ink: '#f0f3f6',
  faint: '#a7b1bc',
  grid: '#343c47',
  pool0: '#62b0ff',
  pool1: '#ff9a52',
  pool2: '#3fd6a0',
  pool3: '#eb94dd',
  pool4: '#e6d04f',
  pool5: '#c2cad3',
};

export type Color = keyof typeof LIGHT;

/** Each pool differs in dashes and marker as well as in color. A marker is a path around its own center. */
export const POOL_STYLES = [
  { color: 'pool0', dashes: undefined, marker: 'm-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0z' },
  { color: 'pool1', dashes: '9 5', marker: 'm-4.5-4.5h9v9h-9z' },
  { color: 'pool2', dashes: '2 4', marker: 'm0-6.5l6 11h-12z' },
  { color: 'pool3', dashes: '10 4 2 4', marker: 'm0-6.5l6.5 6.5l-6.5 6.5l-6.5-6.5z' },
  { color: 'pool4', dashes: '5 4', marker: 'm0 6.5l6-11h-12z' },
  { color: 'pool5', dashes: '16 4', marker: 'm-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z' },
] as const;
export type PoolStyle = (typeof POOL_STYLES)[number];

/** Colors go in attributes, which every viewer reads; a style sheet only swaps them where dark is preferred. */
export class Paint {
  constructor(private readonly theme: Theme) {}

  fill(color: Color): Record<string, string> {
    return { fill: this.palette[color], class: `fill-${color}` };
  }

  stroke(color: Color): Record<string, string> {
    return { fill: 'none', stroke: this.palette[color], class: `stroke-${color}` };
  }

  line({ color, dashes }: PoolStyle, path: string): Markup {
    const look = { 'stroke-width': 2.5, 'stroke-dasharray': dashes, 'stroke-linejoin': 'round' };
    return svgElement('path', { d: path, ...this.stroke(color), ...look });
  }

  marker({ color, marker }: PoolStyle, x: number, y: number): Markup {
    return svgElement('path', { d: `M${rounded(x)} ${rounded(y)}${marker}`, ...this.fill(color) });
  }

  styleSheet(): Markup[] {
    if (this.theme !== 'auto') return [];
    const rules = Object.entries(DARK).map(
      ([name, color]) => `.fill-${name}{fill:${color}}.stroke-${name}{stroke:${color}}`,
    );
    return [svgElement('style', {}, `@media (prefers-color-scheme:dark){${rules.join('')}}`)];
  }

  private get palette(): typeof LIGHT {
    return this.theme === 'dark' ? DARK : LIGHT;
  }
}
