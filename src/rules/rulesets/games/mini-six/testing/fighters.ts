import { carrying, fighter, type Fighter, rated } from '../../../../combat/testing/arena';

export const EVEN = { Might: '3D', Agility: '3D', Wit: '3D', Charm: '3D' };

/** Ana's character, with 3D in everything. */
export const miniHero = (more: Partial<Fighter> = {}, ratings: Record<string, string> = {}) =>
  fighter(
    'Hero',
    { ...EVEN, ...ratings },
    { owner: 'ana', gear: carrying('heavy pistol', 'sword'), ...more },
  );

export const miniFoe = (more: Partial<Fighter> = {}, ratings: Record<string, string> = {}) =>
  fighter('Foe', { ...EVEN, ...ratings }, { kind: 'npc', gear: carrying('heavy pistol'), ...more });

export const miniSorcerer = (spells: string[], more: Partial<Fighter> = {}) =>
  miniHero({
    skills: rated({ magic: '6D', throwing: '4D' }),
    options: carrying('Sorcerer'),
    powers: carrying(...spells),
    ...more,
  });
