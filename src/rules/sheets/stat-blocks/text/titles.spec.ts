import { gameOf, sheetOf } from '../../testing/table';
import { markdown, statBlock } from '../export/stat-block';
import { imported } from '../testing/importing';

const SIX = 'Agility 3D, Strength 3D, Mechanical 2D, Knowledge 2D, Perception 3D, Technical 2D.';
const read = (text: string) => imported('space', text.replaceAll('@', SIX));

it('takes the heading, and keeps the tagline under it as a note', () => {
  const { sheet, ratings, warnings } = read(`## Odile Varn
*Quartermaster, fond of long odds*
- **Agility 3D** — dodge 4D
- **Strength 2D+1**
- **Mechanical 3D**
- **Knowledge 3D**
- **Perception 3D+2** — bargain 5D
- **Technical 3D**`);
  expect(sheet).toMatchObject({ name: 'Odile Varn', notes: 'Quartermaster, fond of long odds' });
  expect(ratings).toMatchObject({ dodge: '4D', bargain: '5D' });
  expect(warnings).toEqual([]);
});

describe.each([
  ['alone', ''],
  ['after another', 'Ann\n@\nEquipment: rope\n\n'],
  ['right after another', 'Ann\n@\nMove: 9\n'],
])('%s, the name is found', (_, before) => {
  it.each([
    ['## Odile Varn\nQuartermaster\n@', 'Odile Varn'],
    ['## Odile Varn\n\n**Human Smuggler**\n\n@', 'Odile Varn'],
    ['## Odile Varn\n> "Never tell me"\n@', 'Odile Varn'],
    ['Odile Varn\n~~~~~~~~~~\n\n*Long odds.*\n\n| Potency: \\*\\*, Scale: 0\n| @', 'Odile Varn'],
    ['Odile Varn\n*Quartermaster*\n@', 'Odile Varn'],
    ['Odile Varn\nQuartermaster, fond of long odds\n@', 'Odile Varn'],
    ['Name: Odile Varn\nQuartermaster\n@', 'Odile Varn'],
    ['Odile Varn\nSpecies: Human\nMove: 12\nRank: Major\nScale: 0\n@', 'Odile Varn'],
    ['# Odile Varn\n## Looks and manner\nTall.\n## Attributes & Skills\n@', 'Odile Varn'],
    ['Unit 7: The Butcher\n@', 'Unit 7: The Butcher'],
    ['Boss: Karg\nSpecies: Orc\n@', 'Boss: Karg'],
    ['Guard: Night Shift: @', 'Guard: Night Shift'],
    ['## Boss: Karg\n@', 'Boss: Karg'],
    ['■ Wolf\n@', 'Wolf'],
    ['\uf06e Wolf: @', 'Wolf'],
    ['## ❖ Wolf ❖\n@', 'Wolf'],
    ['## NPCs\nGate Guard\n@', 'Gate Guard'],
    ['## Guards\nGate Guard\n@', 'Gate Guard'],
    ['## The Cantina\nSmoke hangs low. Nobody looks up.\n\nGate Guard\n@', 'Gate Guard'],
  ])('in %j', (text, name) => {
    expect(read(before + text).names).toEqual([...(before ? ['Ann'] : []), name]);
  });
});

it('takes a name in bold that leads a description', () => {
  expect(read('**Onahk.** A curious amphibian.\n@\n\n**Selli.** It grazes.\n@').names).toEqual([
    'Onahk',
    'Selli',
  ]);
});

it('gives the fields between a name and its attributes to that character', () => {
  expect(read('Ann\n@\nMove: 9\nBo\nMove: 12\nScale: 2\n@').sheets).toMatchObject([
    { name: 'Ann', stats: { move: 9 }, scale: 0, notes: '' },
    { name: 'Bo', stats: { move: 12 }, scale: 2, notes: '' },
  ]);
});

it('takes a heading over several characters for a section', () => {
  expect(read('## The Cantina\n**Wuher**\n@\n\n**Greedo**\n@').names).toEqual(['Wuher', 'Greedo']);
  expect(read('## Odile\n*Long odds*\n@\n\nHer Dog\n@').names).toEqual(['Odile', 'Her Dog']);
});

it.each([statBlock, markdown])('keeps an ornament that is part of a name through an export', (write) => {
  const game = gameOf('space');
  expect(imported(game, write(game, sheetOf(game, { name: '★ Star' }))).names).toEqual(['★ Star']);
});
