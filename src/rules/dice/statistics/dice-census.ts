import type { Actor } from '../../kernel/campaign';
import type { Visibility } from '../../kernel/log';
import { mayRead } from '../../kernel/permission';
import type { Roll } from '../roll';
import { addCounts, countFaces, type FaceCounts } from './statistics';

interface EntryRolls {
  readonly actor: string;
  readonly visibility: Visibility;
  readonly rolls: readonly Pick<Roll, 'source' | 'dice'>[];
}

interface CensusGroup {
  readonly actor: string;
  readonly visibility: Visibility;
  readonly counts: FaceCounts;
}

/** The faces of a whole log, in piles by who threw them and who may see them, so that one count serves every viewer. */
export class DiceCensus {
  private readonly piles = new Map<string, CensusGroup>();

  /** How many numbers it holds. */
  get weight(): number {
    return [...this.piles.values()]
      .flatMap(({ counts }) => [...counts.keys()])
      .reduce((sum, sides) => sum + sides, 0);
  }

  add({ actor, visibility, rolls }: EntryRolls): void {
    if (rolls.length > 0) countFaces(this.pile(actor, visibility), rolls);
  }

  /** Moves an entry that was added as hidden to where everyone sees it. */
  reveal({ actor, visibility, rolls }: EntryRolls): void {
    const counts: FaceCounts = new Map();
    countFaces(counts, rolls);
    addCounts(this.pile(actor, visibility), counts, -1);
    addCounts(this.pile(actor, 'public'), counts);
  }

  /** Without a viewer, what the whole table may see. */
  seenBy(viewer: Actor | undefined, member?: string): FaceCounts {
    const seen: FaceCounts = new Map();
    for (const { actor, visibility, counts } of this.piles.values()) {
      const visible = viewer
        ? mayRead(viewer, { actor, visibility, revealed: false })
        : visibility === 'public';
      if (visible && actor === (member ?? actor)) addCounts(seen, counts);
    }
    return seen;
  }

  private pile(actor: string, visibility: Visibility): FaceCounts {
    const key = `${visibility} ${actor}`;
    const pile = this.piles.get(key) ?? { actor, visibility, counts: new Map<number, number[]>() };
    this.piles.set(key, pile);
    return pile.counts;
  }
}
