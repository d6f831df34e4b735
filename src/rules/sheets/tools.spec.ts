import { checkCharacter } from '../commands/character/check';
import { DiceRoller } from '../dice/dice-roller';
import type { GearDescription } from './creation/description';
import { accepted, gameOf, rated, Table } from './testing/table';

const KIT = { name: 'first-aid kit' };
const LARGE_KIT = { name: 'large first-aid kit' };

it.each<[string, GearDescription[], string]>([
  ['a small kit', [KIT], '3D+1'],
  ['ten large kits', Array<GearDescription>(10).fill(LARGE_KIT), '4D'],
  ['the better of two kits', [KIT, LARGE_KIT], '4D'],
  ['the kit that is not stowed', [KIT, { ...LARGE_KIT, equipped: false }], '3D+1'],
  ['a kit beside a better tool for another skill', [{ name: 'telescope' }, KIT], '3D+1'],
  [
    'a kit and a charm, which is no tool',
    [LARGE_KIT, { name: 'charm', bonuses: [{ trait: 'medicine', bonus: '+1D' }] }],
    '5D',
  ],
])('adds to medicine %s', (_, gear, code) => {
  const table = new Table(gameOf('adventure'), {
    name: 'Mara',
    attributes: rated({ Knowledge: '3D' }),
    gear,
  });
  const fours = new DiceRoller(() => 4, 'seed');
  const { rolls } = accepted(table.attempt(checkCharacter, { character: 'Mara', trait: 'medicine' }, fours));

  expect(rolls[0].code).toBe(code);
});
