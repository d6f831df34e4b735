import type { Hazard, HazardsPart } from '../schema/hazards';
import { keyedByName } from './lists';

interface HazardUnits {
  /** The height of a fall that deals one die. */
  readonly storey?: number;
  /** The strongest poison, which each book names in its own way. */
  readonly poison?: string;
  /** False in a game without machines. */
  readonly modern?: boolean;
}

/** The books' hazards. Whether armor counts is the game master's to say, and what stands here is ours. */
export const commonHazards = ({ storey = 1.5, poison = 'cyanide', modern = true }: HazardUnits = {}) =>
  keyedByName<Hazard>([
    { name: 'fall', aliases: ['falling'], damage: '1D', per: storey, from: 2 * storey },
    { name: 'fire', aliases: ['torch', 'burning'], description: 'As large as a torch.', damage: '1D' },
    { name: 'cold', aliases: ['extreme cold'], damage: '1D', armor: false },
    { name: 'acid', aliases: ['strong acid'], damage: '2D+1' },
    { name: 'botulism', damage: '4D', armor: false },
    { name: poison, damage: '8D+2', armor: false },
    ...(modern
      ? [
          { name: 'wall socket', damage: '1D', energy: true },
          { name: 'radiation', aliases: ['intense radiation'], damage: '3D', armor: false },
          { name: 'power line', damage: '9D', energy: true },
        ]
      : []),
  ]);

/** @param wreckedAt the damage over resistance that wrecks one, where a classic game needs 10 */
export const commonObjects = (wreckedAt = 10): HazardsPart['objects'] => ({
  wreckedAt,
  kinds: keyedByName([
    { name: 'flimsy thing', aliases: ['flimsy', 'window'], toughness: '1D' },
    { name: 'control panel', aliases: ['electronics'], toughness: '1D', electrical: true },
    { name: 'hard door', aliases: ['door'], toughness: '2D' },
    { name: 'steel door', toughness: '3D' },
    { name: 'brick wall', aliases: ['brick'], toughness: '3D' },
    { name: 'stone wall', toughness: '4D' },
    { name: 'reinforced wall', aliases: ['reinforced'], toughness: '6D' },
  ]),
});

/** The difficulties of an explosive, from the short one and the step to the next. */
export const blastOn = (short: number, step: number, clear?: { difficulty: number; step: number }) => ({
  difficulty: { 'point-blank': 0, short, medium: short + step, long: short + 2 * step },
  clear,
});
