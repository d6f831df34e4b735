import { review } from '../../commands/character/create';
import { accepted, gameOf, rated } from './table';

export const SIX = {
  Reflexes: '3D',
  Coordination: '3D',
  Physique: '3D',
  Knowledge: '3D',
  Perception: '3D',
  Presence: '3D',
};
export const FOUR = { DEX: '3D', STR: '3D', PER: '3D', KNOW: '3D' };
export const FIVE = { Brain: '2D', Brawn: '3D', Finesse: '3D', Heart: '2D', Will: '2D' };
export const THREE = { Strength: 'd8', Dexterity: 'd6', Wits: 'd4' };

export const reviewed = (game, attributes, rest = {}) =>
  accepted(
    review(
      typeof game === 'string' ? gameOf(game) : game,
      { name: 'Mara', attributes: rated(attributes), ...rest },
      { id: 'mara', owner: null },
    ),
  );
export const broken = (game, attributes, rest = {}) =>
  reviewed(game, attributes, rest).faults.map(({ detail }) => detail);
