import type { Ruleset } from '../../../rulesets/ruleset';
import { describeSheet } from '../../creation/describe';
import { armorOf, moveOf, scaleOf } from '../../derived';
import { naturalWeapons } from '../../options/held';
import type { NewSheet } from '../../sheet';
import { gameOf } from '../../testing/table';
import { characterFile } from '../export/character-file';
import { markdown, statBlock } from '../export/stat-block';
import { imported } from '../testing/importing';

const [FANTASY, SPACE, MINI_SIX] = [gameOf('fantasy'), gameOf('space'), gameOf('mini-six')];
const FORMATS = [
  statBlock,
  markdown,
  (game: Ruleset, sheet: NewSheet) => JSON.stringify(characterFile(game, sheet)),
];

/** Whatever comes in must also go out and come in again unchanged. */
function read(game: Ruleset, text: string) {
  const { sheet, sheets, warnings } = imported(game, text);
  for (const write of FORMATS) expect(imported(game, write(game, sheet)).sheet).toEqual(sheet);
  const { options = [], gear = [], powers = [] } = describeSheet(game, sheet);
  const numbers = { scale: scaleOf(game, sheet), armor: armorOf(game, sheet), move: moveOf(game, sheet) };
  return { sheet, sheets, warnings, options, gear, powers, ...numbers, weapons: naturalWeapons(game, sheet) };
}

const creature = (tail: string) => read(FANTASY, `Beast: All attributes 3D.\n${tail}`);

it('makes a monster of its advantages and special abilities', () => {
  const wyrm = read(
    FANTASY,
    `Bog Wyrm: Agility 3D, fighting 4D, Coordination 2D, Physique 5D, Intellect 1D, Acumen 2D, Charisma 2D.
Move: 12.
Advantages: Size: Large (R3), scale value 9; Fame (R1), known in three valleys.
Special Abilities: Natural Armor: Plates (R2), +1D to damage resistance total; Natural Hand-to-Hand Weapon: Jaws (R2), damage +2D.`,
  );
  expect(wyrm).toMatchObject({
    scale: 9,
    armor: 3,
    move: 12,
    weapons: [{ name: 'Jaws', weapon: { damage: 6, addsStrength: true } }],
    sheet: {
      advantages: ['Size: Large (R3), scale value 9', 'Fame (R1), known in three valleys'],
      notes: '',
    },
    warnings: [{ code: 'guessed', line: 4, detail: expect.stringContaining('rank 1, to match its +1D') }],
  });
  expect(wyrm.options.slice(0, 2)).toEqual([
    { name: 'Size: Large', rank: 3 },
    { name: 'Fame', rank: 1, detail: 'known in three valleys' },
  ]);
});

it('reads the same across a scanned page’s line breaks', () => {
  const drake = creature(`Strength Damage: 3D.Advantages: Size:
Large (R4), scale 12. Disadvantages: Quirk
(R3), vain; Quirk (R3), sleepy. Special Abilities: Natural Hand-to-Hand
Weapon: Talons (R3), damage +3D; Natural Ranged Weapon:
Frost (R2), damage 6D.`);
  expect(drake).toMatchObject({
    scale: 12,
    options: [{}, { detail: 'vain' }, { detail: 'sleepy' }, {}, {}],
    weapons: [
      { weapon: { damage: 9 } },
      { name: 'Frost', weapon: { damage: 18, addsStrength: false, melee: false } },
    ],
    warnings: [],
  });
});

it.each([
  [
    'Advantages: Contacts (R2), Fame, Patron (rank 3)',
    [{ name: 'Contacts', rank: 2 }, { name: 'Fame' }, { rank: 3 }],
  ],
  ['Disadvantages: Enemy: the Baron', [{ name: 'Enemy', detail: 'the Baron' }]],
  ['Disadvantages: Age (R1), younger than most', [{ name: 'Age: Young' }]],
  ['Disadvantages: Hindrance (R2), -2 to damage resistance', [{ name: 'Hindrance: Resistance', rank: 2 }]],
  [
    'Disadvantages: Hindrance: Curt (R2), +2 to bluff, charm and command',
    [{ detail: 'Curt', traits: ['bluff', 'charm', 'command'] }],
  ],
  [
    'Special Abilities: Increased Attribute: Physique (R3, cost 6), +3 to its totals',
    [{ rank: 3, traits: ['Physique'] }],
  ],
  ['Special Abilities: Luck, Good (R1)', [{ name: 'Good Luck' }]],
  ['Options: Good Luck (R2, used 1)', [{ name: 'Good Luck', rank: 2, used: 1 }]],
])('reads %s', (typed, options) => {
  expect(creature(typed)).toMatchObject({ options, warnings: [] });
});

