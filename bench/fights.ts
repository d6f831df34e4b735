import type { Figure } from './figure';
import { type Call, median, newCampaign, post, send, timed, within } from './measure';

export const ATTACKS_PER_TURN = 10;

/** Two shooters who roll to hit, roll damage and lose Body Points, but have too many ever to fall. */
export async function newDuel(url: string): Promise<string> {
  const key = await newCampaign(url, { houseRules: { injury: { kind: 'body-points' } } });
  for (const name of ['Left', 'Right']) {
    const sheet = {
      name,
      freeform: true,
      attributes: ['Reflexes', 'Coordination', 'Physique', 'Perception'].map((attribute) => ({
        name: attribute,
        rating: '3D',
      })),
      // Ten actions leave 5D of it.
      skills: [{ name: 'marksmanship', rating: '14D' }],
      gear: [{ name: 'pistol' }, { name: 'hard leather' }],
      stats: { hitPoints: 1_000_000 },
    };
    await send(url, post('/v1/characters', key, sheet));
  }
  const combatants = [
    { character: 'Left', side: 'left' },
    { character: 'Right', side: 'right' },
  ];
  await send(url, post('/v1/encounters', key, { prompts: 'never', combatants }));
  await send(url, command(key, 'start', { order: ['Left', 'Right'] }));
  return key;
}

export const command = (key: string, name: string, body?: object): Call =>
  post(`/v1/encounters/current/${name}`, key, body);

/** One round of a duel. */
export function duelRound(key: string): Call[] {
  return ['Right', 'Left'].flatMap((target) => [
    command(key, 'declare', { actions: ATTACKS_PER_TURN }),
    ...Array.from({ length: ATTACKS_PER_TURN }, () => command(key, 'attack', { target })),
    command(key, 'end-turn'),
  ]);
}

export async function benchLongFight(url: string): Promise<Figure[]> {
  const turn = async (key: string, number: number): Promise<number> => {
    const ms = await timed(() =>
      send(url, command(key, 'attack', { target: number % 2 ? 'Right' : 'Left' })),
    );
    await send(url, command(key, 'end-turn'));
    return ms;
  };
  const playTo = async (last: number): Promise<string> => {
    const key = await newDuel(url);
    for (let number = 1; number < last; number++) await turn(key, number);
    return key;
  };

  const old = await playTo(1000);
  const [early, late]: [number[], number[]] = [[], []];
  // Turns 10 to 19 of ten young fights, each beside the next turn of the old one.
  for (let fight = 0; fight < 10; fight++) {
    const young = await playTo(10);
    for (let number = 10; number < 20; number++) {
      early.push(await turn(young, number));
      late.push(await turn(old, number));
    }
  }
  return [within('An attack from the 1,000th turn on, against the 10th', median(late), median(early), 1.5)];
}
