import fc from 'fast-check';
import { BUILT_IN_RULESETS } from '../../../rulesets';
import type { NewSheet } from '../../sheet';
import { gameOf, rated, sheetOf } from '../../testing/table';
import { characterOf } from '../testing/characters';
import { imported, refused } from '../testing/importing';
import { characterFile } from './character-file';
import { markdown, statBlock } from './stat-block';

const RENAMED = gameOf('classic', {
  attributes: { physique: { name: 'Might' } },
  skills: { dodge: { name: 'duck' } },
  points: { grit: { name: 'grit', plural: 'grit', effect: 'none' } },
  injury: { kind: 'body-points' },
});
const GAMES = [
  ...BUILT_IN_RULESETS.map((game) => [game.id, game] as const),
  ['house rules', RENAMED] as const,
];
const RUNS = { seed: 8, numRuns: 60 };

const bare = ({ id, version, logIndex, ...sheet }: NewSheet & { version?: number; logIndex?: number }) =>
  sheet;
const byId = (a, b) => a.id.localeCompare(b.id);
/** A stat block lists each skill under its attribute, so it does not keep the order they were learned in. */
const sorted = (sheet: NewSheet) => ({
  ...bare(sheet),
  skills: sheet.skills.toSorted(byId),
  specializations: sheet.specializations.toSorted(byId),
});

describe.each(GAMES)('under %s, export and then import gives the same sheet', (_, game) => {
  const sheets = characterOf(game).map((description) => sheetOf(game, description));

  it.each([
    ['as a stat block', statBlock],
    ['as Markdown', markdown],
  ])('%s', (_, write) => {
    fc.assert(
      fc.property(sheets, (sheet) => {
        expect(imported(game, write(game, sheet)).sheets.map(sorted)).toEqual([sorted(sheet)]);
      }),
      RUNS,
    );
  });

  it('as JSON, which also keeps what a stat block has no words for', () => {
    fc.assert(
      fc.property(sheets, fc.boolean(), (plain, freeform) => {
        const health = { ...plain.health, conditions: [{ name: 'held', roundsLeft: 2 }], deathRolls: 1 };
        const capped = Object.keys(plain.attributes).slice(0, 1);
        const sheet = { ...plain, freeform, health, capped, open: true, externalId: 'x', inHand: null };
        const again = imported(game, JSON.stringify(characterFile(game, sheet)));
        expect(again.sheets.map(bare)).toEqual([bare(sheet)]);
        expect(again.warnings).toEqual([]);
      }),
      RUNS,
    );
  });
});

describe('a JSON export in another campaign', () => {
  const sheet = sheetOf(RENAMED, {
    name: 'Odo',
    attributes: rated({ Might: '4D', Reflexes: '2D+1' }),
    skills: rated({ duck: '5D' }),
    stats: { hitPoints: 30 },
    health: { hitPoints: 14 },
  });
  const file = JSON.stringify(characterFile(RENAMED, sheet));

  it('finds the traits under the names they have there', () => {
    expect(imported('classic', file).ratings).toMatchObject({ Physique: '4D', dodge: '5D' });
  });

  it('finds the trait whose dice a modifier adds', () => {
    const modifiers = [{ on: 'damage', diceOf: 'Might' }] as const;
    const armed = sheetOf(RENAMED, {
      name: 'Odo',
      gear: [{ name: 'belt', modifiers }],
      effects: [{ name: 'Rage', modifiers }],
    });
    const renamed = { modifiers: [{ diceOf: 'physique' }] };
    expect(imported('classic', JSON.stringify(characterFile(RENAMED, armed))).sheet).toMatchObject({
      gear: [renamed],
      effects: [renamed],
    });
  });

  it('turns lost Body Points into a wound level, and says so', () => {
    const { sheet, warnings } = imported('classic', file);
    expect(sheet.health.wound).toBe('wounded');
    expect(warnings).toMatchObject([{ code: 'skipped', character: 'Odo' }]);
  });

  it('is refused by another game, which says where it fits', () => {
    expect(refused('space', file)).toMatchObject({
      code: 'wrong-ruleset',
      detail: expect.stringContaining('"classic"'),
    });
  });

  it('is refused if a later version wrote it', () => {
    expect(refused('classic', file.replace('characters/1', 'characters/2'))?.code).toBe('invalid-export');
  });
});
