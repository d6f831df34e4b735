import type { Setup } from './setup';

/** How one fight ended. */
export interface FightResult {
  /** It reached the last round allowed with two sides still standing. */
  readonly unfinished: boolean;
  /** The only side left standing, if there is one. */
  readonly winner: string | undefined;
  readonly rounds: number;
  /** The sides of those who fled. */
  readonly fledFrom: ReadonlySet<string>;
  /** Each combatant's result, in the order of the combatants. */
  readonly fates: readonly CombatantResult[];
}

export interface CombatantResult {
  readonly wound: string;
  readonly out: boolean;
  readonly fled: boolean;
  readonly dead: boolean;
  readonly hitPointsLost: number;
}

/** Whole numbers only, so that it comes out the same however the fights are split into batches. */
export interface SimulationTally {
  fights: number;
  unfinished: number;
  readonly wins: Map<string, number>;
  /** By side, the fights in which someone fled from it. */
  readonly flights: Map<string, number>;
  readonly rounds: Map<number, number>;
  readonly fates: readonly {
    readonly wounds: Map<string, number>;
    out: number;
    fled: number;
    dead: number;
    hitPointsLost: number;
  }[];
}

export const emptyTally = ({ sheets }: Setup): SimulationTally => ({
  fights: 0,
  unfinished: 0,
  wins: new Map(),
  flights: new Map(),
  rounds: new Map(),
  fates: sheets.map(() => ({ wounds: new Map(), out: 0, fled: 0, dead: 0, hitPointsLost: 0 })),
});

export function count(
  tally: SimulationTally,
  { unfinished, winner, rounds, fledFrom, fates }: FightResult,
): void {
  tally.fights++;
  if (unfinished) tally.unfinished++;
  if (winner !== undefined) add(tally.wins, winner);
  for (const side of fledFrom) add(tally.flights, side);
  add(tally.rounds, rounds);
  tally.fates.forEach((counted, at) => {
    const fate = fates[at];
    if (!fate) return;
    add(counted.wounds, fate.wound);
    if (fate.out) counted.out++;
    if (fate.fled) counted.fled++;
    if (fate.dead) counted.dead++;
    counted.hitPointsLost += fate.hitPointsLost;
  });
}

export function merge(tally: SimulationTally, more: SimulationTally): void {
  tally.fights += more.fights;
  tally.unfinished += more.unfinished;
  for (const [side, times] of more.wins) add(tally.wins, side, times);
  for (const [side, times] of more.flights) add(tally.flights, side, times);
  for (const [rounds, times] of more.rounds) add(tally.rounds, rounds, times);
  tally.fates.forEach((counted, at) => {
    const fate = more.fates[at];
    if (!fate) return;
    for (const [wound, times] of fate.wounds) add(counted.wounds, wound, times);
    counted.out += fate.out;
    counted.fled += fate.fled;
    counted.dead += fate.dead;
    counted.hitPointsLost += fate.hitPointsLost;
  });
}

function add<Key>(counts: Map<Key, number>, key: Key, times = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + times);
}
