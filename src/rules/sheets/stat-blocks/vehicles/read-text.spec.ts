import fc from 'fast-check';
import { imported, refused } from '../testing/importing';
import { attempt, importedCraft, refusedCraft } from '../testing/vehicles';
import { isRefusal } from '../../../kernel/refusal';

const FIELDS = [
  ['Scale', '8'],
  ['Move', '60'],
  ['Toughness', '5D+1'],
  ['Maneuverability', '-1D'],
  ['Crew', '1'],
  ['Passengers', '3'],
  ['Weapons', 'water gun (damage 4D; range 5/10/20; front arc)'],
] as const;
const laid = (field: (label: string, value: string) => string, between = '\n'): string =>
  FIELDS.map(([label, value]) => field(label, value)).join(between);
const lines = laid((label, value) => `${label}: ${value}`);
const runIn = laid((label, value) => `${label} ${value}`, ', ');
const [labels, values] = [FIELDS.map(([label]) => label), FIELDS.map(([, value]) => value)];

const GUARD =
  'Guard: Agility 3D, Strength 3D, Mechanical 2D, Knowledge 2D, Perception 3D, Technical 2D.\nMove: 10. Weapons: baton (damage +1D)';

const FIGHTER = `Wasp Interceptor
Craft: Orvane W-9 Wasp
Type: Picket fighter
Scale: Starfighter
Length: 11 meters
Skill: Piloting: Wasp
Crew: 1, gunners: 1
Crew Skill: Piloting 4D
Passengers: None
Cost: 140,000 (new), 60,000 (used)
Hyperdrive Multiplier: x2
Maneuverability: 2D+2
Space: 9
Atmosphere: 400; 1,150 kmh
Hull: 3D+1
Shields: 1D
Sensors:
  Passive: 25/0D
Weapons:
2 Laser Cannons (fire-linked)
  Fire Arc: Front
  Skill: Starship gunnery
  Fire Control: 3D
  Space Range: 1-3/12/25
  Atmosphere Range: 100-300/1.2/2.5 km
  Damage: 5D
Two Torpedo Tubes
  Fire Arc: 1 left, 1 right
  Crew: 1
  Scale: Capital
  Fire Rate: 1/2
  Space Range: 1/3/7
  Damage: 9D`;

