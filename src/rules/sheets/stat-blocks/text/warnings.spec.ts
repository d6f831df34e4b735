import fc from 'fast-check';
import { LIMITS } from '../../../kernel/limits';
import { isRefusal } from '../../../kernel/refusal';
import { gameOf } from '../../testing/table';
import { imported, refused } from '../testing/importing';
import { Lexicon } from './lexicon';
import { readStatBlocks } from './read-text';

const OTHERS = 'Coordination 2D, Physique 3D, Intellect 2D, Acumen 2D, Charisma 2D';
const withSkill = (typed: string) => imported('fantasy', `Ann:\nAgility 3D,\n${typed},\n${OTHERS}.`);
const withTail = (typed: string) => imported('fantasy', `Ann:\nAgility 3D, ${OTHERS}.\n${typed}`);

describe('nothing is misread silently', () => {
  it.each([
    ['30', '3D'],
    ['40+1', '4D+1'],
    ['3O', '3D'],
    ['3D+l', '3D+1'],
  ])('reads a scanned "stealth %s" as %s, and says so', (typed, meant) => {
    const { ratings, warnings } = withSkill(`stealth ${typed}`);
    expect(ratings.stealth).toBe(meant);
    expect(warnings).toMatchObject([
      { code: 'scanned-rating', line: 3, character: 'Ann', suggestion: meant },
    ]);
  });

  it('does the same for damage and armor, on the line of the number', () => {
    const { sheet, warnings } = withTail('Equipment: awl (damage\n+10);\nhide (Armor Value +20).');
    expect(sheet.gear).toMatchObject([{ weapon: { damage: 3 } }, { armor: { value: 6 } }]);
    expect(warnings).toMatchObject([
      { line: 4, suggestion: '+1D' },
      { line: 5, suggestion: '+2D' },
    ]);
  });

  it('takes 10 for ten where ratings are numbers', () => {
    const { ratings } = imported('single-die', 'Titan: Reflexes 2, Physique 10');
    expect(ratings.Physique).toBe('10');
  });

  it.each([
    'stealth 4',
    'stealth 4D2',
    'stealth 3.5',
    'stealth -1D',
    'stealth 999D',
    'stealth ??',
    'stealth',
  ])('leaves "%s" out, keeps it in the notes and reads on', (typed) => {
    const { sheet, ratings, warnings } = withSkill(typed);
    expect(sheet.skills).toEqual([]);
    expect(sheet.notes).toContain(typed);
    expect(ratings.Coordination).toBe('2D');
    expect(warnings).toMatchObject([{ line: 3 }]);
  });

  it('keeps a skill below its attribute', () => {
    const { ratings, warnings } = withSkill('dodge 2D+1');
    expect(ratings.dodge).toBe('2D+1');
    expect(warnings).toMatchObject([{ code: 'below-attribute', line: 3 }]);
  });

  it('names a skill that the game does not list, in case it is misspelled', () => {
    expect(withSkill('dodqe 4D').warnings).toMatchObject([{ code: 'unknown-skill', line: 3 }]);
  });

  it('keeps the first of two ratings', () => {
    const { ratings, warnings } = withSkill('dodge 4D, Dodge 5D');
    expect(ratings.dodge).toBe('4D');
    expect(warnings).toMatchObject([{ code: 'repeated', line: 3 }]);
  });

  it('names the attributes that are missing', () => {
    const { warnings } = imported('fantasy', '\nAnn: Agility 3D, Coordination 2D, Physique 3D, Intellect 2D');
    expect(warnings).toMatchObject([
      { code: 'missing-attribute', line: 2, detail: expect.stringContaining('Acumen and Charisma') },
    ]);
  });

  it.each([
    'Initiative 4D',
    'She deals 3D damage when cornered.',
    'Move: fast',
    'Move: 1O',
    'Evil Points: 2',
    'Wound: peaky',
  ])('keeps "%s" in the notes', (typed) => {
    const { sheet, warnings } = withTail(`Body Points: 9. ${typed}`);
    expect(sheet.notes).toContain(typed);
    expect(warnings).toMatchObject([{ line: 3 }]);
  });

  it('does not take the sentence after a list for gear', () => {
    const { sheet, warnings } = withTail('Equipment: rope. She hates boats.');
    expect(sheet).toMatchObject({ gear: [{ name: 'rope' }], notes: 'She hates boats.' });
    expect(warnings).toMatchObject([{ code: 'unread-text' }]);
  });

  it.each([
    'bow (range 4/8)',
    'bow (damage varies)',
    'bow 3D or so',
    'bomb (5D/4D/3D)',
    'bow (damage 3D; damage 4D)',
  ])('points at the numbers of "%s"', (typed) => {
    expect(withTail(`Equipment: ${typed}`).warnings).toMatchObject([{ line: 3 }]);
  });

  it('makes up a name, and says when two characters share one', () => {
    const block = `Agility 3D, ${OTHERS}.\n`;
    const { names, warnings } = imported('fantasy', `${block}Bo: ${block}bo: ${block}`);
    expect(names).toEqual(['Unnamed 1', 'Bo', 'bo']);
    expect(warnings).toMatchObject([
      { code: 'missing-name', line: 1 },
      { code: 'repeated', line: 3 },
    ]);
  });

  it('cuts notes that a sheet cannot hold', () => {
    const { sheet, warnings } = withTail(`Description: ${'😀'.repeat(LIMITS.noteLength)}`);
    expect(sheet.notes.isWellFormed()).toBe(true);
    expect(sheet.notes.length).toBeLessThanOrEqual(LIMITS.noteLength);
    expect(warnings).toMatchObject([{ code: 'shortened' }]);
  });
});

