import { findListed } from '../../../../kernel/names';
import { gameOf } from '../../../../sheets/testing/table';
import { GEAR, GEAR_WITHOUT_PIPS } from '../characters-gear';
import { ADVENTURE_BOOK } from '../book-traits';
import { armsOf } from './arms';

const BOOKS = ['adventure', 'fantasy', 'space'];
const nativeTo = (book: string) => Object.values(gameOf(book).gear).filter(({ foreign }) => !foreign);
const namesIn = (book: string) => nativeTo(book).map(({ name }) => name);

describe.each(BOOKS)('%s', (book) => {
  const game = gameOf(book);

  it('keeps the names and numbers of the first edition', () => {
    expect(game.gear).toMatchObject(GEAR);
  });

  it('prices all that is its own, and nothing that is foreign', () => {
    const wrong = Object.values(game.gear).filter(
      ({ price, foreign = false }) => foreign !== (price === undefined),
    );
    expect(wrong).toEqual([]);
  });

  it('has a cash price for everything or for nothing', () => {
    expect(nativeTo(book).filter(({ cost }) => (cost !== undefined) !== (book === 'fantasy'))).toEqual([]);
  });

  it('has tools and new weapons for its own skills', () => {
    const added = Object.entries(game.gear).filter(([id]) => !(id in GEAR));
    const skills = added.flatMap(([, { skill, bonuses = {} }]) => [
      ...Object.keys(bonuses),
      ...(skill ? [skill] : []),
    ]);
    expect(skills.filter((id) => !(id in game.skills))).toEqual([]);
    expect(added.filter(([, { bonuses, tool }]) => bonuses && !tool)).toEqual([]);
  });

  it('counts the shots of every gun', () => {
    const guns = nativeTo(book).filter(
      ({ range, skill, thrown, blast }) => range && !skill && !thrown && !blast,
    );
    expect(guns).not.toEqual([]);
    expect(guns.filter(({ ammo }) => !ammo)).toEqual([]);
  });
});

it.each([
  ['fantasy', 'mace', 'blaster rifle'],
  ['space', 'fragmentation grenade', 'plate'],
  ['adventure', 'heavy revolver', 'laser pistol'],
])('%s lists the %s, and not the %s', (book, own, foreign) => {
  expect(namesIn(book)).toContain(own);
  expect(namesIn(book)).not.toContain(foreign);
});

it('counts the cost of fantasy gear in copper', () => {
  const costs = ['small knife', 'mace', 'plate mail'].map(
    (name) => findListed(gameOf('fantasy').gear, name).cost,
  );
  expect(costs).toEqual([8, 18 * 8, 40 * 64]);
});

it('has no numbers that no book offers', () => {
  const offered = BOOKS.flatMap(namesIn);
  expect(Object.keys(armsOf(ADVENTURE_BOOK)).filter((name) => !offered.includes(name))).toEqual([]);
});

it.each(['legend', 'single-die', 'miniatures'])('%s has the adventure list without pips or prices', (id) => {
  const { gear } = gameOf(id);
  expect(gear).toMatchObject(GEAR_WITHOUT_PIPS);
  expect(gear['two-handed-sword']).toEqual({ name: 'two-handed sword', damage: '+3D' });
  expect(gear.buckler).toBeUndefined();
  expect(JSON.stringify(gear)).not.toMatch(/"price"|"cost"|\+\d"/);
});