describe('the layout of a vehicle’s stat block', () => {
  it.each([
    ['one field on each line', `Fire Truck\n${lines}`],
    ['a name with its label', `Name: Fire Truck\r\n${lines.replaceAll('\n', '\r\n')}`],
    ['run-in', `Fire Truck: ${runIn}.`],
    [
      'run-in, wrapped anywhere',
      `Fire Truck: ${runIn.replace('Move ', 'Move\n').replace('range ', 'range\n')}`,
    ],
    [
      'sentences',
      `Fire Truck. ${laid((label, value) => `${label}: ${value}`, '. ')}.`.replace('Truck.', 'Truck —'),
    ],
    ['parentheses', `Fire Truck (${runIn})`],
    ['no punctuation', `Fire Truck\n${laid((label, value) => `${label}: ${value}`, ' ')}`],
    ['bars', `Fire Truck\n${laid((label, value) => `${label}: ${value}`, ' | ')}`],
    ['capitals and tabs', `Fire Truck\n${laid((label, value) => `${label.toUpperCase()}\t${value}`)}`],
    ['values below their labels', `Fire Truck\n${laid((label, value) => `${label}\n${value}`)}`],
    ['Markdown', `# Vehicles\n\n## Fire Truck\n\n${laid((label, value) => `- **${label}:** ${value}`)}`],
    ['a wiki', `== Fire Truck ==\n${laid((label, value) => `'''${label}''': ${value}<br>`, '\n\n')}`],
    [
      'a table of two columns',
      `### Fire Truck\n| Stat | Value |\n|---|---|\n${laid((label, value) => `| ${label} | ${value} |`)}`,
    ],
    [
      'a table of one row',
      `### Fire Truck\n|${labels.join('|')}|\n|${labels.map(() => '-').join('|')}|\n|${values.join('|')}|`,
    ],
    ['a Markdown table', `|Name|${labels.join('|')}|\n|---|---|\n|**Fire Truck**|${values.join('|')}|`],
    ['CSV', `Vehicle Type,${labels.join(' (1),')}\n,,,\nFire Truck,"${values.join('","')}"`],
    [
      'a spreadsheet’s numbers',
      `sep=;\nName;${labels.join(';')}\nFire Truck;8.0;6.0E+01;"${values.slice(2).join('";"')}"`,
    ],
    ['TSV', `${labels.join('\t')}\tname\n${values.join('\t')}\tFire Truck`],
    [
      'a weapon with its fields below it',
      `Fire Truck\n${lines.replace(/water.*/, '\nwater gun\nDamage: 4D\nRange: 5/10/20\nFire Arc: Front')}`,
    ],
    ['a weapon with dashes', `Fire Truck\n${lines.replace(/\(.*/, 'x1 (4D) - 5/10/20 - fore')}`],
    ['a weapon with bare numbers', `Fire Truck\n${lines.replace(/\(.*/, '4D, 5/10/20, fore')}`],
    [
      'a table of weapons',
      `## Fire Truck\n${lines.replace(/Weapons.*/, '\n### Weapons\n|Name|Damage|Range|Fire Arc|\n|-|-|-|-|\n|water gun|4D|5/10/20|Front|')}`,
    ],
  ])('makes no difference: %s', (_, text) => {
    const { vehicles, warnings } = importedCraft('adventure', text);
    expect(warnings).toEqual([]);
    expect(vehicles).toMatchObject([
      {
        ...{
          name: 'Fire Truck',
          class: 'motor',
          scale: 8,
          move: 60,
          toughness: '5D+1',
          maneuverability: '-1D',
        },
        ...{ crew: 1, seats: 4, notes: '' },
        weapons: [
          { name: 'water gun', damage: '4D', range: { short: 5, medium: 10, long: 20 }, arcs: ['fore'] },
        ],
      },
    ]);
  });

  it.each([
    ['gaps', `Ant\n${lines}\n\nBee\nA tagline.\n${lines}`],
    ['no gaps', `Ant\n${lines}\nBee\n${lines}`],
    ['run-in names', `Ant: ${runIn}\nBee: ${runIn}`],
    ['headings and taglines', `## Ant\n\nFast Truck\n${lines}\n\n## Bee\n\nSlow Truck\n${lines}`],
    ['one heading over both', `# Trucks\n\nAnt\n${lines}\n\nBee\n${lines}`],
    ['only models', `Craft: Ant\n${lines}\nCraft: Bee\n${lines}`],
    ['a table and then a block', `Name,Scale,Move,Hull,Weapons\nAnt,8,60,5D,gun (4D)\n\nBee: ${runIn}`],
  ])('parts two vehicles: %s', (_, text) => {
    const { names, vehicles, warnings } = importedCraft('adventure', text);
    expect([names, vehicles.map(({ weapons }) => weapons.length), warnings]).toEqual([
      ['Ant', 'Bee'],
      [1, 1],
      [],
    ]);
  });

  it('parts two that have no names', () => {
    expect(importedCraft('adventure', `${lines}\n${lines}`).told).toEqual([
      '1 missing-name',
      '8 missing-name',
      '8 repeated',
    ]);
  });
});

