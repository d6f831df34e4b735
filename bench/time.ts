import type { Figure } from './figure';
import { median, newCampaign, post, send, timed } from './measure';

const CHARACTERS = 500;
const SAMPLES = 7;
const WOUNDS = ['wounded', 'severely-wounded', 'incapacitated', 'mortally-wounded'];

/** Imports so many characters, who have each of the wounds in turn. */
export async function fillWard(
  url: string,
  key: string,
  wounds: readonly string[],
  physique = '3D',
): Promise<void> {
  const characters = Array.from({ length: CHARACTERS }, (_, n) => ({
    name: `Patient ${n}`,
    attributes: [{ name: 'Physique', rating: physique }],
    health: { wound: wounds[n % wounds.length] },
  }));
  await send(
    url,
    post('/v1/characters/import', key, { json: { format: 'wild-die-characters/1', characters } }),
  );
}

async function yearOf(url: string, wounds: readonly string[]): Promise<number> {
  const times: number[] = [];
  for (let n = 0; n < SAMPLES; n++) {
    const key = await newCampaign(url, {});
    await fillWard(url, key, wounds);
    times.push(await timed(() => send(url, post('/v1/campaign/time', key, { days: 365 }))));
  }
  return median(times);
}

export async function benchTime(url: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [who, wounds] of [
    ['hurt', WOUNDS],
    ['unhurt', ['healthy']],
  ] as const) {
    const ms = await yearOf(url, wounds);
    figures.push({
      work: `A year for ${CHARACTERS} ${who} characters`,
      measured: `${Math.round(ms)} ms`,
      target: 'under 1 s',
      reached: ms < 1000,
    });
  }
  return figures;
}
