import { grimoire, knowing } from '../../sheets/testing/grimoire';
import { Arena, type Fighter, rated } from './arena';
import { classic } from './fighters';

export const { hero, thug } = classic;

const GRIMOIRE = grimoire();

/** Ben's character, who knows every power. Where each die shows a 2, she just makes a difficulty of 10. */
export const mage = (more: Partial<Fighter> = {}) =>
  hero(
    {
      name: 'Mage',
      owner: 'ben',
      skills: rated({ conjuration: '5D', divination: '4D', marksmanship: '5D' }),
      powers: knowing(...Object.keys(GRIMOIRE.powers!)),
      ...more,
    },
    { Magic: '3D', Psionics: '2D' },
  );

/** A running fight under the grimoire's rules, in which the fighters go in the order given. */
export const spellbound = (fighters: readonly Fighter[], game = GRIMOIRE) =>
  new Arena(game, fighters).when('start', { order: fighters.map(({ name }) => name) });
