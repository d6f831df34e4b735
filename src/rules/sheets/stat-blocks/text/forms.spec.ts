import { describeGear } from '../../creation/describe';
import { gameOf } from '../../testing/table';
import { markdown, statBlock } from '../export/stat-block';
import { imported, refused } from '../testing/importing';

const SIX = 'Agility 3D, Strength 3D, Mechanical 2D, Knowledge 2D, Perception 3D, Technical 2D.';
const REST = 'Strength 3D, Mechanical 2D, Knowledge 2D, Perception 3D, Technical 2D';
const SPACE = gameOf('space');

const teo = (tail: string, game = SPACE) => imported(game, `Teo Marsh\n${SIX}\n${tail}`);
const skillsOf = ({ sheet, ratings }: ReturnType<typeof imported>) =>
  Object.fromEntries(Object.entries(ratings).slice(Object.keys(sheet.attributes).length));
const gearOf = ({ sheet }: ReturnType<typeof imported>) =>
  sheet.gear.map((item) => describeGear(SPACE, sheet, item));

describe('skills', () => {
  it('may be written as what they add', () => {
    const read = imported(
      SPACE,
      'Teo Marsh\nAgility 3D+1\nfirearms +2D\ndodge +1\nStrength 3D\nMechanical 2D\nKnowledge 2D\nPerception 3D\nsearch +1D\nTechnical 2D',
    );
    expect(skillsOf(read)).toEqual({ firearms: '5D+1', dodge: '3D+2', search: '4D' });
    expect(read.warnings).toEqual([]);
  });

  it('add to the attribute that the game lists them under, and a specialization to its skill', () => {
    expect(
      skillsOf(teo('Skills: lift +2, firearms +1D, firearms: rifles +1D+2, piloting: tugs +1D')),
    ).toEqual({
      lift: '3D+2',
      firearms: '4D',
      'firearms: rifles': '5D+2',
      'piloting: tugs': '3D',
    });
  });

  it('may be in parentheses after their attribute', () => {
    const read = imported(
      SPACE,
      'Customs Clerk\nAgility 2D+1 (firearms 3D, dodge 3D+1), Strength 2D, Mechanical 2D, Knowledge 4D (tariff law 5D, languages 4D+2), Perception 3D, Technical 2D',
    );
    expect(skillsOf(read)).toEqual({ firearms: '3D', dodge: '3D+1', 'tariff law': '5D', languages: '4D+2' });
    expect(read.sheet.notes).toBe('');
    expect(read.warnings).toMatchObject([{ code: 'unknown-skill' }]);
  });

  it('may have specializations in parentheses of their own', () => {
    expect(
      skillsOf(imported(SPACE, `Teo\nAgility 3D (firearms 4D (pistols 5D, rifles 6D), dodge 4D), ${REST}`)),
    ).toEqual({
      firearms: '4D',
      dodge: '4D',
      'firearms: pistols': '5D',
      'firearms: rifles': '6D',
    });
  });

  it('are found under other endings, and two to a rating', () => {
    const read = teo('Combat Skills: climbing/jumping 4D, swimming 5D, hide and sneak 4D');
    expect(skillsOf(read)).toEqual({ 'climb/jump': '4D', swim: '5D', hide: '4D', sneak: '4D' });
    expect(read.warnings.map(({ code }) => code)).toEqual(['guessed', 'guessed', 'guessed']);
  });

  it('stay in the column of their attribute', () => {
    const { sheet } = imported(
      SPACE,
      'Teo\nAgility 3D   Strength 2D   Mechanical 2D\ndodge 4D   lift 3D\nKnowledge 2D   Perception 3D   Technical 2D\ntactics 3D',
    );
    expect(sheet.skills.map(({ attribute }) => attribute)).toEqual(['agility', 'strength', 'knowledge']);
  });

  it.each(['Static: Dodge 10, Block 9, Soak 20', 'Dodge 10, Block 9, Soak 20'])(
    'are not made of "%s"',
    (line) => {
      const read = teo(`Skills: dodge 3D+1\n${line}`);
      expect(skillsOf(read)).toEqual({ dodge: '3D+1' });
      expect(read.sheet.notes).toBe(line);
      expect(read.warnings).toMatchObject([{ code: 'unread-text', line: 4 }]);
    },
  );

  it.each([
    'Initiative 4D',
    'Soak 20',
    'Page 30',
    'Damage: 4D',
    'night vision +2D',
    'She rolls 4D',
    'Any three at 4D',
    'R5D4',
    'Implants:\nlaser eye 4D',
  ])('are not made of %j', (words) => {
    const read = imported(SPACE, `Teo\nAgility 3D\ndodge 4D\n${words}\n${REST}`);
    expect(skillsOf(read)).toEqual({ dodge: '4D' });
    expect(read.warnings).toMatchObject([{ code: 'unread-text', line: 4 }]);
  });

  it('survive an export even if they look like something else', () => {
    const skills = ['Initiative (skill) 4D', 'Move (skill) 5D', 'swimming (skill) 4D+1'];
    const read = imported(SPACE, `Teo\nAgility 3D, ${skills.join(', ')}, ${REST}`);
    expect(skillsOf(read)).toEqual({ Initiative: '4D', Move: '5D', swimming: '4D+1' });
    expect(statBlock(SPACE, read.sheet)).toContain(skills.join(', '));
  });
});

