import { embeddedStorage } from '../test/support/storage';
import type { Figure } from './figure';
import { launchService, type Running } from './launch';
import { load } from './load';
import { inParallel, newCampaign, note, rollCall, send, under, whole } from './measure';

export async function benchMemory(service: Running): Promise<Figure[]> {
  const keys = await inParallel(10_000, () => newCampaign(service.url));
  await inParallel(keys.length, (n) => send(service.url, rollCall(keys[n] ?? '')));
  return [under('Peak memory after creating 10,000 campaigns and rolling in each', service.peakMb(), 300)];
}

export async function benchEmbedded(): Promise<Figure[]> {
  const storage = await embeddedStorage();
  const first = await launchService(storage.env);
  await first.stop();
  const again = await launchService(storage.env);
  const key = await newCampaign(again.url);
  const { perSecond } = await load(again, 5, [[rollCall(key)]]);
  const seconds = ({ startMs }: Running): string => `${(startMs / 1000).toFixed(1)} s`;
  const figures = [
    note('Embedded database: first start, later starts', `${seconds(first)}, ${seconds(again)}`),
    note(
      'Embedded database: rolls a second, peak memory',
      `${whole(perSecond)}, ${whole(again.peakMb())} MB`,
    ),
  ];
  await again.stop();
  await storage.remove();
  return figures;
}
