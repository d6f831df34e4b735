import { slug } from '../../../kernel/names';
import type { PowerRule, Tradition } from '../../schema/powers';
import { keyedByName } from '../lists';

export const PSIONICS_TRADITION: Tradition = {
  name: 'Psionics',
  attribute: 'psionics',
  circumstances: keyedByName([
    { name: 'touching a creature', aliases: ['touch'], difficulty: -2 },
    { name: 'touching an object', difficulty: -1 },
  ]),
  lockout: true,
};

/** Each is a skill, whose difficulty the game master sets for the occasion. */
export const PSIONIC_POWERS: readonly PowerRule[] = Object.entries({
  'Astral Projection': 'The mind travels, and leaves the body behind.',
  Empathy: 'Reads or stirs feelings.',
  'Far-Sensing': 'Perceives a distant place.',
  Healing: 'Mends a body by will alone.',
  Medium: 'Speaks with the dead.',
  Protection: 'Wards off harm by will alone.',
  Psychometry: 'Reads the history of a thing by holding it.',
  Strike: 'Lashes out at a mind or a body.',
  Telekinesis: 'Moves things without touching them.',
  Telepathy: 'Reads or sends thoughts.',
}).map(([name, description]) => ({
  name,
  description,
  tradition: 'psionics',
  skill: slug(name),
  judged: true,
  ...(name === 'Strike' && { hostile: true }),
}));