describe('attributes', () => {
  const RATINGS = {
    Agility: '3D+2',
    Strength: '3D',
    Mechanical: '2D',
    Knowledge: '2D+1',
    Perception: '3D',
    Technical: '2D',
  };

  it.each([
    'Agility 3W+2, dodge 4W, Strength 3W, Mechanical 2W, Knowledge 2W+1, Perception 3W, Technical 2W.',
    'Agility 3д6+2, dodge 4д6, Strength 3д6, Mechanical 2д6, Knowledge 2д6+1, Perception 3д6, Technical 2д6.',
    'AGI 3D+2, dodge 4D, STR 3D, MEC 2D, KNO 2D+1, PER 3D, TEC 2D',
    'Agl. 3D+2 · dodge 4D · Str. 3D · Mech. 2D · Know. 2D+1 · Perc. 3D · Tech. 2D',
    'Agility (3D+2)\ndodge (4D)\nStrength (3D)\nMechanical [2D]\nKnowledge (2D+1)\nPerception (3D)\nTechnical (2D)',
    'Agility-3D+2, dodge-4D, Strength-3D, Mechanical-2D, Knowledge-2D+1, Perception-3D, Technical-2D',
    'All stats are 2D except: Agility 3D+2, Strength 3D, dodge 4D, Knowledge 2D+1, Perception 3D.',
    'Agility 3D+2, dodge 4D, Strength 3D, Knowledge 2D+1, Perception 3D, all other attributes 2D.',
  ])('are read from %j', (traits) => {
    const { names, ratings, sheet, warnings } = imported(SPACE, `Zöllnerin\n${traits}`);
    expect(names).toEqual(['Zöllnerin']);
    expect(ratings).toEqual({ ...RATINGS, dodge: '4D' });
    expect(sheet.skills).toMatchObject([{ attribute: 'agility' }]);
    expect(warnings).toEqual([]);
  });

  it.each([
    [
      'mini-six',
      'Imp\nMight: 2D, Agility: 3D, Wit: 2D, Charm: 2D\nAttacks: Bite (character scale,\n4D damage)',
    ],
    ['single-die', 'Imp\nReflexes 3, Coordination 2, Physique\n2, Knowledge 2, Perception 2, Presence 2'],
  ])('on one line are not taken for the header of a roster under %s', (game, text) => {
    expect(imported(game, text)).toMatchObject({ names: ['Imp'], warnings: [] });
  });

  it('may all be given at once, alone or among other characters', () => {
    const seller = 'Ticket Seller\nAll attributes 2D+1\nSkills: bargain 4D, streetwise 3D+2';
    const { ratings, warnings } = imported(SPACE, seller);
    expect(ratings).toEqual({
      ...Object.fromEntries(Object.keys(RATINGS).map((name) => [name, '2D+1'])),
      bargain: '4D',
      streetwise: '3D+2',
    });
    expect(warnings).toEqual([]);
    expect(
      imported(SPACE, `Ann\n${SIX}\n${seller}\n${seller.replace('Seller', 'Taker')}\nBo\n${SIX}`).names,
    ).toEqual(['Ann', 'Ticket Seller', 'Ticket Taker', 'Bo']);
  });

  it('begin a character in any of the short forms', () => {
    const lines = [
      `Spy (${SIX})`,
      'Porter: 2D in all attributes; lift 4D.',
      'Boss\nAttributes: all 3D',
      'Rat: Agility 4D. Move: 3.',
      `Player: ${SIX} Gear: drone (${SIX})`,
    ];
    expect(imported(SPACE, lines.join('\n')).sheets).toMatchObject([
      { name: 'Spy', attributes: { technical: 6 }, skills: [], notes: '' },
      { name: 'Porter', attributes: { technical: 6 }, skills: [{ id: 'lift' }] },
      { name: 'Boss', attributes: { technical: 9 } },
      { name: 'Rat', stats: { move: 3 } },
      { name: 'Player', gear: [{ name: 'drone' }] },
    ]);
  });

  it.each(['space', 'fantasy'])(
    'that %s lacks are named in a refusal, with no word of a game that lacks others',
    (game) => {
      const refusal = refused(
        game,
        'Dock Guard\nDex 3D, Kno 2D, Mec 2D, Per 2D+1, Str 3D, Tec 2D\nSkills: dodge 4D',
      );
      expect(refusal).toMatchObject({ code: 'wrong-ruleset', detail: expect.not.stringContaining('quick') });
      expect(refusal?.detail).toContain(
        game === 'space' ? 'has Dex, which Space lacks, and no Agility' : '"space"',
      );
    },
  );

  it('are read once the house rule that the refusal suggests is made', () => {
    const text = `Ann\n${SIX}\n\nDock Guard\nDEXTERITY 4D\nblaster 5D\n${REST}`;
    const patch = /\{.*\}/.exec(refused(SPACE, text)?.detail ?? '')?.[0] ?? '';
    expect(imported(gameOf('space', JSON.parse(patch)), text).sheets[1]?.attributes.agility).toBe(12);
  });

  it('in another language are named too', () => {
    expect(
      refused(SPACE, 'Ida\nGeschick 3W, Kraft 2W, Mechanik 2W, Wissen 2W, Wahrnehmung 3W, Technik 2W'),
    ).toMatchObject({
      code: 'wrong-ruleset',
      detail: expect.stringContaining('has Geschick, Kraft,'),
    });
  });

  it('that are only mentioned make no character', () => {
    const { names, sheet } = teo('Perception 5D\nTail: Strength 4D\nGrip: Strength 5D\n\nMove: 14');
    expect(names).toEqual(['Teo Marsh']);
    expect(sheet).toMatchObject({ attributes: { strength: 9 }, stats: { move: 14 } });
  });
});

