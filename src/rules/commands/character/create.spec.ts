import { BUILT_IN_RULESETS } from '../../rulesets';
import { describeGear, describeSheet } from '../../sheets/creation/describe';
import { naturalWeapons } from '../../sheets/options/held';
import { reviewed, SIX } from '../../sheets/testing/creation';
import { accepted, ANA, gameOf, rated, sheetOf, Table } from '../../sheets/testing/table';
import { createCharacter, review } from './create';

describe('gear', () => {
  it.each([
    ['classic', 'dagger +1D; club +1D+1; short sword +1D+2; spear +2D; long sword +2D+2; battle axe +3D'],
    ['classic', 'long bow +2D+2 10/100/250; light crossbow 4D 10/100/200'],
    ['classic', 'pistol 3D+2 8/16/24; shotgun 6D 20/40/60; assault rifle 6D 45/85/170'],
    ['space', 'laser pistol 4D 25/75/175; blaster pistol 5D 20/50/150; blaster rifle 7D 25/150/300'],
    ['fantasy', 'soft leather +2; hard leather +1D+1; chain mail +2D; plate +3D; bulletproof vest +3D'],
    ['quick', 'knife +1D 0/10/30; longsword +2D 0/0/5; handgun 6D 20/50/80; rifle 8D 25/50/100'],
    [
      'dnd6',
      'dagger +1D; sword +2D; greataxe +3D; javelin +1D 5/15/30; bow +2D 10/30/90; crossbow 4D 15/45/120',
    ],
    ['dnd6', 'light armor 3; medium armor 6; heavy armor 9'],
    ['d4', 'dagger d4; sling d4; sword d6; bow d6; greataxe d8; longbow d8; maul d10; arbalest d10'],
    ['d4', 'light armor 1; medium armor 2; heavy armor 3; shield 1'],
  ])('%s lists %s', (name, row) => {
    const game = gameOf(name);
    const sheet = sheetOf(game, {
      name: 'A',
      gear: row.split('; ').map((item) => ({ name: /^[a-z ]+(?= )/.exec(item)[0].toUpperCase() })),
    });
    const told = sheet.gear.map((item) => {
      const { damage, armor, range } = describeGear(game, sheet, item);
      return [item.name, damage ?? armor, range && Object.values(range).join('/')].filter(Boolean).join(' ');
    });
    expect(told.join('; ')).toBe(row);
  });

  it('is equipped unless it says otherwise, and the first equipped weapon starts in hand', () => {
    const gear = [
      { name: 'plate' },
      { name: 'spear', equipped: false },
      { name: 'dagger' },
      { name: 'dagger' },
    ];
    expect(reviewed('classic', SIX, { gear }).sheet).toMatchObject({
      inHand: 'dagger',
      gear: [{ place: 'equipped' }, { place: 'stowed' }, { id: 'dagger' }, { id: 'dagger-2' }],
    });
  });

  it('may be described in full, or change one number of a listed item', () => {
    const range = { short: 1, medium: 2, long: 3 };
    const gear = [
      { name: 'dart', damage: '+1', range, thrown: true, skill: 'Throwing' },
      { name: 'pistol', damage: '4D' },
    ];
    expect(reviewed('classic', SIX, { gear }).sheet.gear.map(({ weapon }) => weapon)).toEqual([
      { damage: 1, addsStrength: true, melee: false, range, thrown: true, skill: 'throwing' },
      { damage: 12, addsStrength: false, melee: false, range: { short: 8, medium: 16, long: 24 }, ammo: 16 },
    ]);
  });

  it('notes a bare name that is not on the list', () => {
    expect(reviewed('classic', SIX, { gear: [{ name: 'pistle' }] }).notes).toContain(
      '"pistle" is not on the list of gear, so it has no damage or armor.',
    );
  });
});

