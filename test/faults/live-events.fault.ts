import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { Api, newTable } from '../support/api';
import { hasBrowser, launchBrowser } from '../support/browser';
import { codeBlocks } from '../support/manual';
import { startService } from '../support/service';
import { newStorage } from '../support/storage';
import { until } from '../support/wait';

const [BROWSER_EXAMPLE, GRAPHQL_EXAMPLE] = codeBlocks('live-events.md', 'js');
/** The readers' timers run fast, so that the test need not sit out their wait on a silent connection. */
const HASTE = `const later = setTimeout; globalThis.setTimeout = (act, ms, ...rest) => later(act, ms / 20, ...rest);`;
const BAD_GATEWAY = 'HTTP/1.1 502 Bad Gateway\r\nconnection: close\r\n\r\n<html>Bad Gateway</html>';
/** A WebSocket's close frame with the code 1000. */
const NORMAL_CLOSE = Buffer.from([0x88, 2, 0x03, 0xe8]);

/** Stands between the readers and the service, and fails as a network or a proxy does. */
class Relay {
  state: 'passing' | 'resetting' | 'bad-gateway' = 'passing';
  turnedAway = 0;
  private readonly links = new Set<{ reader: Socket; service: Socket; request: string }>();
  private readonly server = createServer((reader) => this.accept(reader));

  constructor(public target: string) {}

  async listen(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  drop(): void {
    for (const { reader } of this.links) reader.destroy();
  }

  /** Streams and sockets stay open, but nothing more comes through them. */
  silence(): void {
    for (const { reader, service, request } of this.links)
      if (/^GET \/(v1\/events|graphql)/.test(request)) service.unpipe(reader).pause();
  }

  closeSockets(): void {
    for (const { reader, service, request } of this.links) {
      if (!request.startsWith('GET /graphql')) continue;
      service.unpipe(reader);
      reader.end(NORMAL_CLOSE);
    }
  }

  close(): void {
    this.server.close();
    this.drop();
  }

  private accept(reader: Socket): void {
    reader.on('error', () => undefined);
    if (this.state !== 'passing') {
      this.turnedAway++;
      if (this.state === 'resetting') reader.destroy();
      else reader.once('data', () => reader.end(BAD_GATEWAY));
      return;
    }
    const link = { reader, service: connect(Number(new URL(this.target).port), '127.0.0.1'), request: '' };
    this.links.add(link);
    link.service.on('error', () => reader.destroy());
    reader.on('data', (chunk) => (link.request = /^[A-Z]+ \/\S*/.exec(`${chunk}`)?.[0] ?? link.request));
    reader.on('close', () => this.links.delete(link) && link.service.destroy());
    reader.pipe(link.service).pipe(reader);
  }
}

interface Reader {
  readonly lines: string[];
  /** Gives what the reader said as it stopped. */
  readonly ended: Promise<string>;
  stop(): unknown;
}

function inNode(args: string[], env = {}): Reader {
  const child = spawn(process.execPath, ['--import', `data:text/javascript,${HASTE}`, ...args], { env });
  const lines: string[] = [];
  let complaints = '';
  createInterface(child.stdout).on('line', (line) => lines.push(line));
  child.stderr.on('data', (chunk) => (complaints += chunk));
  return { lines, ended: once(child, 'close').then(() => complaints), stop: () => child.kill() };
}

async function inBrowser(url: string, code: string): Promise<Reader> {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  const lines: string[] = [];
  page.on('console', (message) => lines.push(message.text()));
  await page.goto(url);
  const ended = page.evaluate(`(async () => { ${HASTE} ${code} })()`).then(String, String);
  return { lines, ended, stop: () => browser.close() };
}

async function startReaders(host: string, key: string): Promise<Record<string, Reader>> {
  const url = `http://${host}`;
  const asModule = (code: string) => inNode(['--input-type=module', '-e', `const key = '${key}';\n${code}`]);
  return {
    ...(hasBrowser && {
      browser: await inBrowser(
        url,
        `const key = '${key}';\n${BROWSER_EXAMPLE}\nawait follow(({ text }) => console.log(text));`,
      ),
    }),
    graphql: asModule(GRAPHQL_EXAMPLE!.replace('localhost:3000', host)),
    client: asModule(`
      import { WildDie } from './dist/src/client/index.js';
      for await (const { text } of new WildDie({ url: '${url}', key }).events()) console.log(text);`),
    party: inNode(['dist/examples/party-view/terminal.js'], { WILD_DIE_URL: url, WILD_DIE_KEY: key }),
  };
}

it('the manual’s examples, the client and the party view show each entry once, whatever breaks', async () => {
  const storage = await newStorage();
  let service = await startService({}, storage);
  const relay = new Relay(service.url);
  let readers: Record<string, Reader> = {};
  try {
    const { gm, player } = await newTable({}, new Api(undefined, service.url));
    const roll = (label: string) => gm.at(service.url).post('/v1/rolls', { dice: '1D', label });
    readers = await startReaders(await relay.listen(), player.key!);
    // Most of them start from now, so they miss what is rolled before they have connected.
    await until(async () => {
      await roll('warming up');
      return Object.values(readers).every(({ lines }) => lines.join().includes('warming up'));
    });

    const marks: string[] = [];
    const mark = () => roll(`mark${marks.push(`mark${marks.length + 1}`)}`);
    async function expectEachOnce() {
      await mark();
      for (const [name, { lines, ended }] of Object.entries(readers)) {
        let complaint: string | undefined;
        void ended.then((said) => (complaint = said));
        await until(() => complaint !== undefined || lines.join().includes(marks.at(-1)!));
        expect({ name, complaint, seen: lines.join().match(/mark\d+/g) }).toEqual({ name, seen: marks });
      }
    }
    async function outage(state: Relay['state'], fail: () => unknown) {
      Object.assign(relay, { state, turnedAway: 0 });
      await fail();
      await mark();
      await until(() => relay.turnedAway >= 20);
      Object.assign(relay, { state: 'passing', target: service.url });
      await expectEachOnce();
    }
    const restart = (signal: NodeJS.Signals) => async () => {
      await service.stop(signal);
      service = await startService({}, storage);
    };

    await expectEachOnce();
    await outage('resetting', () => relay.drop());
    relay.closeSockets();
    await expectEachOnce();
    await outage('bad-gateway', restart('SIGTERM'));
    await outage('resetting', restart('SIGKILL'));
    relay.silence();
    await expectEachOnce();

    await gm.at(service.url).delete(`/v1/members/${player.id}`);
    for (const { ended } of Object.values(readers)) expect(await ended).toMatch(/key is/);
  } finally {
    await Promise.all(Object.values(readers).map((reader) => reader.stop()));
    relay.close();
    await service.stop();
    await storage.remove();
  }
});