describe('numbers', () => {
  it.each([
    'CP/FP: 6/2',
    'FP / CP 2 / 6',
    'Character Points/Fate Points: 6/2',
    'Fate/Character Points: 2/6',
    'Move/CP/FP: 10/6/2',
  ])('pair up in "%s"', (typed) => {
    expect(teo(typed)).toMatchObject({
      sheet: { points: { character: 6, fate: 2 }, notes: '' },
      warnings: [],
    });
  });

  it('pair up right after the only attribute', () => {
    expect(imported('space', 'Teo: All attributes 2D, CP/FP: 6/2').sheet.points).toMatchObject({
      character: 6,
      fate: 2,
    });
  });

  it('are left out where they do not pair up', () => {
    expect(teo('CP/FP: 6')).toMatchObject({
      sheet: { points: { character: 0, fate: 0 }, notes: 'CP/FP: 6' },
      warnings: [{ code: 'unread-text' }],
    });
  });

  it('say what became of a second half', () => {
    expect(teo('Fate Points: 2/5').warnings).toMatchObject([{ detail: expect.stringContaining('2/5') }]);
  });

  it.each([
    ['mini-six', 'Might 2D, Agility 2D, Wit 2D, Charm 2D. Scale: +4D', 4, []],
    ['mini-six', 'Might 2D, Agility 2D, Wit 2D, Charm 2D. Scale -2D', -2, []],
    ['space', `${SIX} Scale: +2D`, 6, [{ code: 'guessed' }]],
    ['space', `${SIX} Scale: Character`, 0, []],
    ['space', `${SIX} Scale: space yacht`, 46, []],
  ])('give a scale under %s from "%s"', (game, typed, scale, warnings) => {
    expect(imported(game, `Teo: ${typed}`)).toMatchObject({ sheet: { scale }, warnings });
  });

  it.each([
    ['space', 'Credits: 1,250', 1250],
    ['space', 'Cash: 40 credits', 40],
    ['fantasy', 'Gold 2, Silver 3', 152],
    ['fantasy', 'Money: 2 gold pieces, 3 silver and 1 copper', 153],
  ])('give cash under %s from "%s"', (game, typed, cash) => {
    expect(imported(game, `Teo: All attributes 2D. ${typed}`)).toMatchObject({
      sheet: { cash, notes: '' },
      warnings: [],
    });
  });

  it.each(['Cash: 40', 'Credits: 40'])('give no cash in coins of three kinds from "%s"', (typed) => {
    const { sheet, warnings } = imported('fantasy', `Teo: All attributes 2D. ${typed}`);
    expect([sheet.cash, sheet.notes, warnings.length]).toEqual([undefined, typed, 1]);
  });
});