describe('the forms of the books and the wikis', () => {
  it('reads a ship as the Space book lays one out', () => {
    const { vehicle, told } = importedCraft(
      'space',
      [
        '=== Mail Packet',
        'It runs between moons.',
        'Modules (6 energy units)',
        'Life Supporting: bridge (4 areas, 100 cr) with gunnery +2 (1,000 cr); upgrades: sensors +1D+1 (2,000 cr)',
        'In-System Drive (8 areas, 15,000 cr)',
        'Move: 6 (space), 300 (atmosphere, 850 kph), 18 eu',
        'Maneuverability: +1 (2 eu)',
        'Interstellar Drive: 0.3 (30 eu)',
        'Weapons (26 eu, 20,000 cr) 3 small blaster cannons (each: damage 3D+1, range 8/25/40, rear arc)',
        'Hull Toughness: 2D+1 (20 tons)',
        'Armor: 0',
        'Shields: +2 (2 eu)',
        'Crew: 2',
        'Passengers: 5',
        'Total Cost (new): 88,250 credits/Price Difficulty: 29',
      ].join('\n\n'),
    );
    expect(vehicle).toMatchObject({
      ...{ name: 'Mail Packet', class: 'spacecraft', scale: 18, move: 6, maneuverability: '+1', drive: 0.3 },
      ...{ toughness: '2D+1', shields: '0D+2', crew: 2, seats: 7, cost: 88_250, price: 29, enclosed: true },
      bonuses: [
        { trait: 'gunnery', bonus: '+2' },
        { trait: 'sensors', bonus: '+1D+1' },
      ],
      weapons: [{ name: 'small blaster cannon', quantity: 3, damage: '3D+1', arcs: ['aft'], energy: true }],
    });
    expect(told).toEqual(['1 guessed']);
  });

  it('reads Mini Six’s dice of scale and Move, and its lists of weapons', () => {
    const { vehicles, told } = importedCraft(
      'mini-six',
      `Ironclad\n~~~~~~~~\n\n*She floats.*\n\n| **Cost:** $$\n| **Scale:** +4D\n| **Body:** 5D\n| **MNV:** 0D\n| **Move:** 1D+2\n| **Crew:** 1,200\n| **Psg:** 30
| **Weapons:** Weapons: 12 cannons (4D/ea), 4 cannons (2d+2/ea) Range:\n  10/30/50; 2 Deck Gun\n  Batteries (3D, Fighter scale), range: 400 yards/½ mile/2 miles; Ram (5D), Range: melee.
| **Launch:** $, Scale +2D, MNV: 1D, Body: 2D,\n  Move: 2D, Crew 1, Psg: 6`,
    );
    const range = { short: 10, medium: 30, long: 50 };
    expect(vehicles).toMatchObject([
      {
        ...{
          name: 'Ironclad',
          scale: 4,
          move: '1D+2',
          crew: 1200,
          seats: 1230,
          notes: 'She floats.\nCost: $$',
        },
        weapons: [
          { name: 'cannon', quantity: 12, damage: '4D', range },
          { name: 'cannon', quantity: 4, damage: '2D+2', range },
          {
            name: 'Deck Gun Battery',
            quantity: 2,
            scale: 6,
            range: { short: 1200, medium: 2640, long: 10_560 },
          },
          { name: 'Ram', melee: true },
        ],
      },
      { name: 'Launch', scale: 2, toughness: '2D', seats: 7, weapons: [] },
    ]);
    expect(told).toEqual([]);
  });

  it('keeps a weapon’s scale, skill and crew apart from the ship’s', () => {
    const { vehicle, told } = importedCraft('space', FIGHTER);
    expect(vehicle).toMatchObject({
      ...{ name: 'Wasp Interceptor', class: 'spacecraft', skill: 'piloting', scale: 18, move: 9, drive: 0.5 },
      ...{ maneuverability: '+2D+2', toughness: '3D+1', shields: '1D', crew: 1, seats: 2, cost: 140_000 },
      weapons: [
        {
          name: '2 Laser Cannons',
          damage: '5D',
          fireControl: '+3D',
          arcs: ['fore'],
          range: { short: 3, medium: 12, long: 25 },
        },
        { name: 'Torpedo Tube', quantity: 2, damage: '9D', scale: 36, every: 2, arcs: ['port', 'starboard'] },
      ],
    });
    expect(vehicle.weapons[0]?.quantity).toBeUndefined();
    expect(vehicle.notes).toContain('Craft: Orvane W-9 Wasp');
    expect(told).toEqual(['4 guessed', '8 unread-text', '11 guessed', '18 unread-text', '30 guessed']);
  });

  it('keeps a shielded speeder on the ground, and its ranges in meters', () => {
    const { vehicle } = importedCraft(
      'space',
      'Dune Sled\nScale: Speeder\nCover: 1/2\nMove: 80; 230 kmh\nBody Strength: 2D\nShields: 1D\nCrew: 1\nBlaster\nFire Arc: Turret\nRange: 50-300/1.2/2.5 km\nDamage: 4D',
    );
    expect(vehicle).toMatchObject({ class: 'motor', scale: 6, move: 80, enclosed: false });
    expect(vehicle.weapons).toMatchObject([
      { name: 'Blaster', range: { short: 300, medium: 1200, long: 2500 } },
    ]);
  });

  it('counts the crew among the passengers of the books’ tables', () => {
    const { vehicles, told } = importedCraft(
      'fantasy',
      `Vehicle Type; Scale Value; Move; Passengers; Toughness; Maneuverability; Price
Dog cart; 2; animal’s Move x50%; 1–2; 3D; -2; M (9G)
Cog (sails); 13; 6 (4 kph); 60 (20 crew); SD+2; -1D; L (40,000 G)
Raft; 1; 2; (see below); 4; 0; E`,
    );
    expect(vehicles).toMatchObject([
      {
        name: 'Dog cart',
        class: 'muscle',
        drawn: 0.5,
        seats: 2,
        crew: null,
        maneuverability: '-2',
        price: 15,
        cost: 9 * 64,
      },
      { name: 'Cog (sails)', move: 6, seats: 60, crew: 20, toughness: '5D+2', cost: 40_000 * 64 },
    ]);
    expect(told).toEqual(['3 scanned-rating', '4 skipped']);
  });
});

