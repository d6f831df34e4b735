import { BUILT_IN_RULESETS } from '../../../rulesets';
import { fundsOf } from '../../money/funds';
import type { NewSheet } from '../../sheet';
import { gameOf, rated, sheetOf } from '../../testing/table';
import { imported, refused } from '../testing/importing';
import { characterFile } from './character-file';
import { markdown, statBlock } from './stat-block';

const FORMATS = [statBlock, markdown, (game, sheet) => JSON.stringify(characterFile(game, sheet))];

const kept = ({ options, powers, gear, scale, species, points }: NewSheet) => ({
  options,
  powers,
  gear,
  scale,
  species,
  points,
});

function expectRoundTrip(game, sheet) {
  for (const write of FORMATS) expect(kept(imported(game, write(game, sheet)).sheet)).toEqual(kept(sheet));
}

it.each(
  BUILT_IN_RULESETS.flatMap((game) => Object.keys(game.templates).map((id) => [game.id, id, game] as const)),
)('every format keeps the options, powers and gear of the %s %s', (_, template, game) => {
  expectRoundTrip(game, sheetOf(game, { name: 'Odo', template }));
});

it('writes an option’s detail, rank and traits, and what an item changes', () => {
  const game = gameOf('mini-six', {
    options: { knack: { name: 'Knack', kind: 'perk', price: 1, choose: { of: 'skill', count: 2 } } },
  });
  const sheet = sheetOf(game, {
    name: 'Odo',
    options: [
      { name: 'Knack', rank: 2, traits: ['stealth', 'pick locks'] },
      { name: 'Enemies', detail: 'the Duke (and his aunt); Move: 3' },
    ],
    gear: [
      {
        name: 'swivel gun',
        damage: '4D',
        melee: false,
        scale: -2,
        modifiers: [
          { on: 'attack', add: '+1D+1', range: ['medium', 'long'], traits: ['rifle', 'BFG'] },
          { on: 'move', times: 0.5 },
          { on: 'defense', add: '+1', passive: true },
          { on: 'armor', add: '-2', against: 'energy' },
          { on: 'initiative', atLeast: '3D+1' },
          { on: 'damage', diceOf: 'pick locks' },
        ],
      },
    ],
  });

  expect(statBlock(game, sheet)).toContain('Options: Knack (R2, stealth, pick locks); Enemies');
  expect(statBlock(game, sheet)).toContain(
    'scale -2; modifier +1D+1 on attack at medium/long with rifle/BFG',
  );
  expectRoundTrip(game, sheet);
});

it('keeps the Funds that are rolled, whatever a player has written there', () => {
  const game = gameOf('space');
  const { fundsRating, ...boasting } = sheetOf(game, { name: 'Odo', funds: '9D' });
  const modest = { ...sheetOf(game, { name: 'Odo', funds: '5D' }), funds: 'a few coins' };
  for (const sheet of [boasting, modest])
    for (const write of FORMATS) {
      const again = imported(game, write(game, sheet)).sheet;
      expect(fundsOf(game, again)).toEqual(fundsOf(game, sheet));
      expect(again.notes).toBe(`Funds were written as ${sheet.funds}.`);
    }
});

it('keeps in the notes what the game lacks of a list', () => {
  const text =
    'Odo: Might 2D, Agility 2D, Wit 2D, Charm 2D.\nOptions: Lucky; Winged\nPowers Known: Light, Fly';
  const { sheet, warnings } = imported('mini-six', text);

  expect(sheet).toMatchObject({ options: [{ id: 'lucky' }], powers: ['light', 'fly'], notes: 'Winged' });
  expect(warnings).toMatchObject([{ code: 'unread-text', line: 2 }]);
});

describe('the game that a stat block fits', () => {
  it('is Mini Six for its four attributes', () => {
    const game = gameOf('mini-six');
    const attributes = rated({ Might: '3D', Agility: '3D', Wit: '3D', Charm: '3D' });

    expect(refused('fantasy', statBlock(game, sheetOf(game, { name: 'Odo', attributes })))).toMatchObject({
      code: 'wrong-ruleset',
      detail: expect.stringContaining('fits the ruleset "mini-six", not'),
    });
  });

  it('is not Mini Six for a skill of charm', () => {
    const game = gameOf('fantasy', { attributes: { physique: { name: 'Might' } } });

    expect(imported(game, 'Odo: Agility 3D, Might 2D, charm 4D').ratings).toMatchObject({ charm: '4D' });
  });

  it('is never the blank one for a single word', () => {
    expect(refused('classic', 'Odo: Prowess 3D')?.code).toBe('no-characters');
  });
});
