import { type Chart, chartSvg } from './chart';
import { percent } from './percent';
import { rolled } from './testing/pools';
import { totalsOf } from './totals';

const plain = (dice: number) => totalsOf(rolled(dice, 0, { wildDie: 'none' }));

const chart = (changes: Partial<Chart> = {}) =>
  chartSvg({
    pools: [
      { name: '2D', totals: plain(2) },
      { name: '1D', totals: plain(1) },
    ],
    caption: 'Plain dice',
    lead: 0,
    difficulty: { value: 7, name: 'Tricky' },
    theme: 'auto',
    ...changes,
  });

describe('a chart', () => {
  it('says in words what it shows', () => {
    expect(chart()).toContain(
      'Against difficulty 7, 2D has a mean of 7.0, with a chance of 58.3% and 1D has a mean of 3.5, with a chance of 0%.',
    );
  });

  it('puts each marker where its curve crosses the difficulty', () => {
    const svg = chart();
    const x = /d="M([\d.]+) 84V342"/.exec(svg)?.[1];
    const y = (342 - (250 * 7) / 12).toFixed(1);

    expect(svg).toContain('>Tricky 7<');
    expect(svg).toContain(`L${x} ${y}L`);
    expect(svg).toContain(`d="M${x} ${y}m`);
  });

  it('counts only higher totals where meeting the difficulty is not enough', () => {
    expect(chart({ lead: 1 })).toContain('>41.7%<');
  });

  it('keeps names as text', () => {
    const svg = chart({ pools: [{ name: '<script>"&\u0001', totals: plain(1) }], caption: '</desc><a>' });

    expect(svg).toContain('&#60;script&#62;&#34;&#38; <');
    expect(svg).not.toMatch(/<script|<a>/);
  });

  it('follows the reader into the dark unless a theme is chosen', () => {
    expect(chart()).toContain('prefers-color-scheme:dark');
    expect(chart({ theme: 'dark' })).not.toMatch(/prefers-color-scheme|#ffffff/);
  });

  it.each([-1e9, 0, 1e9])('stays small against a difficulty of %d', (value) => {
    const svg = chart({ difficulty: { value } });

    expect(svg.length).toBeLessThan(20_000);
    expect(svg).not.toMatch(/NaN|Infinity/);
  });
});

it('never rounds a chance to the impossible or the certain', () => {
  expect([0, 1e-9, 0.4567, 1 - 1e-9, 1].map(percent)).toEqual([
    '0%',
    'under 0.1%',
    '45.7%',
    'over 99.9%',
    '100%',
  ]);
});
