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

const environment = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: whole(65_535).default(3000),
  PUBLIC_URL: z
    .string()
    .refine(isBaseUrl, 'must look like https://table.example/dice, with no user, query or fragment')
    .transform((url) => new URL(url).href.replace(/\/+$/, ''))
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host/database')
    .optional(),
  DATA_DIR: z.string().default('./data'),
  ADMIN_KEY: z
    .string()
    .regex(/^[\x21-\x7e]+$/, 'must be printable ASCII without spaces')
    .optional(),
  OPEN_SIGNUP: flag.default(false),
  PUBLIC_ROLLS: flag.optional(),
  RATE_LIMIT: whole(1_000_000_000).default(600),
  SIGNING_KEY: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, 'must be 32 bytes in hex, as "openssl rand -hex 32" prints')
    .optional(),
  ROTATE_SIGNING_KEY: flag.default(false),
  CORS_ORIGINS: list
    .refine((origins) => origins.every(isOrigin), 'must be * or origins such as https://table.example')
    .transform((origins) => origins.map((origin) => (origin === '*' ? origin : originOf(new URL(origin)))))
    .default([]),
  TRUST_PROXY: z
    .union([
      whole(32),
      flag,
      list.refine(
        (networks) => networks.every(isNetwork),
        'must be true, false, a number of proxies, or their addresses',
      ),
    ])
    .default(false),
  WEBHOOK_PRIVATE_HOSTS: list
    .refine(
      (hosts) => hosts.every(readPrivateHost),
      'must be names, addresses or networks such as bot,127.0.0.1,10.0.0.0/8, with no scheme or port',
    )
    .transform((hosts) => hosts.flatMap((host) => readPrivateHost(host) ?? []))
    .default([]),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(
      z.enum(
        ['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace'],
        'must be silent, error, warn, info or debug',
      ),
    )
    .default('info'),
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
  const { data, error } = environment.safeParse(Object.fromEntries(given));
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
