import { BlockList, isIP } from 'node:net';
import { z } from 'zod';
import { OperatorError } from './operator-error';
import { readPrivateHost } from './private-hosts';

const flag = z.stringbool({ error: 'must be true or false' });
const whole = (max: number) => {
  const error = `must be a whole number from 0 to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().max(max, error));
};
const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));

const isOrigin = (origin: string): boolean => origin === '*' || Boolean(URL.parse(origin)?.host);
/** `URL.origin` is "null" for the scheme of an app's web view, such as capacitor://localhost. */
const originOf = ({ protocol, host }: URL): string => `${protocol}//${host}`;
const isBaseUrl = (text: string): boolean => {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname;
};
const isNetwork = (network: string): boolean => {
  const [address = '', bits = '0', ...rest] = network.split('/');
  return (
    isIP(address) !== 0 &&
    /^\d+$/.test(bits) &&
    Number(bits) <= (isIP(address) === 4 ? 32 : 128) &&
    !rest.length
  );
};

/** Each description is a row of docs/reference/settings.md. After a change, run `npm run reference`. */
export const ENVIRONMENT = z.object({
  HOST: z
    .string()
    .default('127.0.0.1')
    .describe('The address to listen on. Any address but loopback also needs `ADMIN_KEY` or `OPEN_SIGNUP`.'),
  PORT: whole(65_535).default(3000).describe('The port to listen on.'),
  PUBLIC_URL: z
    .string()
    .refine(isBaseUrl, 'must look like https://table.example/dice, with no user, query or fragment')
    .transform((url) => new URL(url).href.replace(/\/+$/, ''))
    .optional()
    .describe(
      'The address that people reach the service at, with any path prefix. Links, event tickets, the home page and the OpenAPI document’s `servers` start with it. Without it, a link has no prefix, and is made from the request’s `X-Forwarded-Proto` and its `X-Forwarded-Host` or `Host`.',
    ),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host/database')
    .optional()
    .describe(
      'A database on Postgres 15 or later, encoded in UTF-8. Without it, the service uses the embedded database. The password may come from `PGPASSWORD` instead, and then needs no escaping. The parameter `query_timeout` sets a query’s deadline, in milliseconds.',
    ),
  DATA_DIR: z
    .string()
    .default('./data')
    .describe(
      'The embedded database’s folder. Keep it on a local disk. One process at a time may use it, and the lock ends with that process. If the path is over 95 bytes, `/tmp` must be writable.',
    ),
  ADMIN_KEY: z
    .string()
    .regex(/^[\x21-\x7e]+$/, 'must be printable ASCII without spaces')
    .optional()
    .describe(
      'The operator’s key. Once it is set, creating a campaign or an app and reading `/metrics` need it. It also lists and deletes campaigns and apps, and replaces their lost keys.',
    ),
  OPEN_SIGNUP: flag
    .default(false)
    .describe(
      'Lets the service listen beyond loopback without an `ADMIN_KEY`, so that anyone can create a campaign.',
    ),
  PUBLIC_ROLLS: flag
    .optional()
    .describe(
      'Whether a request without a key may roll, into the public log. By default it may only while `HOST` is loopback.',
    ),
  RATE_LIMIT: whole(1_000_000_000)
    .default(600)
    .describe(
      'Requests a minute, on each instance, for each key and each member that it acts as. A request without a valid key counts against its address. Each root field of a GraphQL request counts. `0` turns the limit off.',
    ),
  SIGNING_KEY: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, 'must be 32 bytes in hex, as "openssl rand -hex 32" prints')
    .optional()
    .describe(
      'The Ed25519 key that signs every log, as 32 bytes in hex. Without it, the first start makes a key and keeps it in the database. With it, the database keeps only the public half.',
    ),
  ROTATE_SIGNING_KEY: flag
    .default(false)
    .describe(
      'Allows a start with another signing key than the logs were signed with. Stop all instances first. Every campaign gets a new `verifierKey`, which its players must be told, and share links stop working. Earlier receipts and exports still verify under the old key.',
    ),
  CORS_ORIGINS: list
    .refine((origins) => origins.every(isOrigin), 'must be * or origins such as https://table.example')
    .transform((origins) => origins.map((origin) => (origin === '*' ? origin : originOf(new URL(origin)))))
    .default([])
    .describe(
      'The other origins whose pages may call the API or open a socket, separated by commas, or `*`. The origin of `PUBLIC_URL` and the host that a request was sent to always may. Any other page fails its preflight, and its socket or form gets 403 `foreign-origin`. A program that sends no `Origin` is unaffected.',
    ),
  TRUST_PROXY: z
    .union([
      whole(32),
      flag,
      list.refine(
        (networks) => networks.every(isNetwork),
        'must be true, false, a number of proxies, or their addresses',
      ),
    ])
    .default(false)
    .describe(
      'How far back to follow `X-Forwarded-For` to find the caller, over HTTP and sockets. A number goes back that many proxies. A list of addresses or CIDR subnets goes back to the nearest address that is not on it. `true` takes the header’s first address, which a caller can forge unless your proxy replaces the whole header. Ports are ignored, and a forwarded value that is not an address counts as the proxy that sent it.',
    ),
  WEBHOOK_PRIVATE_HOSTS: list
    .refine(
      (hosts) => hosts.every(readPrivateHost),
      'must be names, addresses or networks such as bot,127.0.0.1,10.0.0.0/8, with no scheme or port',
    )
    .transform((hosts) => hosts.flatMap((host) => readPrivateHost(host) ?? []))
    .default([])
    .describe(
      'The private names, addresses or networks that webhooks may post to, such as `bot,127.0.0.1,10.1.0.0/16`.',
    ),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(
      z.enum(
        ['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace'],
        'must be silent, error, warn, info or debug',
      ),
    )
    .default('info')
    .describe('How much the service logs: `silent`, `error`, `warn`, `info` or `debug`.'),
});