it.each([
  ['Special Abilities: Longevity (R3)', [{ rank: 1 }], 'guessed'],
  ['Advantages: Size (R1)', [{ name: 'Size: Large' }], 'guessed'],
  ['Special Abilities: Hardiness (R2); Hardiness (R2), +2 again', [{ rank: 2 }], 'unread-text'],
  ['Special Abilities: Skill Bonus (R1), +1 to hide', [], 'unread-text'],
  ['Advantages: Airship (R4)', [], 'unread-text'],
  ['Special Abilities: Rage: +1D damage', [], 'unread-text'],
  ['Disadvantages: Weak to fire (+2D damage)', [], 'unread-text'],
])('warns of %s', (typed, options, code) => {
  expect(creature(typed)).toMatchObject({ options, gear: [], warnings: [{ code, line: 2 }] });
});

it.each([
  'Disadvantages: Fear: heights',
  'Special Abilities: Darkness: sees well in it',
  'Advantages (text only): Size: Large (R4)',
])('makes no option of %s', (typed) => {
  expect(creature(typed)).toMatchObject({ options: [], scale: 0, warnings: [] });
});

it.each([
  ['Advantages: Size: Small (R1), scale value of 3', -3],
  ['Advantages: Size: Large (R2), scale value 7', 7],
  ['Advantages: Size: Large, scale value 9', 9],
  ['Scale: 9. Advantages: Size: Large (R3)', 9],
  ['Scale: 0. Options: Size: Large (R3)', 0],
  ['Size: small (scale modifier 4)', -4],
])('counts the size in "%s" once', (typed, scale) => {
  expect(creature(typed).scale).toBe(scale);
});

it('counts what an ability does to Move once', () => {
  expect(creature('Move: 8. Disadvantages: Hindrance: Shorter Stride (R1)').move).toBe(8);
  expect(creature('Move: 10. Special Abilities: Hypermovement (R2), +4 to Move').move).toBe(14);
  expect(creature('Move: 10. Special Abilities: Hypermovement (R2), Move +4').move).toBe(14);
});

it('makes gear of a natural weapon or armor that no rank gives', () => {
  expect(
    creature('Special Abilities: Natural Weapon: Beak (R1), damage +2; Natural Armor: Quills (R1), +1D+1'),
  ).toMatchObject({
    options: [],
    gear: [{ name: 'Beak', damage: '+2', natural: true }, { name: 'Quills' }],
    armor: 4,
    warnings: [],
  });
});

it('gives a game without options the size and the weapons all the same', () => {
  const text =
    'Beast: Prowess 3D. Advantages: Size: Large (R3), scale value 9. Special Abilities: Natural Armor: Plates (R2), +1D to damage resistance total; Natural Hand-to-Hand Weapon: Jaws (R2), damage +2D.';
  expect(read(gameOf('blank'), text)).toMatchObject({
    scale: 9,
    armor: 3,
    gear: [{ name: 'Plates' }, { name: 'Jaws', damage: '+2D', natural: true }],
    warnings: [],
  });
});

