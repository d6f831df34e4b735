import { DAY, HOUR } from '../../kernel/time';
import type { Injury, WoundLevel } from '../schema/injury';
import type { NamedSituation } from '../schema/situations';
import type { CraftClass } from '../schema/vehicles';

// What the games that have vehicles share: the classes of craft, the levels of damage and the grades of repair.

type Crewed = Pick<CraftClass, 'pilot' | 'repair'>;

/** @param above what pilots and repairs aircraft and spacecraft, where that differs */
export const craftClasses = (ground: Crewed, above = ground): Record<string, CraftClass> => ({
  muscle: { name: 'muscle-powered', aliases: ['primitive', 'sail'], speedDice: 0, ...ground },
  motor: { name: 'motorized', aliases: ['ground', 'water'], speedDice: 2, ...ground },
  aircraft: { name: 'aircraft', aliases: ['air'], speedDice: 5, flies: true, ...above },
  spacecraft: { name: 'spacecraft', aliases: ['starship'], speedDice: 10, starship: true, ...above },
});

const level = (name: string, order: number, more: Partial<WoundLevel> = {}): WoundLevel => ({
  name,
  order,
  penalty: 0,
  state: 'able',
  prone: false,
  ...more,
});

/** @param parts what each level from very light to destroyed has besides its name */
export const vehicleTrack = (...parts: Partial<WoundLevel>[]): Injury => ({
  kind: 'track',
  stack: 'worsen-if-grave',
  stunWeaponLighter: 0,
  levels: {
    healthy: level('healthy', 0),
    'very-light': level('very lightly damaged', 1, { aliases: ['very light'], ...parts[0] }),
    light: level('lightly damaged', 2, parts[1]),
    heavy: level('heavily damaged', 3, parts[2]),
    severe: level('severely damaged', 4, parts[3]),
    destroyed: level('destroyed', 5, { state: 'dead', ...parts[4] }),
  },
});

export const REPAIR_GRADES = [
  { difficulty: 10, minutes: HOUR, percent: 10 },
  { difficulty: 15, minutes: 4 * HOUR, percent: 15 },
  { difficulty: 20, minutes: DAY, percent: 20 },
];

export const REGAIN_CONTROL = { name: 'regain control', difficulty: 15, regains: true };

/** Situations that exclude each other, with what each adds to the difficulty. */
export const oneOf = (group: string, difficulties: Record<string, number>): NamedSituation[] =>
  Object.entries(difficulties).map(([name, difficulty]) => ({ name, group, difficulty }));