describe('templates', () => {
  const all = BUILT_IN_RULESETS.flatMap((game) =>
    Object.keys(game.templates).map((id) => [game.id, id, game] as const),
  );

  it.each(BUILT_IN_RULESETS.filter(({ id }) => id !== 'blank').map((game) => [game.id, game] as const))(
    '%s has both heroes and foes',
    (_, game) => {
      expect(new Set(Object.values(game.templates).map(({ kind }) => kind))).toEqual(new Set(['pc', 'npc']));
    },
  );

  it.each(all)(
    '%s %s is a legal character with a weapon at hand and nothing left out',
    (_, template, game) => {
      const { faults, sheet } = accepted(review(game, { name: 'A', template }, { id: 'a', owner: null }));
      expect(faults).toEqual([]);
      expect(sheet.inHand ?? naturalWeapons(game, sheet)[0]).toBeDefined();
      expect(sheet.skills).toHaveLength(Object.keys(game.templates[template].skills ?? {}).length);
      expect(sheet.gear.filter(({ id, weapon, armor }) => !(weapon ?? armor ?? game.gear[id]))).toEqual([]);
      expect(sheetOf(game, describeSheet(game, sheet))).toEqual({ ...sheet, version: 1, logIndex: 0 });
    },
  );

  it('is revised by the rest of the request, its skills rising with their attribute', () => {
    const sheet = sheetOf(gameOf('classic'), {
      name: 'Boss',
      template: 'Thug',
      attributes: rated({ Reflexes: '4D' }),
    });
    expect(sheet).toMatchObject({ kind: 'npc', attributes: { reflexes: 12, physique: 9 } });
    expect(sheet.skills.find(({ id }) => id === 'brawling').rating).toBe(15);
  });
});

describe('who may create what', () => {
  const table = new Table(gameOf('classic'));
  const mara = { id: 'mara', name: 'Mara', attributes: rated(SIX) };

  it.each([
    { freeform: true },
    { kind: 'npc' },
    { owner: 'Ben' },
    { owner: null },
    { points: { fate: 9 } },
    { scale: 9 },
  ])('keeps %j for the game master', (fields) => {
    expect(table.refusal(createCharacter, { ...mara, ...fields }, ANA)?.code).toBe('gm-only');
    expect(table.refusal(createCharacter, { ...mara, ...fields })).toBeUndefined();
  });

  it('makes a player’s character theirs, and tells the table only its name', () => {
    const played = new Table(table.game).play(
      createCharacter,
      { id: 'a', name: 'Rex', template: 'thug' },
      [],
      ANA,
    );
    expect(played).toMatchObject({
      events: [{ sheet: { owner: 'ana', kind: 'pc' } }],
      visibility: 'private',
      summary: 'Rex joins the campaign.',
    });
  });

  it('does not tell the table even the name of the game master’s own', () => {
    const { summary } = new Table(table.game).play(createCharacter, {
      id: 'a',
      name: 'Rex',
      template: 'thug',
    });
    expect(summary).not.toContain('Rex');
  });

  it('keeps a freeform template for the game master', () => {
    const dragon = { name: 'Dragon', kind: 'npc', freeform: true, attributes: { physique: '12D' } };
    const lair = new Table(gameOf('classic', { templates: { dragon } }));
    const command = { id: 'a', name: 'Old Ember', template: 'dragon' };
    expect([
      lair.refusal(createCharacter, command),
      lair.refusal(createCharacter, command, ANA)?.code,
    ]).toEqual([undefined, 'gm-only']);
  });

  it('waives the limits for a freeform character, but not sense', () => {
    const giant = { ...mara, freeform: true, attributes: rated({ Physique: '12D' }) };
    expect(table.refusal(createCharacter, giant)).toBeUndefined();
    expect(
      table.refusal(createCharacter, { ...giant, attributes: rated({ Muscle: '3D', Physique: 'lots' }) })
        ?.faults,
    ).toHaveLength(2);
  });

  it.each(['constructor', '__proto__', 'toString'])('treats %s as any other name', (name) => {
    const odd = {
      ...mara,
      name,
      species: name,
      skills: [{ name, attribute: 'Presence', rating: '4D' }],
      gear: [{ name }],
    };
    expect(table.refusal(createCharacter, odd)).toBeUndefined();
    expect(table.refusal(createCharacter, { ...mara, template: name })?.code).toBe('unknown-template');
    expect(table.refusal(createCharacter, { ...mara, points: { [name]: 1 } })?.code).toBe(
      'invalid-character',
    );
  });
});