/** The settings are a class, so that they can be their own injection token. */
export abstract class Settings {
  abstract readonly host: string;
  abstract readonly port: number;
  /** It has no slash at its end. */
  abstract readonly publicUrl: string | undefined;
  abstract readonly databaseUrl: string | undefined;
  abstract readonly dataDir: string;
  abstract readonly adminKey: string | undefined;
  abstract readonly openSignup: boolean;
  abstract readonly publicRolls: boolean;
  abstract readonly rateLimit: number;
  abstract readonly signingKey: string | undefined;
  abstract readonly rotateSigningKey: boolean;
  abstract readonly corsOrigins: string[];
  abstract readonly trustProxy: boolean | number | string[];
  abstract readonly webhookPrivateHosts: string[];
  abstract readonly logLevel: string;
}

export function readSettings(variables: NodeJS.ProcessEnv): Settings {
  // An empty value counts as unset, which is what Compose makes of a missing variable.
  const given = Object.entries(variables).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  );
  const { data, error } = ENVIRONMENT.safeParse(Object.fromEntries(given));
  if (error)
    throw new OperatorError(
      error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`).join('\n'),
    );
  return {
    host: data.HOST,
    port: data.PORT,
    publicUrl: data.PUBLIC_URL,
    databaseUrl: data.DATABASE_URL,
    dataDir: data.DATA_DIR,
    adminKey: data.ADMIN_KEY,
    openSignup: data.OPEN_SIGNUP,
    publicRolls: data.PUBLIC_ROLLS ?? isLoopback(data.HOST),
    rateLimit: data.RATE_LIMIT,
    signingKey: data.SIGNING_KEY,
    rotateSigningKey: data.ROTATE_SIGNING_KEY,
    corsOrigins: data.CORS_ORIGINS,
    trustProxy: data.TRUST_PROXY,
    webhookPrivateHosts: data.WEBHOOK_PRIVATE_HOSTS,
    logLevel: data.LOG_LEVEL,
  };
}

export function checkExposure(settings: Settings): void {
  if (isLoopback(settings.host) || settings.adminKey || settings.openSignup) return;
  throw new OperatorError(
    `HOST is ${settings.host}, so other machines could create campaigns. Set ADMIN_KEY, or OPEN_SIGNUP=true to allow that.`,
  );
}

function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return host.toLowerCase() === 'localhost' || loopback.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4');
}
