import fc from 'fast-check';
import { isRefusal } from '../../../kernel/refusal';
import { gameOf } from '../../testing/table';
import { readStatBlocks } from './read-text';

/** `@` becomes a die code and `#` a number, each used once in a text. Some forms are understood, and some never will be. */
const FORMS = [
  ...[
    'dodge @',
    'search: attics @',
    'knot tying @',
    'sneak @ (cellars @, roofs @)',
    'dodge @ (@)',
    'hide #',
    'Strength @',
  ],
  ...[
    'Initiative @',
    'Soak #',
    'Static: Dodge #, Block #, Soak #(#)',
    'Skills: hide @, lore @',
    'all other attributes @',
  ],
  ...[
    'Move: #',
    'Move # (swimming #)',
    'Move: #/#',
    'CP/FP: #/#',
    'CP/FP: #',
    'Fate Points: #/#',
    'Evil Points #',
  ],
  ...[
    'Body Points: #/#',
    'Wound levels: #/#',
    'Scale: #',
    'Funds: @',
    'Credits #',
    'Gold: #',
    'Cash: # ducats',
    'Defense #',
  ],
  ...[
    'Strength Damage: @',
    'Age: #',
    'Species: Clone #',
    'Wound: #',
    'Kind: #',
    'Description: owes # and rolls @',
  ],
  ...[
    'Equipment: zapper (@; #-#/#/#; ammo #)',
    'Weapons: cutter: STR+@ damage, price #',
    'Armor: plates (+@ Phys, +@ Eng, -@ Dex)',
  ],
  ...[
    'Gear: pot (@/@/@; blast #/#)',
    'Gear: zapper (@, stun @, @)',
    'Gear: lamp (range #/#/#) with # wicks (cost #)',
    'Gear: zapper @ or @',
  ],
  ...[
    'Equipment:\n| Item | Damage | Mass |\n| zapper | @ | # |',
    'Attacks: Bite (@ damage, range # ft) or Kick (+@)',
  ],
  ...[
    'Advantages: Size: Large (R#), scale value #',
    'Disadvantages: Quirk (R#), loses @',
    'Perks: Flight (# m), Tough (+@ armor)',
  ],
  ...[
    'Special Abilities: Natural Armor (R#), +@; Claws: STR+@',
    'Natural Abilities: sting (damage +@; # doses)',
    'Options: Fame (R#)',
  ],
  ...[
    'Spells: Blast (@), # more',
    'Personality: counts to #',
    'Notes: # and @',
    'Fangs: Strength+@',
    'She deals @ to # foes.',
  ],
  ...[
    '## Chapter #',
    '### Phase #',
    '#',
    '@',
    '(@)',
    '*Tagline #*',
    'Unit #\nAgility @, Strength @',
    'Drone #: All attributes @',
  ],
];
const JOINTS = ['\n', '\n\n', '. ', ', ', '; ', '\n- ', ' · '];

const text = fc
  .array(fc.tuple(fc.constantFrom(...FORMS), fc.constantFrom(...JOINTS)), { minLength: 1, maxLength: 7 })
  .chain((parts) => fc.tuple(fc.constant(parts), fc.nat(parts.length)))
  .map(([parts, place]) => {
    const values: string[] = [];
    const forms = parts.map(([form, joint]) => form + joint);
    // No other number is in the eleven to ninety-nine, and one that ends in 0 would be taken for a scanned die code.
    const filled = forms
      .toSpliced(
        place,
        0,
        '\nAnn\nAgility 1D, Strength 1D, Mechanical 1D, Knowledge 1D, Perception 1D, Technical 1D\n',
      )
      .join('')
      .replace(/@|(?<!#)#(?!#)/g, (mark) => {
        const number = 11 + values.length + Math.floor(values.length / 9);
        values.push(mark === '@' ? `${number}D` : `${number}`);
        return values.at(-1)!;
      });
    return { filled, values };
  });

it.each(['space', 'fantasy', 'mini-six'])(
  'under %s, every die code and number is in a field or in a warning',
  (id) => {
    const game = gameOf(id);
    const own = Object.values(game.attributes)
      .filter(({ extranormal }) => !extranormal)
      .map(({ name }) => name);
    fc.assert(
      fc.property(text, ({ filled, values }) => {
        const source = filled
          .replace(/Agility 1D.*Technical 1D/, own.map((name) => `${name} 1D`).join(', '))
          .replace(
            /Strength(?=[ +]\d)/g,
            id === 'space' ? 'Strength' : id === 'fantasy' ? 'Physique' : 'Might',
          );
        const read = readStatBlocks(game, source);
        if (isRefusal(read)) throw new Error(read.detail);
        const warnings = [...read.warnings, ...read.found.flatMap((one) => one.warnings)];
        const kept = JSON.stringify([
          // Cash is counted in the smallest coin.
          read.found.map(({ character }) => [
            character,
            Object.values(game.money?.coins ?? {}).map(({ worth }) => (character.cash ?? 0) / worth),
          ]),
          warnings.map(({ detail }) => detail),
        ]);
        const lines = source.split('\n');
        const skipped = read.warnings
          .flatMap(({ line, detail }) =>
            lines.slice(line! - 1, Number(/to line (\d+)/.exec(detail)?.[1] ?? line)),
          )
          .join('\n');
        const isIn = (where: string, value: string) => new RegExp(`(?<!\\d)${value}(?!\\d)`).test(where);
        expect(values.filter((value) => !isIn(kept, value) && !isIn(skipped, value))).toEqual([]);
      }),
      { seed: 8, numRuns: 600 },
    );
  },
);
