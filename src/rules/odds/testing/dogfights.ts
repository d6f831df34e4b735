import { type Arena, type Craft, type Fighter, given } from '../../combat/testing/arena';
import { craft, LASER } from '../../combat/testing/craft';
import type { CrewStation } from '../../combat/state/seat';
import type { Actor } from '../../kernel/campaign';
import { ANA, gameOf, GM } from '../../sheets/testing/table';
import { attackOdds, type AttackQuestion } from '../attack';

export interface Dogfight {
  readonly game?: string;
  readonly houseRules?: Record<string, unknown>;
  readonly station?: CrewStation;
  readonly ada?: Partial<Fighter>;
  readonly brute?: Partial<Fighter>;
  readonly hawk?: Partial<Craft>;
  readonly raider?: Partial<Craft>;
}

/** Ana's Ada is about to fire the laser of her Hawk at Raider, which Brute flies. Both have 4D in everything. */
export function dogfight({ game = 'space', houseRules, station = 'gunner', ...more }: Dogfight = {}): Arena {
  const attributes = Object.values(gameOf(game).attributes).map(({ name }) => ({ name, rating: '4D' }));
  const move = game === 'mini-six' ? '3D' : 8;
  return given(
    game,
    [
      { name: 'Ada', kind: 'pc', owner: ANA.id, attributes, ...more.ada },
      { name: 'Brute', kind: 'npc', attributes, ...more.brute },
      craft('Hawk', { Ada: station }, { owner: ANA.id, move, weapons: [LASER], ...more.hawk }),
      craft('Raider', { Brute: 'pilot' }, { move, maneuverability: '+1D', ...more.raider }),
    ],
    { houseRules },
  );
}

export const askAbout = (fight: Arena, question: Partial<AttackQuestion> = {}, viewer: Actor = GM) =>
  attackOdds(viewer, fight.scene(viewer, fight.log.keys()), fight.encounter, {
    target: 'Raider',
    ...question,
  });