describe('gear', () => {
  it('follows "Equipped With", and is no skill', () => {
    const read = imported(
      SPACE,
      `Yard Robot\n${SIX}\nEquipped With:\n• Cutting torch (4D)\n• Floodlight\nMove: 6`,
    );
    expect(gearOf(read)).toMatchObject([{ name: 'Cutting torch', damage: '4D' }, { name: 'Floodlight' }]);
    expect(read).toMatchObject({ sheet: { skills: [], stats: { move: 6 } }, warnings: [] });
  });

  it('is read in the short forms that tables use', () => {
    const read = teo(
      'Weapons: carbine (5D; 3-25/90/250); revolver (damage 4D, 10/20/45); zapper (3D ion damage); pen knife (+2)\nArmor: flak jacket (+1D Phys, +1 Eng)',
    );
    expect(gearOf(read)).toMatchObject([
      { damage: '5D', range: { short: 25, medium: 90, long: 250 }, notes: 'minimum range 3' },
      { damage: '4D', range: { short: 10, medium: 20, long: 45 } },
      { damage: '3D', notes: 'ion damage' },
      { damage: '+2', melee: true },
      { armor: '+1D', energyArmor: '+1' },
    ]);
    expect(read.warnings).toEqual([]);
  });

  it.each([
    ['stun gun (damage 6D stun only)', { damage: '6D', stun: true, melee: false }],
    ['stun gun (6D, stun only)', { damage: '6D', stun: true }],
    ['zapper (4D, stun 4D)', { damage: '4D', stunSetting: true }],
    ['zapper (4D, stun setting 3D)', { damage: '4D', stunSetting: true, notes: 'stun setting 3D' }],
    ['zapper (4D or stun)', { damage: '4D', stunSetting: true }],
    ['ray gun (4D energy; 50 shots)', { damage: '4D', energy: true, ammo: 50 }],
    [
      'ray gun: 5D damage, range 0-10/11-30/31-120 m',
      { name: 'ray gun', damage: '5D', range: { medium: 30 } },
    ],
    ['war bow +1D+2 10/100/250', { name: 'war bow', damage: '+1D+2', range: { short: 10 } }],
    ['ray gun 5D', { name: 'ray gun', damage: '5D' }],
    ['vibroaxe — STR+3D+1 damage', { name: 'vibroaxe', damage: '+3D+1', melee: true }],
    ['canister (5D; blast radius 0-2/4/6)', { blast: [2, 4, 6], thrown: true, skill: 'throwing' }],
    ['ray gun (4D; price Easy; cost 1,200 credits)', { price: 10, cost: 1200 }],
    ['hard suit (+2D/+1D)', { armor: '+2D', energyArmor: '+1D' }],
    ['hard suit (+2D physical/+1D energy)', { armor: '+2D', energyArmor: '+1D' }],
    ['hard suit (+1D against physical and energy)', { armor: '+1D' }],
    [
      'hard suit: +2D physical, +1D energy, -1D to Agility and related skills',
      { armor: '+2D', energyArmor: '+1D', bonuses: [{ trait: 'Agility', bonus: '-1D' }] },
    ],
    [
      'hard suit (+2D, -1 AGI and sneak, -2 Move)',
      {
        bonuses: [{ trait: 'Agility', bonus: '-1' }, { trait: 'sneak' }],
        modifiers: [{ on: 'move', add: '-2' }],
      },
    ],
  ])('reads %s', (typed, item) => {
    const read = teo(`Equipment: ${typed}`);
    expect(gearOf(read)).toMatchObject([item]);
    expect(read.warnings).toEqual([]);
  });

  it.each(['lamp (60W)', 'sword belt (+2)', 'smoke pot (-1D to search)', 'ray gun (range 10/20/30)'])(
    'makes no weapon and no penalty of %s',
    (typed) => {
      expect(teo(`Equipment: ${typed}`).sheet.gear).toEqual([
        {
          id: expect.any(String),
          name: typed.replace(/ \(.*/, ''),
          place: 'equipped',
          notes: /\((.*)\)/.exec(typed)?.[1],
        },
      ]);
    },
  );

  it.each([
    'hard suit (+2D, -1D Dexterity)',
    'ray gun (4D, range 30/60/90 ft)',
    'canister (5D/4D/3D)',
    'hard suit (defense +2D)',
    'ray gun (4D, 9/6/3)',
  ])('warns of what it cannot apply in %s', (typed) => {
    expect(teo(`Equipment: ${typed}`)).toMatchObject({
      sheet: { gear: [{ notes: expect.stringMatching(/Dexterity|ft|4D\/3D|defense|9\/6/) }] },
      warnings: [{ line: 3 }],
    });
  });

  it.each([
    '| Item | Damage | Ammo |\n|---|---|---|\n| ray gun | 5D | 12 |\n| vibroaxe | STR+1D | — |\n| lamp | | |',
    '1. ray gun - 5D, ammo 12\n2. vibroaxe - STR+1D\n3. lamp',
    'ray gun: 5D damage, ammo 12\nvibroaxe: STR+1D\nlamp',
  ])('reads the list %j', (list) => {
    const read = teo(`\n## Equipment\n${list}`);
    expect(gearOf(read)).toMatchObject([
      { name: 'ray gun', damage: '5D', ammo: 12 },
      { damage: '+1D' },
      { name: 'lamp' },
    ]);
    expect(read.warnings).toEqual([]);
  });

  it('needs no label if it has numbers', () => {
    expect(gearOf(teo('Move: 10. Ray gun (5D), hard suit (+2D).'))).toMatchObject([
      { damage: '5D' },
      { armor: '+2D' },
    ]);
    expect(gearOf(teo('Armor: +1D'))).toMatchObject([{ name: 'Armor', armor: '+1D' }]);
  });
});

describe('house rules in French', () => {
  const names = (words: Record<string, string>) =>
    Object.fromEntries(Object.entries(words).map(([id, name]) => [id, { name }]));
  const game = gameOf('space', {
    attributes: names({
      agility: 'Dextérité',
      strength: 'Vigueur',
      mechanical: 'Mécanique',
      knowledge: 'Savoir',
      technical: 'Technique',
    }),
    skills: names({ dodge: 'esquive' }),
    points: {
      fate: { name: 'point de Force', aliases: ['Points de Force'] },
      character: { name: 'point de personnage', aliases: ['Points de Personnage'] },
    },
    labels: {
      ...names({ move: 'Déplacement', equipment: 'Équipement', name: 'Nom', notes: 'Remarques' }),
      damage: { aliases: ['dégâts'] },
      range: { aliases: ['portée'] },
    },
  });
  const text = `## Maëlle Roux
- **Dextérité 3D** — esquive 4D
- **Vigueur 2D**
- **Mécanique 3D**
- **Savoir 3D**
- **Perception 4D**
- **Technique 3D**
- **Déplacement** 12 · **Points de Force** 2 · **Points de Personnage** 7
- **Équipement** — pistolet (4D), lampe`;

  it('translate the labels', () => {
    expect(imported(game, text)).toMatchObject({
      sheet: {
        stats: { move: 12 },
        points: { fate: 2, character: 7 },
        gear: [{ weapon: { damage: 12 } }, { name: 'lampe' }],
      },
      warnings: [],
    });
  });

  it('translate the details of an item', () => {
    expect(imported(game, `${text}, dague (dégâts : VIG+1D ; portée 2/4/6)`).sheet.gear[2]).toMatchObject({
      weapon: { damage: 3, addsStrength: true, range: { long: 6 } },
    });
  });

  it.each([statBlock, markdown])('are used by an export, which reads back', (write) => {
    const sheet = { ...imported(game, text).sheet, notes: 'Née à Brest.\n\nMove: 3' };
    expect(write(game, sheet)).toMatch(/Déplacement:\S* 12[^]*Équipement:[^]*Remarques:/);
    expect(imported(game, write(game, sheet)).sheet).toEqual(sheet);
  });

  it('are refused for a label with its colon', () => {
    expect(() => gameOf('space', { labels: { move: { name: 'Déplacement :' } } })).toThrow(/colon/);
  });
});
