import { carrying, fighter, type Fighter } from './arena';

const pair = (attributes: Record<string, string>, ...gear: string[]) => ({
  /** Ana's character. */
  hero: (more: Partial<Fighter> = {}, ratings: Record<string, string> = {}) =>
    fighter('Hero', { ...attributes, ...ratings }, { owner: 'ana', gear: carrying(...gear), ...more }),
  thug: (more: Partial<Fighter> = {}, ratings: Record<string, string> = {}) =>
    fighter('Thug', { ...attributes, ...ratings }, { kind: 'npc', gear: carrying(...gear), ...more }),
});

export const classic = pair(
  { Reflexes: '3D', Coordination: '3D', Physique: '3D', Knowledge: '3D', Perception: '3D', Presence: '3D' },
  'pistol',
  'dagger',
);
export const quick = pair(
  { Dexterity: '3D', Strength: '3D', Perception: '3D', Knowledge: '3D' },
  'handgun',
  'knife',
);
export const dnd6 = pair({ Brain: '3D', Brawn: '3D', Finesse: '3D', Heart: '3D', Will: '3D' }, 'sword');
export const d4 = pair({ Strength: 'd8', Dexterity: 'd6', Wits: 'd4' }, 'sword', 'bow');

/** Faces from 2 to 5, so with no explosion and no wild 1, that add up to a total. */
export function totalling(total: number, dice: number): number[] {
  if (total < 2 * dice || total > 5 * dice) throw new RangeError(`${dice} tame dice cannot make ${total}.`);
  return Array.from({ length: dice }, (_, at) => Math.floor((total + at) / dice));
}
