import { tellWarnings } from './tell-warnings';
import { sortWarnings, warning } from './warning';

const told = (...warnings: Parameters<typeof tellWarnings>[0]) => tellWarnings(warnings).join(' ');
const prose = warning('skipped', 1, '"Chapter" was skipped.');

it('says nothing where there are no warnings', () => {
  expect(tellWarnings([])).toEqual([]);
});

it('counts the warnings, and tells the one that loses a number', () => {
  const lost = { ...warning('unreadable-value', 7, '"dodge 4" was left out.'), character: 'Ann' };
  expect(told(prose)).toBe('1 warning (line 1): "Chapter" was skipped.');
  expect(told(prose, lost, prose)).toBe('3 warnings. The worst (Ann, line 7): "dodge 4" was left out.');
  expect(told(warning('unknown-skill', 1, 'Added.'), warning('skipped', null, 'With its 3D.'))).toBe(
    '2 warnings. The worst: With its 3D.',
  );
});

it('does not count past those that are listed', () => {
  expect(told(...sortWarnings(Array(1200).fill(prose)))).toMatch(/^More than 1000 warnings\./);
});

it('keeps the source’s words from being markup in a chat', () => {
  expect(told({ ...warning('unread-text', 2, '"**@all**"'), character: '<b>' })).toBe(
    '1 warning (‹b›, line 2): "\\*\\*@\u2060all\\*\\*"',
  );
});