describe('natural attacks', () => {
  const STALKER = 'Marsh Stalker\nAGILITY 3D\nPERCEPTION 3D+1\nSTRENGTH 4D';
  const ATTACKS = 'Fangs: Strength+1D\nTalons: Strength+2\nTail: Strength+2D';

  it.each([
    `Special Abilities:\n${ATTACKS}`,
    `Special Abilities: ${ATTACKS}`,
    ATTACKS,
    `Attacks:\n${ATTACKS}`,
    'Special Abilities:\nFangs:\nDo STR+1D damage\nTalons: STR +2 damage\nTail: Does STR+2D damage',
    'Attacks: Fangs (+1D), Talons (+2), Tail (+2D)',
  ])('are weapons, and no characters, in %j', (attacks) => {
    const { sheets, move, gear, warnings } = read(SPACE, `${STALKER}\n${attacks}\nMove: 14`);
    expect([sheets.length, move]).toEqual([1, 14]);
    expect(gear).toMatchObject([
      { name: 'Fangs', damage: '+1D', natural: true, melee: true },
      { name: 'Talons', damage: '+2', natural: true, melee: true },
      { name: 'Tail', damage: '+2D', natural: true, melee: true },
    ]);
    expect(warnings).toMatchObject([{ code: 'missing-attribute' }]);
  });

  it('may come among armor and prose', () => {
    const { sheet, gear } = read(
      SPACE,
      `${STALKER}\nSpecial Abilities:\nArmor: +3D against physical and energy attacks\nStalking: It waits in the reeds, and\nstrikes at dusk.\nClaws: STR+3D damage. If they hit, they hold.`,
    );
    expect(gear).toMatchObject([{ armor: '+3D' }, { damage: '+3D', notes: 'If they hit, they hold' }]);
    expect(sheet.specialAbilities[1]).toBe('Stalking: It waits in the reeds, and strikes at dusk');
  });
});

describe('a Mini Six block', () => {
  const WYVERN = `Wyvern
~~~~~~

*Seen mostly from below.*

| Potency: \\*\\*\\*, Scale: +2D
| Might: 4D, Agility: 2D+1, Wit: 1D, Charm: 1D
| Skills: Brawling 5D, Breath Attack 4D
| Attacks: Bite (character scale, 6D damage) or
  Bite (wyvern scale, 4D damage)
  Acid Breath (3D damage, range 40 ft)
| Perks: Scales (+3 armor), Fly (60 ft/round).  Regeneration.  Smells
  Gold (up to a mile away).
| Comp: Personal Code (spares the young)
| Static: Dodge 7, Block 15, Soak 12(15)`;

  it('has its scale, attacks, armor and perks', () => {
    expect(read(MINI_SIX, WYVERN)).toMatchObject({
      scale: 2,
      armor: 3,
      gear: [
        { name: 'Bite', damage: '6D', scale: 0, natural: true },
        { name: 'Bite', damage: '4D', notes: 'wyvern scale' },
        { name: 'Acid Breath', damage: '3D', range: { long: 40 }, melee: false, skill: 'Breath Attack' },
        { name: 'Scales' },
      ],
      options: [
        { name: 'Flying' },
        { name: 'Regeneration' },
        { name: 'Personal Code', detail: 'spares the young' },
      ],
      sheet: {
        name: 'Wyvern',
        advantages: ['Fly (60 ft/round)', 'Smells Gold (up to a mile away)'],
        disadvantages: [],
      },
      warnings: [{ code: 'unknown-skill' }],
    });
  });

  const HEDGE_WITCH = `Hedge Witch
Might: 1D+1, Agility: 2D+1, Wit: 4D, Charm: 2D
Perk: Sorcerer.
Skills: Dodge 3D+1, Magic 6D
Spells: Charm, Lightning Bolt, +2 more
Gear: Bow & arrows, knife, shield (+4)
Static: Dodge 10, Block 4, Parry 4, Soak 4(8)`;

  it('has its spells and gear, and goes out with its static scores', () => {
    const witch = read(MINI_SIX, HEDGE_WITCH);
    expect(witch).toMatchObject({
      powers: [{ name: 'Charm' }, { name: 'Lightning Bolt' }],
      gear: [{ name: 'bow', damage: '+2D+2' }, { name: 'arrows' }, { name: 'knife' }, { armor: '4' }],
      sheet: { notes: '+2 more' },
      warnings: [{ line: 5 }],
    });
    expect(statBlock(MINI_SIX, witch.sheet)).toContain('Static: Dodge 10, Block 4, Parry 4, Soak 4(8)');
  });

  it('is warned of static scores that the rules do not come to', () => {
    expect(read(MINI_SIX, HEDGE_WITCH.replace('4(8)', '4(9)')).warnings[1]?.detail).toContain(
      'differs from the Soak 4(8) that the rules work out',
    );
  });
});
