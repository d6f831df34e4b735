import { createInterface } from 'node:readline';

/** The URL that a starting service logs once it listens. */
export async function addressOf({ stdout }) {
  for await (const line of createInterface(stdout)) {
    const { url } = JSON.parse(line);
    if (!url) continue;
    stdout.resume();
    return url;
  }
  throw new Error('The service did not start.');
}
