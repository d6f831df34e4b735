import { inChat } from './chat';

it.each(['Kestrel', 'dodge the 2nd shot', "Zoë O'Hara (left), 3D+1", 'half-orc'])(
  'leaves %j as it is',
  (words) => {
    expect(inChat(words)).toBe(words);
  },
);

it.each([
  ['one\r\ntwo', 'one two'],
  ['**bold** [link](x) ||spoiler||', '\\*\\*bold\\*\\* \\[link\\](x) \\|\\|spoiler\\|\\|'],
  ['# heading', '\\# heading'],
  ['<b>', '‹b›'],
  ['@everyone', '@\u2060everyone'],
  ['\u202eevil', ' evil'],
])('makes %j harmless', (words, shown) => {
  expect(inChat(words)).toBe(shown);
});
