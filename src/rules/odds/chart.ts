import { listed } from '../kernel/chat';
import { type Color, Paint, POOL_STYLES, type Theme } from './chart-style';
import { atLeast, type Distribution, meanOf, upperTails } from './distribution';
import { percent } from './percent';
import { type Markup, rounded, svgElement } from './svg';

export const MAX_POOLS = POOL_STYLES.length;

export interface Chart {
  /** One to `MAX_POOLS` of them. */
  readonly pools: readonly { readonly name: string; readonly totals: Distribution }[];
  /** The rules they are rolled under. */
  readonly caption: string;
  /** How far above a difficulty a total must be: 0 where meeting it is enough, else 1. */
  readonly lead: number;
  readonly difficulty?: { readonly value: number; readonly name?: string };
  readonly theme: Theme;
}

const WIDTH = 720;
const PLOT = { left: 68, right: 692, top: 92, bottom: 342 };
const LEGEND = { top: 416, row: 24, mean: 500 };
/** The axis covers the difficulties at which some pool's chance is this far from both 0 and 1. */
const VISIBLE = 0.002;

/** The chance of success against every difficulty, as a picture with its own background. */
export function chartSvg(chart: Chart): string {
  const paint = new Paint(chart.theme);
  const height = LEGEND.top + chart.pools.length * LEGEND.row + 18;
  const axis = axisFor(chart);
  const title = 'Chance of success by difficulty';
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${WIDTH} ${height}`,
    width: WIDTH,
    height,
    role: 'img',
    'aria-labelledby': 'odds-title',
    'aria-describedby': 'odds-description',
    'font-family': 'system-ui, Segoe UI, Helvetica, Arial, sans-serif',
    'font-size': 14,
  };
  const svg = svgElement(
    'svg',
    frame,
    svgElement('title', { id: 'odds-title' }, title),
    svgElement('desc', { id: 'odds-description' }, describe(chart)),
    ...paint.styleSheet(),
    svgElement('rect', { width: WIDTH, height, rx: 10, ...paint.fill('paper') }),
    svgElement('text', { x: 24, y: 34, 'font-size': 19, 'font-weight': 600, ...paint.fill('ink') }, title),
    words(paint, 'faint', 24, 55, cut(chart.caption, 84)),
    ...grid(axis, paint),
    ...difficultyMark(chart, axis, paint),
    ...curves(chart, axis, paint),
    ...legend(chart, paint),
  );
  return `${svg.text}\n`;
}

interface Axis {
  readonly from: number;
  readonly to: number;
  readonly tick: number;
}

const xOf = ({ from, to }: Axis, difficulty: number): number =>
  PLOT.left + ((difficulty - from) / (to - from)) * (PLOT.right - PLOT.left);
const yOf = (chance: number): number => PLOT.bottom - chance * (PLOT.bottom - PLOT.top);

function axisFor({ pools, lead, difficulty }: Chart): Axis {
  const ends = pools.flatMap(({ totals }) => {
    const tails = upperTails(totals);
    const first = tails.findLastIndex((tail) => tail > 1 - VISIBLE);
    const last = tails.findLastIndex((tail) => tail > VISIBLE) + 1;
    return [first, last].map((at) => totals.lowest + at - lead);
  });
  if (difficulty) ends.push(difficulty.value);
  const [low, high] = [Math.max(Math.min(...ends), Math.min(0, difficulty?.value ?? 0)), Math.max(...ends)];
  const rough = Math.max(1, (high - low) / (high < 1000 ? 14 : 7));
  const power = 10 ** Math.floor(Math.log10(rough));
  const tick = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const from = Math.floor(low / tick) * tick;
  return { from, to: Math.max(from + tick, Math.ceil(high / tick) * tick), tick };
}

function grid(axis: Axis, paint: Paint): Markup[] {
  const { left, right, top, bottom } = PLOT;
  const rule = (d: string): Markup => svgElement('path', { d, ...paint.stroke('grid') });
  const marks = [0, 25, 50, 75, 100].flatMap((share) => [
    rule(`M${left} ${yOf(share / 100)}H${right}`),
    words(paint, 'faint', left - 10, yOf(share / 100) + 5, `${share}%`, 'end'),
  ]);
  for (let difficulty = axis.from; difficulty <= axis.to; difficulty += axis.tick) {
    const x = rounded(xOf(axis, difficulty));
    marks.push(
      rule(`M${x} ${top}V${bottom + 5}`),
      words(paint, 'faint', x, bottom + 22, `${difficulty}`, 'middle'),
    );
  }
  return [...marks, words(paint, 'ink', (left + right) / 2, bottom + 44, 'Difficulty', 'middle')];
}

function difficultyMark({ difficulty }: Chart, axis: Axis, paint: Paint): Markup[] {
  if (!difficulty) return [];
  const x = rounded(xOf(axis, difficulty.value));
  const anchor = x < 160 ? 'start' : x > WIDTH - 160 ? 'end' : 'middle';
  const name = `${cut(difficulty.name ?? 'Difficulty', 24)} ${difficulty.value}`;
  return [
    svgElement('path', {
      d: `M${x} ${PLOT.top - 8}V${PLOT.bottom}`,
      'stroke-width': 1.5,
      ...paint.stroke('ink'),
    }),
    words(paint, 'ink', x, PLOT.top - 14, name, anchor),
  ];
}

function curves({ pools, lead, difficulty }: Chart, axis: Axis, paint: Paint): Markup[] {
  const stride = Math.ceil((axis.to - axis.from) / 400);
  return POOL_STYLES.flatMap((style, at) => {
    const totals = pools[at]?.totals;
    if (!totals) return [];
    const tails = upperTails(totals);
    const yAt = (value: number): number => yOf(tails[Math.max(0, value + lead - totals.lowest)] ?? 0);
    const points: string[] = [];
    for (let value = axis.from; value <= axis.to; value += stride)
      points.push(`${rounded(xOf(axis, value))} ${rounded(yAt(value))}`);
    const line = paint.line(style, `M${points.join('L')}`);
    return difficulty
      ? [line, paint.marker(style, xOf(axis, difficulty.value), yAt(difficulty.value))]
      : [line];
  });
}

function legend({ pools, lead, difficulty }: Chart, paint: Paint): Markup[] {
  const { left, right } = PLOT;
  const meanAt = difficulty ? LEGEND.mean : right;
  const heads = [words(paint, 'faint', meanAt, LEGEND.top - 4, 'Mean', 'end')];
  if (difficulty)
    heads.push(words(paint, 'faint', right, LEGEND.top - 4, `Against ${difficulty.value}`, 'end'));
  const rows = POOL_STYLES.flatMap((style, at) => {
    const pool = pools[at];
    if (!pool) return [];
    const y = LEGEND.top + (at + 1) * LEGEND.row - 4;
    const row = [
      paint.line(style, `M${left} ${y - 5}h52`),
      words(paint, 'ink', left + 64, y, cut(pool.name, 32)),
      words(paint, 'ink', meanAt, y, meanOf(pool.totals).toFixed(1), 'end'),
    ];
    if (!difficulty) return row;
    const chance = percent(atLeast(pool.totals, difficulty.value + lead));
    return [...row, paint.marker(style, left + 26, y - 5), words(paint, 'ink', right, y, chance, 'end')];
  });
  return [...heads, ...rows];
}

/** What the picture says, for someone who cannot see it. */
function describe({ pools, caption, lead, difficulty }: Chart): string {
  const facts = pools.map(({ name, totals }) => {
    const mean = `${name} has a mean of ${meanOf(totals).toFixed(1)}`;
    if (!difficulty) return mean;
    return `${mean}, with a chance of ${percent(atLeast(totals, difficulty.value + lead))}`;
  });
  const against = difficulty ? `Against difficulty ${difficulty.value}, ` : '';
  return `${caption}. ${against}${listed(facts, 'and')}.`;
}

function words(paint: Paint, color: Color, x: number, y: number, text: string, anchor?: string): Markup {
  return svgElement('text', { x, y, 'text-anchor': anchor, ...paint.fill(color) }, text);
}

/** Shortens text to about `room` Latin letters. Capitals and East Asian scripts take more room. */
function cut(text: string, room: number): string {
  let kept = '';
  let left = room;
  for (const letter of text) {
    left -= letter >= '\u1100' ? 1.8 : /[\p{Lu}mw@%]/u.test(letter) ? 1.4 : 1;
    if (left < 0) return `${kept}…`;
    kept += letter;
  }
  return kept;
}
