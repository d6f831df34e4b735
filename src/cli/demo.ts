import { readSettings } from '../platform/config/settings';
import { nodeCrypto } from '../platform/runtime/node-crypto';
import { verify } from '../proof';
import { DEMO } from './demo-campaign';
import { startService } from './start';
import { reportText } from './verify-text';

const MAX_COMMANDS = 40;

interface Encounter {
  readonly sidesStanding: readonly string[];
  readonly available: readonly { readonly command: string; readonly body: object }[];
}

/** Starts the service, plays a short fight through its API as any app would, verifies it, and goes on serving. */
export async function demo(): Promise<void> {
  console.log('Starting Wild Die…');
  const settings = readSettings({ LOG_LEVEL: 'error', ...process.env });
  const { url } = await startService(settings);
  const send = async (key: string | undefined, path: string, body?: object): Promise<Response> => {
    const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
    const response = await fetch(`${url}/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
    return response;
  };
  const post = async <Answer>(key: string | undefined, path: string, body: object = {}): Promise<Answer> =>
    (await (await send(key, path, body)).json()) as Answer;

  const { gmKey, verifierKey } = await post<{ gmKey: string; verifierKey: string }>(
    settings.adminKey,
    '/campaigns',
    DEMO.campaign,
  );
  const player = await post<{ key: string }>(gmKey, '/members', DEMO.player);
  for (const character of DEMO.characters) await post(gmKey, '/characters', character);
  await post(gmKey, '/encounters', DEMO.encounter);

  const command = async (name: string, body?: object): Promise<Encounter> => {
    const { text, encounter } = await post<{ text: string; encounter: Encounter }>(
      gmKey,
      `/encounters/current/${name}`,
      body,
    );
    console.log(`  ${text}`);
    return encounter;
  };
  console.log(`\n${DEMO.encounter.name}\n`);
  let encounter = await command('start');
  let attacked = false;
  for (let sent = 0; sent < MAX_COMMANDS && encounter.sidesStanding.length > 1; sent++) {
    const attack: Encounter['available'][number] | undefined = attacked
      ? undefined
      : encounter.available.find((one) => one.command === 'attack');
    attacked = attack !== undefined;
    encounter = await command(attack?.command ?? 'end-turn', attack?.body);
  }
  await command('end');

  const report = await verify(await (await send(gmKey, '/log/export')).text(), {
    key: verifierKey,
    replay: true,
    crypto: nodeCrypto,
  });
  console.log(`\n${reportText(report)}`);
  console.log(
    `Game master’s key: ${gmKey}\nPlayer’s key:      ${player.key}\nVerifier key:      ${verifierKey}\n`,
  );
  const invitation = async (role: string): Promise<string> =>
    (await post<{ url: string }>(gmKey, '/invitations', { role })).url;
  console.log(`Run the table: ${await invitation('gm')}\nJoin as a player: ${await invitation('player')}\n`);
  console.log(`Swagger UI is at ${url}/docs: press Authorize and paste a key. Ctrl-C stops the service.`);
}
