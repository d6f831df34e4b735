import { type Die, DIE_ROLES } from '../rules/dice/pool';
import type { RollRef } from '../rules/dice/roll';
import { VISIBILITIES, type Visibility } from '../rules/kernel/log';
import { FAIRNESS, type Fairness } from './fairness';
import { PagedArray } from './paged-array';

type Face = Pick<Die, 'face' | 'role'>;

export interface EarlierRoll {
  readonly dice: readonly Face[];
  readonly visibility: Visibility;
  readonly fairness: Fairness;
}

// Each roll is a heading word and then one word for each die.
const HEADING = 0x8000;
const AMENDED = 0x4000;
const WITHHELD = 0x2000;

const pack = (high: number, low: number): number => (high << 8) | low;
const high = (word: number): number => (word >> 8) & 0xf;
const low = (word: number): number => word & 0xff;

/**
 * The rolls seen so far. Any of them may be amended however much later, so a single pass must keep them all:
 * two bytes a die and sixteen an entry, where the file takes a hundred times that.
 */
export class RollMemory {
  private readonly indexes = new PagedArray(Float64Array);
  private readonly starts = new PagedArray(Float64Array);
  private readonly words = new PagedArray(Uint16Array);

  /** Begins an entry. Entries come in order, with gaps between those of a receipt. */
  open(index: number, withheld: boolean): void {
    this.indexes.push(index);
    this.starts.push(this.words.length);
    if (withheld) this.words.push(HEADING | WITHHELD);
  }

  remember(dice: readonly Face[], visibility: Visibility, fairness: Fairness): void {
    this.words.push(HEADING | pack(VISIBILITIES.indexOf(visibility), FAIRNESS.indexOf(fairness)));
    for (const { role, face } of dice) this.words.push(pack(DIE_ROLES.indexOf(role), face - 1));
  }

  isWithheld(index: number): boolean {
    const [start, end] = this.wordsOf(index);
    return start < end && (this.words.at(start) & WITHHELD) !== 0;
  }

  /**
   * Returns a roll and marks it as amended.
   * @param again lets a roll be amended more than once
   */
  amend({ index, roll }: RollRef, again = false): EarlierRoll | 'withheld' | 'amended' | 'absent' {
    if (this.isWithheld(index)) return 'withheld';
    const [start, end] = this.wordsOf(index);
    let at = start;
    for (let passed = 0; at < end; at++) {
      if (this.words.at(at) & HEADING && passed++ === roll) break;
    }
    if (at === end) return 'absent';

    const heading = this.words.at(at);
    if (heading & AMENDED && !again) return 'amended';
    this.words.set(at, heading | AMENDED);

    const dice: Face[] = [];
    while (++at < end && !(this.words.at(at) & HEADING)) {
      const word = this.words.at(at);
      dice.push({ role: DIE_ROLES[high(word)] ?? 'plain', face: low(word) + 1 });
    }
    return {
      dice,
      visibility: VISIBILITIES[high(heading)] ?? 'blind',
      fairness: FAIRNESS[low(heading)] ?? 'hidden',
    };
  }

  private wordsOf(index: number): [start: number, end: number] {
    let [first, last] = [0, this.indexes.length];
    while (first < last) {
      const middle = Math.floor((first + last) / 2);
      if (this.indexes.at(middle) < index) first = middle + 1;
      else last = middle;
    }
    if (first === this.indexes.length || this.indexes.at(first) !== index) return [0, 0];
    return [
      this.starts.at(first),
      first + 1 < this.starts.length ? this.starts.at(first + 1) : this.words.length,
    ];
  }
}
