import { gameOf } from '../../testing/table';
import { weaponInHand, weaponTrait } from '../../weapons';
import { actor, attributes, item } from '../testing/actors';
import { imported, refused } from '../testing/importing';

const ITEMS = [
  item('skill', 'Firearms', { attribute: 'agi', base: 3, mod: 1 }),
  item('specialization', 'Rivet Guns', { attribute: 'agi', skill: 'Firearms', base: 7 }),
  item('weapon', 'Old Faithful', {
    subtype: 'Ranged',
    stats: { attribute: 'AGI', skill: 'Firearms', specialization: 'Rivet Guns' },
    range: { short: '5', medium: 10, long: '20' },
    damage: { type: 'e', score: '10', muscle: false },
  }),
  item('weapon', 'Wrench', { subtype: 'Melee', damage: { score: 4, str: true } }),
  item('armor', 'Apron', { pr: 4, er: null, equipped: { value: false } }),
];

describe('a Foundry actor', () => {
  it('counts in pips: base and mod, on top of the attribute', () => {
    const { ratings, warnings } = imported('space', actor({}, ITEMS));
    expect(ratings).toMatchObject({
      Agility: '2D+1',
      Strength: '3D+2',
      firearms: '3D+2',
      'firearms: Rivet Guns': '4D+2',
    });
    expect(warnings).toEqual([]);
  });

  it('has advanced skills that stand alone', () => {
    const advanced = item('skill', 'Surgery', { attribute: 'tec', base: 3, isAdvancedSkill: true });
    expect(imported('space', actor({}, [advanced])).ratings.Surgery).toBe('1D');
  });

  it('brings weapons and armor', () => {
    const { sheet } = imported('space', actor({}, ITEMS));
    expect(sheet.gear).toMatchObject([
      {
        weapon: {
          damage: 10,
          addsStrength: false,
          melee: false,
          energy: true,
          range: { short: 5, medium: 10, long: 20 },
        },
      },
      { weapon: { damage: 4, addsStrength: true, melee: true } },
      { place: 'stowed', armor: { value: 4, energy: 0 } },
    ]);
    expect(weaponTrait(gameOf('space'), sheet, weaponInHand(sheet)!, 'ranged').name).toBe(
      'firearms: Rivet Guns',
    );
  });

  it('is the same in the older form', () => {
    const newer = actor({ move: { value: 8 } }, ITEMS);
    expect(imported('space', newer.replaceAll('"system"', '"data"'))).toEqual(imported('space', newer));
  });

  it.each([
    ['character', 0, 'healthy'],
    ['character', '1', 'stunned'],
    ['character', 3, 'severely-wounded'],
    ['character', 5, 'mortally-wounded'],
    ['character', 6, 'dead'],
    ['npc', 1, 'wounded'],
    ['npc', 3, 'incapacitated'],
    ['npc', 4, 'mortally-wounded'],
    ['npc', 5, 'dead'],
    ['npc', 6, 'dead'],
    ['creature', 2, 'severely-wounded'],
    ['creature', 5, 'dead'],
  ])('of the type %s with wounds of %j is %s', (type, value, wound) => {
    expect(imported('space', actor({ wounds: { value } }, [], { type })).sheet.health.wound).toBe(wound);
  });

  it('has its credits as cash', () => {
    expect(imported('space', actor({ credits: { value: '350' } })).sheet.cash).toBe(350);
  });

  it.each([
    [{ credits: { value: -20 } }, 'Credits -20'],
    [{ stuns: { value: 2 } }, 'Stuns 2'],
    [{ wounds: { value: 0, body_points: { max: 30, current: 21 } } }, 'Body Points 21/30'],
    [{ dodge: { mod: 3 } }, 'dodge.mod 3'],
  ])('keeps %j in the notes, with a warning', (system, words) => {
    const { sheet, warnings } = imported('space', actor(system));
    expect(sheet.notes).toBe(words);
    expect(warnings).toMatchObject([{ detail: expect.stringContaining(words) }]);
  });

  it('has its Body Points where the campaign counts them', () => {
    const game = gameOf('space', { injury: { kind: 'body-points' } });
    const { sheet } = imported(game, actor({ wounds: { value: 0, body_points: { max: 30, current: 21 } } }));
    expect(sheet).toMatchObject({ stats: { hitPoints: 30 }, health: { hitPointsLost: 9 } });
  });

  it('has no points that the file does not give', () => {
    expect(imported('space', actor({ fatepoints: { value: 2 } })).sheet.points).toMatchObject({
      character: 0,
      fate: 2,
    });
  });

  it('keeps in the notes what has no field', () => {
    const { sheet, warnings } = imported(
      'space',
      actor({ description: { content: '<p>Tall &amp; <b>slow</b></p>' } }, [
        item('manifestation', 'Hunch', {}),
      ]),
    );
    expect(sheet.notes).toBe('manifestation: Hunch\nDescription: Tall & slow');
    expect(warnings).toMatchObject([{ code: 'unread-text', character: 'Hauler' }]);
  });

  it('is refused for a number that is none, by its place', () => {
    expect(refused('space', actor({}, [item('skill', 'Dodge', { base: 'lots' })]))?.faults).toMatchObject([
      { pointer: '/text/items/0/system/base' },
    ]);
  });

  it('is refused for a list where an object belongs', () => {
    expect(refused('space', actor({ move: [10] }))?.faults).toMatchObject([{ pointer: '/text/system/move' }]);
  });

  it('may come in a Markdown fence', () => {
    expect(imported('space', `\`\`\`json\n${actor()}\n\`\`\`\n`).names).toEqual(['Hauler']);
  });

  it('is refused as JSON if a comment comes first', () => {
    expect(refused('space', `// mine\n${actor()}`)?.code).toBe('invalid-json');
  });

  it('says when an attribute has no number', () => {
    const { warnings } = imported('space', actor({ attributes: { ...attributes, kno: { base: null } } }));
    expect(warnings).toMatchObject([{ code: 'missing-attribute' }]);
  });

  it('is refused with more items and effects than one import takes', () => {
    expect(refused('space', actor({}, [], { effects: Array(30_001).fill({}) }))?.code).toBe(
      'import-too-large',
    );
  });

  it('is refused by another game', () => {
    expect(refused('fantasy', actor())).toMatchObject({
      code: 'wrong-ruleset',
      detail: expect.stringContaining('"space"'),
    });
  });
});

describe('a compendium', () => {
  const line = (_id: string, name: string, type = 'npc') => actor({}, [], { _id, name, type });

  it('gives the last version of each actor that is a character', () => {
    const lines = [
      line('a', 'Old'),
      line('b', 'Gone'),
      line('c', 'Barge', 'starship'),
      '',
      line('a', 'New'),
      '{"$$deleted":true,"_id":"b"}',
    ];
    const { names, warnings } = imported('space', lines.join('\r\n'));
    expect(names).toEqual(['New']);
    expect(warnings).toMatchObject([{ code: 'skipped', line: 3 }]);
  });

  it('is refused at a line that is cut short', () => {
    expect(refused('space', `${line('a', 'Ann')}\n${line('b', 'Bo').slice(0, 50)}`)?.detail).toContain(
      'Line 2',
    );
  });
});
