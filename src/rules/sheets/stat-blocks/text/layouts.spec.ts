import { gameOf } from '../../testing/table';
import { imported } from '../testing/importing';

const RATINGS = {
  Agility: '3D',
  dodge: '4D+1',
  'melee combat': '3D+2',
  Strength: '2D+2',
  Mechanical: '2D',
  Knowledge: '3D',
  'security regulations': '4D',
  Perception: '3D+1',
  Technical: '1D',
};
const REST = 'Mechanical 2D, Knowledge 3D, security regulations 4D, Perception 3D+1, Technical 1D';
const TRAITS = `Agility 3D, dodge 4D+1, melee combat 3D+2, Strength 2D+2, ${REST}`;
const RUN_IN = `Gate Guard: ${TRAITS}. Move: 12. Character Points: 3. Equipment: rifle (damage 5D); vest (Armor Value +1D).`;
const LINES = TRAITS.split(', ');
const TAIL = 'Move: 12\nCharacter Points: 3\nEquipment: rifle (damage 5D), vest (Armor Value +1D)';

describe('the same guard comes out of', () => {
  it.each(
    Object.entries({
      'a run-in paragraph': RUN_IN,
      'one trait a line': `Gate Guard\n${LINES.join('\n')}\n${TAIL}`,
      'one trait a paragraph, with no colons': `Gate Guard\n\n${LINES.join('\n\n')}\n\nMove 12\n\nCharacter Points 3\n\nEquipment: rifle (damage 5D); vest (Armor Value +1D)`,
      'one attribute a line': `Gate Guard:\n${TRAITS.replace(/ (?=[A-Z])/g, '\n')},\n${TAIL}`,
      'a wiki with attributes in capitals': `== Gate Guard ==\n${LINES.map((line) => line.replace(/^[A-Z]\w+/, (name) => `'''${name.toUpperCase()}'''`)).join('\n')}\n${TAIL}`,
      'Markdown lists': `### Gate Guard\n\n${LINES.map((line) => `- **${line.replace(/ (?=\d)/, ':** ')}`).join('\n')}\n\n_Move_: 12\n**Character Points:** 3\n\n**Equipment:**\n\n* rifle (damage 5D)\n* vest (Armor Value +1D)`,
      'a Markdown table': `# Gate Guard\n\n|---|---|\n${LINES.map((line) => `| ${line.replace(/ (?=\d)/, ' | ')} |`).join('\n')}\n\n${TAIL}`,
      'a block quote': RUN_IN.replace(/^|(?<=\.) /g, '\n> '),
      'AsciiDoc with a block title and hard breaks': `[[guard]]\n.Gate Guard\n****\n${TRAITS}. +\n${TAIL}\n****`,
      'an underlined title': `Gate Guard\n==========\n\n${TRAITS}\n\n${TAIL}`,
      HTML: `<h2>Gate Guard</h2>\n<p><b>${TRAITS}</b></p>\n${TAIL.replaceAll('\n', '<br>\n')}`,
      'attributes first and skills after': `Name: Gate Guard\nAttributes: Agility 3D, Strength 2D+2, Mechanical 2D, Knowledge 3D, Perception 3D+1, Technical 1D\nSkills: dodge 4D+1, melee combat 3D+2, security regulations 4D\n${TAIL}`,
      'gear on lines of its own': `Gate Guard\n${TRAITS}\nMove: 12 m\nCharacter Points: 3\nEquipment\nrifle (damage 5D)\nvest (Armor Value +1D)`,
      capitals: RUN_IN.toUpperCase(),
      'small letters': RUN_IN.toLowerCase(),
      'no spaces after marks or before numbers': RUN_IN.replace(/(?<=[,.:;]) | (?=[\d(+])/g, ''),
      'no commas': RUN_IN.replaceAll(',', ''),
      'stray spaces': RUN_IN.replace(/[+,:.;()]|(?<=\d)D/g, ' $& ').replace('Perception', 'Per ception'),
      'a break after every word': RUN_IN.replace(/(?<!Gate) /g, '\n'),
      'a break inside a rating': RUN_IN.replace('4D+1', '4D+\n1')
        .replace('3D+2', '3D\n+2')
        .replace('Technical ', 'Technical.\n'),
      'words cut by hyphens': RUN_IN.replace('Mechanical', 'Mechan-\nical')
        .replace('rifle', 'ri\u00ad\nfle')
        .replace('Equipment', 'Equip\u2010\r\nment'),
      'ligatures, and spaces that do not look it': RUN_IN.replace('fl', 'ﬂ')
        .replaceAll(' ', '\u00a0')
        .replace('dodge', 'dod\u200bge'),
      'terminal colors': RUN_IN.replace('Equipment:', '\x1b[1;32mEquipment:\x1b[0m'),
      'full-width characters': RUN_IN.replace('4D+1', '４Ｄ＋１'),
      'a name that ends in a full stop': RUN_IN.replace('Guard:', 'Guard.'),
      'dashes for colons': RUN_IN.replace('Guard:', 'Guard —').replace('Move:', 'Move –'),
      'dice with their sides': RUN_IN.replace(/(?<=\d)D/g, 'd6'),
      'old Mac line ends': `Gate Guard\r${LINES.join('\r')}\r${TAIL.replaceAll('\n', '\r')}`,
    }),
  )('%s', (_, text) => {
    const { sheets, sheet, ratings, warnings } = imported('space', text);

    expect(warnings).toEqual([]);
    expect(sheets).toHaveLength(1);
    expect(ratings).toEqual(RATINGS);
    expect(sheet.name.toLowerCase()).toBe('gate guard');
    expect(sheet).toMatchObject({
      stats: { move: 12 },
      points: { character: 3, fate: 0 },
      inHand: 'rifle',
      notes: '',
    });
    expect(sheet.skills.map(({ attribute }) => attribute)).toEqual(['agility', 'agility', 'knowledge']);
    expect(sheet.gear).toMatchObject([{ weapon: { damage: 15, melee: false } }, { armor: { value: 3 } }]);
  });
});

describe('a chapter', () => {
  it('may begin a character in the middle of a line, and break its name', () => {
    const { names } = imported(
      'space',
      `${RUN_IN} Dr. Vell, Port\nSurgeon: ${TRAITS}. Move: 9. Owl, Barn: ${TRAITS}`,
    );
    expect(names).toEqual(['Gate Guard', 'Dr. Vell, Port Surgeon', 'Owl, Barn']);
  });

  it('does not take a sentence about an attribute for a character', () => {
    const { names, warnings } = imported(
      'space',
      `# Guards\n\nAnyone with\nStrength 3D can lift the bar.\n\n${RUN_IN}`,
    );
    expect(names).toEqual(['Gate Guard']);
    expect(warnings).toMatchObject([{ code: 'skipped', line: 3, character: null }]);
  });

  it('takes a name from the heading above a description, and keeps the description', () => {
    const { names, sheets } = imported(
      'space',
      `${RUN_IN}\n\n## Old Pell\n\nHe sleeps on duty.\n\nSpecies: Human\n${TRAITS}`,
    );
    expect(names).toEqual(['Gate Guard', 'Old Pell']);
    expect(sheets).toMatchObject([
      { species: null, notes: '' },
      { species: 'Human', notes: 'He sleeps on duty.' },
    ]);
  });

  it('keeps what is under a character’s subheadings, and skips what is under the next heading', () => {
    const { sheet, warnings } = imported(
      'space',
      `## Cy\n### Statistics\n${TRAITS}\n### History\nLong ago.\n## Ships\nNone float.`,
    );
    expect(sheet).toMatchObject({ name: 'Cy', notes: 'History Long ago.' });
    expect(warnings).toMatchObject([
      { code: 'unread-text', line: 4 },
      { code: 'skipped', line: 7 },
    ]);
  });

  it('reads on past a page number', () => {
    const { ratings, warnings } = imported(
      'space',
      `Cy: ${TRAITS.replace('3D, dodge', '3D,\n\n43 Guards\n\ndodge')}`,
    );
    expect(ratings).toEqual(RATINGS);
    expect(warnings).toMatchObject([{ code: 'unread-text', line: 3 }]);
  });

  it('takes a name from the line after a list of gear', () => {
    const { names, sheet } = imported('space', `Ann\n${TRAITS}\nEquipment: rope\nBo\n${TRAITS}`);
    expect(names).toEqual(['Ann', 'Bo']);
    expect(sheet.gear).toMatchObject([{ name: 'rope' }]);
  });

  it('loses no character to a parenthesis that was left open', () => {
    const { names, warnings } = imported('space', `Ann: ${TRAITS}. Equipment: knife (damage +1D.\n${RUN_IN}`);
    expect(names).toEqual(['Ann', 'Gate Guard']);
    expect(warnings).toMatchObject([{ code: 'unread-text', line: 1, character: 'Ann' }]);
  });
});

describe('traits', () => {
  it.each([
    'firearms 4D, firearms: long guns 5D+1',
    'firearms 4D (long guns 5D+1)',
    'firearms 4D, firearms (long guns) 5D+1',
    'firearms 4D, (s) long guns 5D+1',
  ])('reads a specialization in "%s"', (typed) => {
    const { ratings, warnings } = imported('space', `Ann: Agility 3D, ${typed}, Strength 2D, ${REST}`);
    expect(ratings).toMatchObject({ firearms: '4D', 'firearms: long guns': '5D+1' });
    expect(warnings).toEqual([]);
  });

  it('puts a skill under the attribute that it follows', () => {
    const { sheet } = imported(
      'space',
      `Ann: Agility 3D, Strength 2D, brawling 3D, feats of strength 4D, ${REST}`,
    );
    expect(sheet.skills.slice(0, 2)).toMatchObject([
      { id: 'brawling', attribute: 'strength' },
      { id: 'feats-of-strength', attribute: 'strength' },
    ]);
  });

  it('tells two skills of one name apart by their attribute', () => {
    const { sheet } = imported(
      'fantasy',
      'Ann: Agility 2D, Magic 1D, divination 2D, Miracles 2D, divination 3D',
    );
    expect(sheet.skills).toMatchObject([
      { attribute: 'magic', rating: 6 },
      { attribute: 'miracles', rating: 9 },
    ]);
  });

  it('tells a Stamina ability from the stamina skill', () => {
    const game = gameOf('quick', { attributes: { stamina: { name: 'Stamina' } } });
    const { ratings } = imported(game, 'Ann: DEX 2D, STR 3D, stamina 4D, Stamina 2D+1, PER 2D, KNOW 2D');
    expect(ratings).toMatchObject({ Strength: '3D', stamina: '4D', Stamina: '2D+1' });
  });

  it('knows the names that house rules give', () => {
    const game = gameOf('dnd6', { attributes: { brawn: { name: 'Raw Größe' } } });
    const { ratings, warnings } = imported(
      game,
      'Ogre: Brain 1D, raw größe 5D, smash 6D, Finesse 2D, Heart 1D, Will 2D',
    );
    expect(ratings).toMatchObject({ 'Raw Größe': '5D', smash: '6D' });
    expect(warnings).toEqual([]);
  });

  it('reads die sizes and tokens', () => {
    const { sheet, ratings } = imported(
      'd4',
      'Pip: STR d4, DEX d8, Wits d6. HP 4/7, Luck 2, Magic 3, Move 5 squares, Defense 3. Gear: bow',
    );
    expect(ratings).toEqual({ Strength: 'd4', Dexterity: 'd8', Wits: 'd6' });
    expect(sheet).toMatchObject({
      stats: { hitPoints: 7, luck: 2 },
      points: { luck: 2, magic: 3 },
      health: { hitPointsLost: 3 },
      inHand: 'bow',
    });
  });
});

describe('gear', () => {
  const gearOf = (list: string) => imported('space', `Ann: ${TRAITS}. ${list}`).sheet.gear;

  it.each([
    ['cutter (damage +1D+2)', { damage: 5, addsStrength: true, melee: true }],
    ['cutter (STR+1D)', { damage: 3, addsStrength: true }],
    ['zapper (4D)', { damage: 12, addsStrength: false, melee: false }],
    [
      'zapper (4D stun damage, range 3–10/30/120)',
      { stun: true, range: { short: 10, medium: 30, long: 120 } },
    ],
    ['zapper (damage 4D; range 4/8/12; ammo 6) with a cell (ammo 9)', { ammo: 6 }],
    ['plasma sword (damage 5D)', { melee: true }],
    ['hunting bow (damage +2D)', { melee: false, skill: 'missile-weapons' }],
    ['grenades (damage 6D; 2 units)', { melee: false, skill: 'throwing' }],
    ['blaster pistol (damage 4D)', { damage: 12, range: { long: 150 } }],
  ])('makes a weapon of %s', (typed, weapon) => {
    expect(gearOf(`Equipment: ${typed}.`)).toMatchObject([{ weapon }]);
  });

  it('parts two things that one entry joins', () => {
    expect(
      gearOf('Equipment: axe (damage +2D) and a shield (+1D physical, +1 energy), 1,000 nails'),
    ).toMatchObject([
      { name: 'axe' },
      { name: 'shield', armor: { value: 3, energy: 1 } },
      { name: '1,000 nails' },
    ]);
  });

  it('keeps a bonus with a condition as a note', () => {
    expect(gearOf('Equipment: goggles (+1D to search, in the dark)')).toEqual([
      { id: 'goggles', name: 'goggles', place: 'equipped', notes: '+1D to search, in the dark' },
    ]);
  });

  it('finds weapons, armor and size among natural abilities', () => {
    const { sheet } = imported(
      'space',
      `Bat: ${TRAITS}. Natural Abilities: fangs (Strength Damage only), fur (armor value +1); flies; small size (scale modifier 8).`,
    );
    expect(sheet.gear).toMatchObject([
      { weapon: { damage: 0, addsStrength: true, natural: true } },
      { armor: { value: 1 } },
    ]);
    expect(sheet).toMatchObject({ scale: -8, specialAbilities: ['flies', 'small size (scale modifier 8)'] });
  });
});
