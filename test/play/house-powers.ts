import type { Json } from '../contract/requests';

/** Some dice, as the game writes them. */
export const someDice = ({ ratings }: Json): string[] =>
  ({ 'die-size': ['d6', 'd10'], number: ['3', '7'] })[ratings.style as string] ?? ['3D', '5D'];

/** An attribute that every character has. */
export const commonAttribute = ({ attributes }: Json): string =>
  Object.keys(attributes)
    .sort()
    .find((id) => !attributes[id].extranormal)!;

/** Few listed powers take several targets, so house rules add these, which anyone can cast. */
export function housePowers(game: Json) {
  const skill = commonAttribute(game);
  const easy = { skill, difficulty: 2, targets: 3 };
  return {
    volley: { name: 'Volley', ...easy, aim: skill, damage: { dice: someDice(game)[0] } },
    rally: { name: 'Rally', ...easy, effect: { modifiers: [{ on: 'attack', add: '+1' }], rounds: 2 } },
  };
}
