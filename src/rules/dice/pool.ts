import { DEFAULT_SUCCESS_FROM, type Scoring, type WildDieMode } from '../kernel/dice-modes';

export const DIE_ROLES = ['wild', 'confirmation', 'plain', 'bought'] as const;
export type DieRole = (typeof DIE_ROLES)[number];

/** What is picked up and thrown. With the faces it decides everything else, for rolling, odds and proofs alike. */
export interface Pool {
  /** The wild die included, the bought dice not. */
  readonly dice: number;
  readonly sides: number;
  readonly wildDie: WildDieMode;
  readonly scoring: Scoring;
  readonly bought: number;
  readonly boughtExplode: boolean;
  /** Present only where a house rule moves it from 3. */
  readonly successFrom?: number;
}

export interface Die {
  readonly sides: number;
  readonly face: number;
  readonly role: DieRole;
  /** What the die adds to the total. */
  value: number;
  /** Repeats a face of the roll that this one amends. */
  carried?: true;
}

export interface PoolResult {
  readonly dice: Die[];
  readonly total: number;
  readonly complication: boolean;
}

/** Gives the next face. The role matters only to a source that replays earlier dice. */
export type Draw = (sides: number, role: DieRole) => number;

/** Throws a pool in the order that the log format fixes: the wild die, the plain dice, the bought dice. */
export function throwPool(pool: Pool, bonus: number, draw: Draw): PoolResult {
  const { sides, wildDie } = pool;
  const dice: Die[] = [];
  const throwDie = (role: DieRole): Die => {
    const face = draw(sides, role);
    const die = { sides, face, role, value: role === 'confirmation' ? 0 : score(pool, face) };
    dice.push(die);
    return die;
  };
  const explode = (first: Die): Die => {
    let last = first;
    while (last.face === sides) last = throwDie(first.role);
    return first;
  };

  const wild = wildDie === 'none' ? undefined : explode(throwDie('wild'));
  const wildOne = wild?.face === 1;
  const confirmed = wildOne && wildDie === 'confirm' && throwDie('confirmation').face === 1;

  let highest: Die | undefined;
  for (let thrown = wild ? 1 : 0; thrown < pool.dice; thrown++) {
    const die = throwDie('plain');
    if (!highest || die.face > highest.face) highest = die;
  }
  for (let thrown = 0; thrown < pool.bought; thrown++) {
    const die = throwDie('bought');
    if (pool.boughtExplode) explode(die);
  }

  if (wildOne && removesDice(wildDie)) {
    wild.value = 0;
    if (highest) highest.value = 0;
  }
  if (wildOne && wildDie === 'lose-success') wild.value = -1;

  let sum = bonus;
  for (const die of dice) sum += die.value;
  return {
    dice,
    total: wildOne && wildDie === 'zero' ? 0 : Math.max(0, sum),
    complication: confirmed || (wildOne && wildDie === 'complicate'),
  };
}

/** Whether a wild 1 has lost the whole roll. */
export const isVoid = ({ pool, dice: [first] }: { pool: Pool; dice: readonly Die[] }): boolean =>
  pool.wildDie === 'zero' && first?.face === 1;

/** Whether a first wild 1 is removed, together with the highest plain die. */
export const removesDice = (mode: WildDieMode): boolean => mode === 'confirm' || mode === 'cancel';

export function score(pool: Pool, face: number): number {
  if (pool.scoring === 'sum') return face;
  return face >= (pool.successFrom ?? DEFAULT_SUCCESS_FROM) ? 1 : 0;
}

/** Throws a pool that amends an earlier roll: each role repeats its earlier faces, in order, before any is drawn. */
export function throwAgain(
  pool: Pool,
  bonus: number,
  earlier: readonly Pick<Die, 'face' | 'role'>[],
  draw: Draw,
): PoolResult {
  const left = [...earlier];
  const carried: boolean[] = [];
  const thrown = throwPool(pool, bonus, (sides, role) => {
    const at = left.findIndex((die) => die.role === role);
    const [kept] = at < 0 ? [] : left.splice(at, 1);
    carried.push(kept !== undefined);
    return kept ? kept.face : draw(sides, role);
  });
  thrown.dice.forEach((die, at) => {
    if (carried[at]) die.carried = true;
  });
  return thrown;
}