describe('an import is refused', () => {
  it.each([
    ['space', `Ann: Agility 3D, ${OTHERS}`, '"fantasy"'],
    ['fantasy', 'Ann: Brain 2D, Brawn 3D, Finesse 2D, Heart 2D, Will 3D', '"dnd6"'],
    ['quick', 'Ann: Strength d4, Dexterity d6, Wits d8', '"d4"'],
    [
      'legend',
      'Ann: Reflexes 2D+1, Coordination 2D, Physique 2D, Knowledge 2D, Perception 2D, Presence 2D',
      '"classic"',
    ],
  ])('under %s for text of another game, which it names', (ruleset, text, fits) => {
    expect(refused(ruleset, text)).toMatchObject({
      code: 'wrong-ruleset',
      detail: expect.stringContaining(fits),
    });
  });

  it('for text with no character', () => {
    expect(refused('fantasy', 'Milk, eggs, 3D glasses')?.code).toBe('no-characters');
  });

  it('for too many characters', () => {
    expect(
      refused('fantasy', `Ann: Agility 3D, ${OTHERS}.\n`.repeat(LIMITS.charactersPerImport + 1))?.code,
    ).toBe('import-too-large');
  });

  it('whole, for one character that the rules cannot take', () => {
    const text = `Ann: Agility 3D, ${OTHERS}.\nBo: Agility 3D, ${OTHERS}. Equipment: bow (damage 3D; range 30/20/10)`;
    expect(refused('fantasy', text)).toMatchObject({
      code: 'invalid-character',
      detail: expect.stringContaining('"Bo" (line 2)'),
    });
  });
});

describe('any text at all', () => {
  const game = gameOf('fantasy');
  const WORDS = [
    'Agility 3D',
    'Physique',
    'dodge',
    ' 4D',
    '+1',
    '30',
    ':',
    ',',
    ';',
    '.',
    ' ',
    '\n',
    '\n\n',
    '(',
    ')',
    '-',
    '# ',
    '- ',
    '> ',
    '\\',
    'Name:',
    'Notes:',
    'Equipment:',
    'Move',
    'damage',
    '__proto__',
    'constructor',
    'Skills:',
    '😀',
  ];

  it('gives characters or a refusal, and never an error', () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...WORDS), { maxLength: 60, size: 'max' }), (words) => {
        expect([undefined, 'no-characters', 'invalid-character', 'wrong-ruleset']).toContain(
          refused(game, words.join(''))?.code,
        );
      }),
      { seed: 8, numRuns: 2000 },
    );
  });

  /** Counts instead of timing: the characters that every pattern passes over, and every look-up of a name. */
  function work(text: string): number {
    let steps = 0;
    const { exec } = Object.getOwnPropertyDescriptors(RegExp.prototype);
    const { at } = Object.getOwnPropertyDescriptors(Lexicon.prototype);
    RegExp.prototype.exec = function (this: RegExp, input: string) {
      const from = this.sticky || this.global ? this.lastIndex : 0;
      const found = exec.value!.call(this, input);
      steps += 1 + (found ? found.index + found[0].length - from : this.sticky ? 0 : input.length - from);
      return found;
    };
    Lexicon.prototype.at = function (text: string, start: number) {
      steps++;
      return at.value!.call(this, text, start);
    };
    try {
      expect(isRefusal(readStatBlocks(game, text))).toBe(false);
    } finally {
      Object.defineProperty(RegExp.prototype, 'exec', exec);
      Object.defineProperty(Lexicon.prototype, 'at', at);
    }
    return steps;
  }

  it.each([
    'a ',
    'a, ',
    'a. ',
    'a\n',
    '(',
    '(a) ',
    'dodge ',
    'dodge 3D, ',
    'a: ',
    '1',
    'Move: 1. ',
    'Equipment: a (damage 1D) ',
  ])('takes work in step with its length, even if it only repeats %j', (unit) => {
    const of = (count: number) => work(`Ann: Agility 3D, ${OTHERS}, ${unit.repeat(count)}`);
    expect(of(4000) / of(1000)).toBeLessThan(4.5);
  });
});