describe('what cannot be read', () => {
  it.each([
    ['Move: 90 kph', { move: 0 }],
    ['Move: 2D', { move: 0 }],
    ['Move: 4.2E+01', { move: 0 }],
    ['Passengers: 5k', { seats: null }],
    ['Move: 1.500', { move: 0 }],
    ['Maneuverability: 2', { maneuverability: '0' }],
    ['Armor: 2d10', { armor: '0D' }],
    ['Cost: 150k', { cost: null }],
    ['Cost: 1.5 million', { cost: null }],
    ['Cost: 300 ducats', { cost: null }],
    ['Passengers: plenty', { seats: null }],
    ['Seats: 1', { seats: null, crew: 2 }],
    ['Scale: 9999', { scale: 0 }],
    ['Shield Arcs: fore 2D', { arcs: {} }],
  ])('goes to the notes with a warning: %s', (field, fields) => {
    const { vehicle, warnings } = importedCraft('adventure', `Van\nHull: 4D\nCrew: 2\n${field}`);
    expect(vehicle).toMatchObject(fields);
    expect(vehicle.notes).toContain(field);
    expect(warnings.filter(({ code }) => code === 'unreadable-value')).toHaveLength(1);
  });

  it('makes no weapon of words without a damage, unless the game lists them', () => {
    const { vehicle, told } = importedCraft(
      'adventure',
      `Van\n${lines.replace(/water.*/, 'stern looks, 2 catapults')}`,
    );
    expect(vehicle).toMatchObject({
      notes: 'stern looks',
      weapons: [{ name: 'catapult', quantity: 2, damage: '3D+2' }],
    });
    expect(told).toEqual(['8 unread-text', '8 guessed']);
  });

  it('gives a vehicle nothing of a character or of a block without a Toughness', () => {
    const text = `Sled: Hull 2D, Crew 1\n${GUARD}\n\nCart\nHull: 1D\nCrew: 1\n\nGhost\nCrew: 3\nManeuverability: 4D`;
    const { vehicles, warnings } = importedCraft('space', text);
    expect(vehicles).toMatchObject(
      ['Sled', 'Cart'].map((name) => ({ name, move: 0, maneuverability: '0', weapons: [], notes: '' })),
    );
    expect(warnings.filter(({ code }) => code === 'skipped').map(({ detail }) => detail)).toEqual([
      expect.stringMatching(/^"Guard.* holds a character.*3D.*\/v1\/characters\/import/),
      expect.stringMatching(/^"Ghost.* has no Toughness/),
    ]);
  });

  it.each([
    ['', /empty/],
    ['The hull creaked, and the crew slept.', /A stat block has a name/],
    ['Oak Door: Toughness 3D', /A stat block has a name/],
    [GUARD, /\/v1\/characters\/import/],
    ['Ogre\nToughness: 4D\nMove: 10\nAgility 2D\nStrength 5D', /\/v1\/characters\/import/],
    ['Ogre\nBody: 4D\nMind: 2D\nMove: 10', /A stat block has a name/],
    ['Van\nMove: 50\nManeuverability: 1D', /line 2 has no Toughness/],
    ['Name,Move,Hull', /Line 1 is the header of a table/],
    ['Van\nHull: strong\nCrew: 2', /"Hull: strong", which is not dice/],
    ['{"format": "wild-die-characters/1"}', /\/v1\/characters\/import/],
  ])('makes no vehicle of %j', (text, cause) => {
    expect(refusedCraft('space', text)).toMatchObject({
      code: 'no-vehicles',
      detail: expect.stringMatching(cause),
    });
  });

  it('takes 500 vehicles and 50 weapons', () => {
    expect(refusedCraft('space', 'Van: Hull 2D, Crew 1\n'.repeat(501))?.code).toBe('import-too-large');
    const { vehicle } = importedCraft(
      'space',
      `Van: Hull 2D, Crew 1, Weapons: ${'gun (4D), '.repeat(50)}last (7D)`,
    );
    expect([vehicle.weapons.length, vehicle.notes]).toEqual([50, 'last (7D)']);
  });

  it('loses no number, and never makes a vehicle that the rules refuse', () => {
    const LABELS =
      'Scale Move Space Hull Armor Shields MNV Crew Psg Seats Cost Price Cover Skill Type Weapons Damage Range Arc Ammo Blast Sensors Fuel Notes Bonuses';
    const VALUES = [
      '#',
      '#D',
      '+#D',
      '-#D',
      '# (#)',
      '#/#/#',
      'gun (#D)',
      '# guns (#D; range #/#/#)',
      '#D or #D',
      '#-#',
      'about #',
      '#, spare #',
    ];
    const field = fc.tuple(
      fc.constantFrom(...LABELS.split(' '), ''),
      fc.constantFrom(...VALUES),
      fc.constantFrom('\n', '\n\n', ', ', '. ', '\nName\n', '\n## Title\n'),
    );
    fc.assert(
      fc.property(fc.array(field, { maxLength: 12 }), (fields) => {
        let last = 40;
        const text = fields
          .map(([label, value, end]) => `${label && `${label}: `}${value}${end}`)
          .join('')
          .replace(/#(?!#| T)/g, () => `${++last}`);
        const made = attempt('space', `Van\nToughness: 2D\nDrive Rating: 1\n${text}`);
        if (isRefusal(made)) throw new Error(made.detail);
        const derived = made.vehicles.map(({ seats, crew }) => (seats ?? 0) - (crew ?? 0));
        const kept = JSON.stringify([made.vehicles, derived, made.warnings.map(({ detail }) => detail)]);
        // Of a band such as "3-10", only the end is a range.
        const numbers = text.replace(/(?<=(?:Range|Blast): )\d+-/g, '').match(/\d+/g) ?? [];
        expect(numbers.filter((number) => !kept.includes(number))).toEqual([]);
      }),
      { seed: 19, numRuns: 500 },
    );
  });
});

describe('a vehicle among characters', () => {
  const SPEEDER =
    'Dune Sled\nCrew: 1\nMove: 80\nBody Strength: 2D\nCrew Skill: Mechanical 3D\nWeapons: cannon (damage 5D)';

  it.each([FIGHTER, SPEEDER, `Van: ${runIn}`])('becomes no character', (text) => {
    expect(refused('space', text)).toMatchObject({
      code: 'no-characters',
      detail: expect.stringContaining('/v1/vehicles/import'),
    });
  });

  it.each([FIGHTER, SPEEDER, `Van: ${runIn}`])('gives nothing to the characters around it', (text) => {
    const { sheets, warnings } = imported('space', `${GUARD}\n\n${text}\n\nClerk\n${GUARD.slice(7)}`);
    const { sheet } = imported('space', GUARD);
    expect(sheets).toEqual([sheet, { ...sheet, id: '1', name: 'Clerk' }]);
    expect(warnings).toMatchObject([
      { code: 'skipped', line: 4, detail: expect.stringContaining('/v1/vehicles/import') },
    ]);
  });

  it('is left to the character whose stat block it is a line of', () => {
    const { sheet } = imported('space', GUARD.replace('\n', '\nShip: Hull 4D, Crew 2\n'));
    expect([sheet.notes, sheet.gear.length]).toEqual([expect.stringContaining('Crew 2'), 1]);
  });
});
