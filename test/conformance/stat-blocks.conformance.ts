import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ratingsOf, upload } from '../stat-blocks/support';
import { newTable } from '../support/api';

async function imported(file: string, ruleset: string) {
  const bytes = readFileSync(join(process.env.CONFORMANCE_DIR ?? '', 'samples', file));
  const { body, status } = await upload((await newTable({ ruleset })).gm, bytes);
  expect(status).toBe(201);
  const named = (name: string) => body.characters.find((character) => character.name === name);
  return { ...body, named, source: bytes.toString() };
}

const item = (character, name: string) => character.gear.find((one) => one.name === name);

describe.each([
  ['run-in-space.adoc', 'space', 10],
  ['one-per-line-space.adoc', 'space', 10],
  ['attribute-per-line-fantasy.rst', 'fantasy', 6],
  ['scanned-fantasy.txt', 'fantasy', 1],
])('%s', (file, ruleset, count) => {
  // A second, naive reader, which is enough for these files: every one of their characters begins with Agility.
  it(`gives ${count} characters, with every number that the text has`, async () => {
    const { characters, source } = await imported(file, ruleset);
    const flat = source
      .replaceAll('*', '')
      .replace(/\s+/g, ' ')
      .replaceAll('+ ', '+')
      .replace('Technical. ', 'Technical ');
    const blocks = flat.split(/(?=Agility \d)/).slice(1);
    expect([characters.length, blocks.length]).toEqual([count, count]);

    blocks.forEach((block: string, at: number) => {
      const character = characters[at];
      const traits = block.split(/Move|Funds|Fate Points/)[0]!.matchAll(/([a-z][a-z/: ]*) (\d+D(?:\+\d)?)/gi);
      const written = Object.fromEntries([...traits].map(([, name, rating]) => [name, rating]));
      const unused = ([name, rating]) => rating !== '0D' || name in written;
      expect(
        Object.fromEntries(
          Object.entries({
            ...(written.Metaphysics && { Metaphysics: '0D' }),
            ...ratingsOf(character),
          }).filter(unused),
        ),
      ).toEqual(written);

      const number = (label: string) => Number(new RegExp(`${label}:? (\\d+)`).exec(block)?.[1] ?? 0);
      expect(character).toMatchObject({
        stats: { move: number('Move'), hitPoints: number('Body Points') },
        points: { character: number('Character Points'), fate: number('Fate Points') },
        woundLevels: number('Wound levels') || null,
      });
      expect(JSON.stringify(character)).toContain(`"strengthDamage":"${number('Strength Damage')}D"`);

      const amounts = (pattern: RegExp) =>
        [...block.matchAll(pattern)].map(([, amount]) => amount!.replace(/^(\+\d)0$/, '$1D'));
      expect(character.gear.flatMap(({ damage }) => (damage && damage !== '+0' ? damage : []))).toEqual(
        amounts(/\(damage (\+?\d[\dD+]*)/g),
      );
      expect(character.gear.flatMap(({ armor }) => armor ?? [])).toEqual(
        amounts(/armor value ?(\+[\dD+]+)/gi),
      );
    });
  });
});

it('reads run-in text', async () => {
  const { named, warnings } = await imported('run-in-space.adoc', 'space');
  expect(ratingsOf(named('Bounty Hunter')).Technical).toBe('3D');
  expect(ratingsOf(named('Dog, Guard')).dodge).toBe('6D');
  expect(ratingsOf(named('Rats'))).toMatchObject({ 'hide: self only': '4D', Technical: '0D' });
  expect(named('Rats')).toMatchObject({ scale: -9, gear: [{ name: 'teeth', natural: true }] });
  expect(warnings.map(({ code }) => code)).toEqual(['skipped', 'skipped']);
});

it('reads one field a line', async () => {
  const { named, warnings } = await imported('one-per-line-space.adoc', 'space');
  expect(item(named('Communications/Cultures Expert'), 'personal blaster')).toMatchObject({
    damage: '3D',
    range: { short: 4, medium: 8, long: 12 },
    ammo: 6,
  });
  expect(named('Medic')).toMatchObject({
    species: 'Human',
    funds: '3D',
    cash: 525,
  });
  // The book gives two options that it does not list, one above its highest rank, and an Age that may be either.
  expect(warnings).toMatchObject([
    { code: 'unread-text', detail: expect.stringContaining('Handicap') },
    { code: 'guessed', detail: expect.stringContaining('Patron (R4)') },
    { code: 'unread-text', detail: expect.stringContaining('Ship (R4)') },
    { code: 'guessed', detail: expect.stringContaining('Age (R1)') },
  ]);
});

it('keeps a skill that is below its attribute, with a warning', async () => {
  const { named, warnings } = await imported('attribute-per-line-fantasy.rst', 'fantasy');
  expect(ratingsOf(named('Healer')).investigation).toBe('2D+1');
  expect(warnings).toContainEqual(
    expect.objectContaining({ code: 'below-attribute', line: 6, character: 'Healer' }),
  );
});

it('suggests what a scanner misread', async () => {
  const { characters, warnings } = await imported('scanned-fantasy.txt', 'fantasy');
  expect(ratingsOf(characters[0]).running).toBe('3D+1');
  expect(warnings).toMatchObject([
    { line: 12, suggestion: '+1D' },
    { line: 12, suggestion: '+2D' },
  ]);
});

it('reads a Foundry actor', async () => {
  const { characters, warnings } = await imported('foundry-actor.json', 'space');
  expect(ratingsOf(characters[0])).toMatchObject({
    Agility: '2D+2',
    firearms: '4D+2',
    'firearms: Blaster Pistol': '5D+2',
  });
  expect(characters[0].gear).toMatchObject([
    { damage: '4D' },
    { armor: '+1D', energyArmor: '+2' },
    { name: 'Hand Lamp' },
  ]);
  expect(warnings).toEqual([]);
});

describe('text as people write it', () => {
  const input = (file: string) => readFileSync(join(process.env.CONFORMANCE_DIR ?? '', 'inputs', file));
  const sent = async (file: string, campaign: object = { ruleset: 'space' }) =>
    (await upload((await newTable(campaign)).gm, input(file))).body;
  const skills = (...rated: string[]) => ({
    skills: rated.map((one) => ({ name: one.replace(/ \S+$/, ''), rating: one.replace(/.* /, '') })),
  });

  it.each(
    Object.entries({
      'str-damage-makes-characters.txt': {
        derived: { move: 14 },
        gear: ['+1D', '+2', '+2D'].map((damage) => ({ damage, natural: true })),
      },
      'tagline-as-name.md': { name: 'Odile Varn' },
      'cp-fp-pair.txt': { points: { character: 6, fate: 2 } },
      'skills-as-increments.txt': skills('firearms 5D+1', 'dodge 3D+2', 'search 4D'),
      'static-defenses.txt': skills('dodge 3D+1'),
      'skills-in-parentheses.txt': {
        ...skills('firearms 3D', 'dodge 3D+1', 'tariff law 5D', 'languages 4D+2'),
        notes: '',
      },
      'equipped-with.txt': {
        skills: [],
        gear: [{ name: 'Cutting torch', damage: '4D' }, { name: 'Floodlight' }],
      },
      'german-w.txt': {
        attributes: expect.arrayContaining([expect.objectContaining({ name: 'Agility', rating: '3D+2' })]),
        ...skills('dodge 4D'),
      },
      'all-attributes.txt': {
        attributes: Array(6).fill({ rating: '2D+1' }),
        ...skills('bargain 4D', 'streetwise 3D+2'),
      },
      'gear-wording.txt': {
        gear: [
          { range: { short: 25, medium: 90, long: 250 } },
          { range: { short: 10, medium: 20, long: 45 } },
          { damage: '3D' },
          { damage: '+2' },
          { armor: '+1D', energyArmor: '+1' },
        ],
      },
    }),
  )('%s', async (file, character) => {
    expect((await sent(file)).characters).toMatchObject([character]);
  });

  it('monster-size-and-natural-weapons.txt', async () => {
    expect(
      (await sent('monster-size-and-natural-weapons.txt', { ruleset: 'fantasy' })).characters,
    ).toMatchObject([
      {
        derived: { scale: 9, armor: '+1D' },
        options: [
          { kind: 'advantage' },
          { kind: 'advantage' },
          {},
          { weapon: { name: 'Jaws', damage: '+2D' } },
        ],
      },
    ]);
  });

  it('french-fields.md', async () => {
    const labels = { move: { aliases: ['Déplacement'] }, equipment: { aliases: ['Équipement'] } };
    const houseRules = { ...JSON.parse(input('french-house-rules.json').toString()), labels };
    expect(await sent('french-fields.md', { ruleset: 'space', houseRules })).toMatchObject({
      characters: [
        {
          derived: { move: 12 },
          points: { fate: 2, character: 7 },
          gear: [{ damage: '4D' }, { name: 'lampe' }],
        },
      ],
      warnings: [],
    });
  });

  it('abbreviations-wrong-hint.txt', async () => {
    expect(await sent('abbreviations-wrong-hint.txt')).toMatchObject({
      code: 'wrong-ruleset',
      detail: expect.stringContaining('has Dex, which Space lacks'),
    });
  });
});
