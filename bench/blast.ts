import { command } from './fights';
import type { Figure } from './figure';
import { median, newCampaign, post, send, timed, within } from './measure';

const TARGETS = 50;
const WARM_UP = 40;
const SAMPLES = 100;

interface Answer {
  readonly events: readonly { readonly type: string; readonly hitPointsLost?: number }[];
}

/** A thrower who cannot miss, and a crowd in armor with too many Body Points ever to fall. */
async function newCrowd(url: string, size: number): Promise<string> {
  const key = await newCampaign(url, { houseRules: { injury: { kind: 'body-points' } } });
  const sheet = (name: string, gear: object[]) => ({
    name,
    kind: 'npc',
    freeform: true,
    attributes: [
      { name: 'Coordination', rating: '14D' },
      { name: 'Physique', rating: '3D' },
    ],
    gear,
    stats: { hitPoints: 1_000_000 },
  });
  await send(
    url,
    post(
      '/v1/characters',
      key,
      sheet('Thrower', [{ name: 'shotgun' }, { name: 'frag grenade', quantity: 10_000 }]),
    ),
  );
  await send(url, post('/v1/characters', key, sheet('Target', [{ name: 'hard leather' }])));
  const combatants = [
    { character: 'Thrower', side: 'party' },
    { character: 'Target', count: size, copy: true },
  ];
  await send(url, post('/v1/encounters', key, { combatants }));
  await send(url, command(key, 'start', { order: ['Thrower'] }));
  return key;
}

export async function benchBlast(url: string): Promise<Figure[]> {
  const [crowd, duel] = [await newCrowd(url, TARGETS), await newCrowd(url, 1)];
  const attack = async (key: string, body: object, victims: number): Promise<number> => {
    let answer: Answer | undefined;
    const ms = await timed(async () => (answer = await send<Answer>(url, command(key, 'attack', body))));
    if (answer?.events.filter(({ type }) => type === 'damage-taken').length !== victims)
      throw new Error(`The attack did not reach ${victims}.`);
    await send(url, command(key, 'adjust', { actionsLeft: 1, reason: 'again' }));
    return ms;
  };
  const shot = { weapon: 'shotgun', target: 'Target 1' };
  const targets = Array.from({ length: TARGETS }, (_, at) => ({
    combatant: `Target ${at + 1}`,
    zone: 1 + (at % 3),
  }));

  const [blasts, inCrowd, inDuel]: [number[], number[], number[]] = [[], [], []];
  for (let n = 0; n < WARM_UP + SAMPLES; n++) {
    blasts.push(await attack(crowd, { weapon: 'frag grenade', targets }, TARGETS));
    inCrowd.push(await attack(crowd, shot, 1));
    inDuel.push(await attack(duel, shot, 1));
  }
  const typical = (times: readonly number[]): number => median(times.slice(WARM_UP));
  return [
    within(
      `A blast on ${TARGETS} targets, against one attack in the same fight`,
      typical(blasts),
      typical(inCrowd),
      10,
    ),
    within(
      `A blast on ${TARGETS} targets, against one attack in a duel`,
      typical(blasts),
      typical(inDuel),
      10,
    ),
  ];
}
