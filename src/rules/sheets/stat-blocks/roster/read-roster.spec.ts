import fc from 'fast-check';
import { gameOf } from '../../testing/table';
import { imported, refused } from '../testing/importing';

const HEADER = ['Name', 'Agility', 'Strength', 'Mechanical', 'Knowledge', 'Perception', 'Technical'];
const ANN = ['Ann', '2D+1', '3D', '2D', '2D', '2D', '2D+2'];
const TABLE = [
  [...HEADER, 'Skills', 'Move', 'Equipment'],
  [...ANN, 'lift 4D, dodge 3D', '12', 'wrench (damage +1D); rope'],
  ['Varn, Odile', '2D', '2D', '2D', '3D+1', '3D', '2D', 'bargain 4D+1', '', ''],
];

const saved = (rows: string[][], separator = ',') =>
  rows
    .map((cells) =>
      cells
        .map((cell) =>
          /["\n]/.test(cell) || cell.includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell,
        )
        .join(separator),
    )
    .join('\n');
const markdown = ([header = [], ...rows]: string[][]) =>
  [header, header.map(() => ':-:'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const edited = (edit: (cell: string, row: number) => string) =>
  TABLE.map((cells, row) => cells.map((cell) => edit(cell, row)));
const headed = (header: string[]) =>
  saved([[...header, ...(TABLE[0]?.slice(header.length) ?? [])], ...TABLE.slice(1)]);
const withColumns = (columns: Record<string, string>) =>
  imported(
    'space',
    saved([
      [...HEADER, ...Object.keys(columns)],
      [...ANN, ...Object.values(columns)],
    ]),
  );

it('makes a character of each row', () => {
  const { names, ratings, sheet, warnings } = imported('space', saved(TABLE));
  expect(names).toEqual(['Ann', 'Varn, Odile']);
  expect(ratings).toMatchObject({ Agility: '2D+1', Technical: '2D+2', lift: '4D', dodge: '3D' });
  expect(sheet).toMatchObject({
    skills: [{ attribute: 'strength' }, { attribute: 'agility' }],
    stats: { move: 12 },
    gear: [{ name: 'wrench', weapon: { damage: 3, addsStrength: true } }, { name: 'rope' }],
  });
  expect(warnings).toEqual([]);
});

it.each([
  ['semicolons', saved(TABLE, ';')],
  ['a line that names the separator', `sep=;\n${saved(TABLE, ';')}`],
  ['tabs', saved(TABLE, '\t')],
  ['a byte order mark and CRLF', `\ufeff${saved(TABLE).replaceAll('\n', '\r\n')}\r\n`],
  ['a terminal’s colors', `\x1b[32m${saved(TABLE).replace('Ann', '\x1b[0mAnn')}`],
  ['bare CR', saved(TABLE).replaceAll('\n', '\r')],
  ['empty rows', `,,,\n\n${saved(TABLE).replaceAll('\n', '\n,,,,,,,,,\n\n')}\n,,`],
  ['empty columns', saved(TABLE.map((cells) => ['', ...cells, '', '']))],
  [
    'empty columns and tabs',
    saved(
      TABLE.map((cells) => ['', '', ...cells, '']),
      '\t',
    ),
  ],
  ['every cell in quotes', edited((cell) => `"${cell}"`).join('\n')],
  ['spaces around quotes', edited((cell) => ` "${cell}" `).join('\n')],
  ['headings in capitals', saved(edited((cell, row) => (row === 0 ? cell.toUpperCase() : cell)))],
  ['small letters in ratings', saved(TABLE).replace(/(?<=\d)D/g, 'd')],
  [
    'short headings',
    headed(['Character', 'AGI', 'Str.', 'Mech', 'Know', 'Per', 'Tech', 'skills:', 'Move (m)']),
  ],
  ['no heading over the names', headed([''])],
  ['columns in another order', saved(TABLE.map((cells) => cells.toReversed()))],
  ['a header on each page', saved([0, 1, 0, 2].map((row) => TABLE[row] ?? []))],
  ['dashes in empty cells', saved(edited((cell) => cell || '—'))],
  ['a number with decimals', saved(TABLE).replace('12', '12.00')],
  ['a number with a decimal comma', saved(TABLE, ';').replace('12', '12,00')],
  ['a number with an exponent', saved(TABLE).replace('12', '1.2E+01')],
  ['lists with an item on each line', saved(edited((cell) => cell.replace(/(?<=[D)])[,;] /, '\n')))],
  ['Markdown', markdown(TABLE)],
  [
    'Markdown without outer bars',
    markdown(TABLE.map((cells) => cells.map((cell) => cell || '-'))).replace(/^\| | \|$/gm, ''),
  ],
  [
    'Markdown in bold',
    markdown(
      edited((cell, row) => (cell && (row === 0 || cell === 'Ann' || cell === '3D') ? `**${cell}**` : cell)),
    ),
  ],
])('reads the same with %s', (_, text) => {
  const { sheets, warnings } = imported('space', text);
  expect({ sheets, warnings }).toEqual({ sheets: imported('space', saved(TABLE)).sheets, warnings: [] });
});

it('says which rows were no characters', () => {
  const rows = [
    ['The crew', ''],
    [],
    ...TABLE.slice(0, 2),
    ['Officers'],
    ...TABLE.slice(2),
    ['Total', '13', '15'],
  ];
  const { names, warnings } = imported('space', saved(rows, ';'));
  expect(names).toEqual(['Ann', 'Varn, Odile']);
  expect(warnings).toMatchObject([
    { code: 'skipped', line: 1, detail: expect.stringContaining('"The crew"') },
    { code: 'skipped', line: 5, detail: expect.stringContaining('Officers') },
    { code: 'skipped', line: 7, detail: expect.stringContaining('Total, 13, 15') },
  ]);
});

it('reads the tables of a chapter beside its stat blocks, and nobody twice', () => {
  const block = 'Ann: Agility 4D, Strength 2D, Mechanical 2D, Knowledge 2D, Perception 2D, Technical 2D.';
  const { names, ratings, warnings } = imported('space', `${block}\n\n## Extras\n\n${markdown(TABLE)}\n`);
  expect([names, ratings.Agility]).toEqual([['Ann', 'Varn, Odile'], '4D']);
  expect(warnings).toMatchObject([{ code: 'skipped', line: 7 }]);
});

it('takes a sentence that lists the attributes for no header', () => {
  const block = 'Ann: Agility 4D, Strength 2D, Mechanical 2D, Knowledge 2D, Perception 2D, Technical 2D.';
  expect(imported('space', `${HEADER.join(', ')}\n\n${block}`).names).toEqual(['Ann']);
});

describe('a column', () => {
  it('may be a skill, a specialization, or the skills of one attribute', () => {
    const { ratings, sheet } = withColumns({
      Dodge: '4D',
      'Firearms (pistols)': '5D',
      'Strength skills': 'rowing 4D',
    });
    expect(ratings).toMatchObject({ dodge: '4D', 'firearms: pistols': '5D', rowing: '4D' });
    expect(sheet.skills).toMatchObject([{ attribute: 'strength' }, { attribute: 'agility' }]);
  });

  it('may hold the numbers of the item to its left', () => {
    const { sheet, warnings } = withColumns({
      Weapon: 'zapper',
      Damage: '4D',
      Range: '5/10/20',
      Armor: '+1D',
    });
    expect(sheet.gear).toMatchObject([
      { name: 'zapper', weapon: { damage: 12, range: { long: 20 } } },
      { name: 'armor', armor: { value: 3 } },
    ]);
    expect(warnings).toEqual([]);
  });

  it.each(['1,250', '1 250', '1\u00a0250', '1\u202f250', '1.25E+03'])('may hold 1250 as %s', (Credits) => {
    expect(withColumns({ Credits })).toMatchObject({ sheet: { cash: 1250 }, warnings: [] });
  });

  it('does not guess whether a point in an amount of cash marks thousands', () => {
    const { sheet, warnings } = withColumns({ Credits: '1.250' });
    expect(sheet.notes).toBe('Credits: 1.250');
    expect(warnings).toMatchObject([{ detail: expect.stringContaining('write a whole number') }]);
  });

  it('may hold all the stats', () => {
    const { names, ratings } = imported('space', 'Name;Stats\nAnn;Agility 3D, dodge 4D, Strength 2D');
    expect([names, ratings]).toMatchObject([['Ann'], { Agility: '3D', dodge: '4D', Strength: '2D' }]);
  });

  it('goes to the notes if it means nothing here, and makes no skill', () => {
    const { sheet, warnings } = withColumns({ Morale: '3D', Notes: 'Owes 20.\n"Twice", she says.' });
    expect(sheet).toMatchObject({ skills: [], notes: 'Morale: 3D\nOwes 20.\n"Twice", she says.' });
    expect(warnings).toMatchObject([
      { code: 'unread-text', line: 1, detail: expect.stringContaining('"Morale"') },
    ]);
  });
});

it('keeps a cell that would begin a second character', () => {
  const twin = 'Twin: Agility 4D, Strength 4D, Mechanical 2D';
  const { names, sheet, warnings } = withColumns({ 'Special Abilities': twin, Move: '12' });
  expect([names, sheet.stats.move]).toEqual([['Ann'], 12]);
  expect([...sheet.specialAbilities, sheet.notes].join()).toContain(twin);
  expect(warnings.length).toBeLessThan(2);
});

it('gives each warning the line where its row begins', () => {
  const rows = [
    [...HEADER, 'Notes'],
    [...ANN, 'one\ntwo'],
    ['', '?', ...ANN.slice(2), '', 'spare'],
  ];
  expect(imported('space', saved(rows)).warnings.map(({ code, line }) => `${code} ${line}`)).toEqual([
    'unread-text 4',
    'missing-name 4',
    'unreadable-value 4',
    'missing-attribute 4',
  ]);
});

it('keeps the quotes of a nickname that was typed by hand', () => {
  const rows = ['"Red" Ann', 'Bo "Tiny"'].map((name) => [name, ...ANN.slice(1)]);
  expect(imported('space', [HEADER, ...rows].join('\n')).names).toEqual(['"Red" Ann', 'Bo "Tiny"']);
});

it('has the headings that house rules give, and skills as what they add', () => {
  const labels = { name: { name: 'Nom' }, move: { name: 'Déplacement' }, skills: { name: 'Compétences' } };
  const text = saved(
    [
      ['Nom', ...HEADER.slice(1), 'Déplacement', 'Compétences', 'Lift'],
      [...ANN, '12', 'dodge +1D', '+2'],
    ],
    ';',
  );
  expect(imported(gameOf('space', { labels }), text)).toMatchObject({
    sheet: { name: 'Ann', stats: { move: 12 } },
    ratings: { dodge: '3D+1', lift: '3D+2' },
    warnings: [],
  });
});

it('joins a last list that was typed without quotes, and says so', () => {
  const { ratings, warnings } = imported('space', `${HEADER.join()},Skills\n${ANN.join()},lift 4D, dodge 3D`);
  expect([ratings, warnings]).toMatchObject([
    { lift: '4D', dodge: '3D' },
    [{ code: 'unread-text', line: 2 }],
  ]);
});

it.each([
  ['space', `${saved(TABLE)}\n"Bo,2D,2D\nCy,2D,2D`, 'invalid-roster', /line 4 opens a quote/],
  ['space', HEADER.join(), 'no-characters', /header of a roster/],
  ['space', `${HEADER.join()}\nAnn,7,9,6,6,6,8`, 'no-characters', /rating such as/],
  ['space', 'Name,Agility,Brawn,Charisma\nAnn,2D,3D,2D', 'wrong-ruleset', /Brawn, Charisma/],
  ['fantasy', saved(TABLE), 'wrong-ruleset', /"Ann" \(line 2\).*"space"/],
])('in %s refuses %j by its cause', (ruleset, text, code, cause) => {
  expect(refused(ruleset, text)).toMatchObject({ code, detail: expect.stringMatching(cause) });
});

it('drops no cell: each is on the sheet or in a warning', () => {
  const headings = [
    'Skills',
    'Dodge',
    'Move',
    'Equipment',
    'Damage',
    'Species',
    'Kind',
    'Wound',
    'Fate Points',
    'Advantages',
    'Options',
    'Age',
    'Notes',
    'Morale',
    'Name',
    'Agility',
    'Agility skills',
    '',
  ];
  const forms = fc.constantFrom('#', '#D', 'zq#', 'zq #D', 'zq (#)', 'zq: #', '"zq#"', 'zq. # more', 'zq\n#');
  const columns = fc.array(fc.tuple(fc.constantFrom(...headings), forms), { maxLength: 6 });
  fc.assert(
    fc.property(columns, fc.constantFrom(',', ';', '\t'), (drawn, separator) => {
      const cells = drawn.map(([, form], at) => form.replace('#', `${61 + at}`));
      const { sheets, ratings, warnings } = imported(
        'space',
        saved(
          [
            [...HEADER, ...drawn.map(([heading]) => heading)],
            [...ANN, ...cells],
          ],
          separator,
        ),
      );
      const all = JSON.stringify([sheets, ratings, warnings]);
      // Damage is stored in pips.
      const lost = cells.filter((_, at) => !all.includes(`${61 + at}`) && !all.includes(`${3 * (61 + at)}`));
      expect([sheets.length, lost]).toEqual([1, []]);
    }),
    { seed: 20, numRuns: 400 },
  );
});
