import { readSettings } from './settings';

it('serves this machine alone, with public rolls, unless told otherwise', () => {
  expect(readSettings({})).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    dataDir: './data',
    publicRolls: true,
    rateLimit: 600,
  });
});

it.each([
  ['localhost', true],
  ['::1', true],
  ['127.0.0.2', true],
  ['0.0.0.0', false],
  ['table.example', false],
])('has public rolls on %s: %s', (HOST, publicRolls) =>
  expect(readSettings({ HOST }).publicRolls).toBe(publicRolls),
);

it('reads values as people type them, and an empty one as unset', () => {
  const typed = {
    PORT: ' 8080 ',
    ADMIN_KEY: '',
    OPEN_SIGNUP: 'Yes',
    LOG_LEVEL: 'DEBUG',
    CORS_ORIGINS: 'HTTPS://A.example:443/, http://b.example:8080 capacitor://localhost',
  };
  expect(readSettings(typed)).toMatchObject({
    port: 8080,
    adminKey: undefined,
    openSignup: true,
    logLevel: 'debug',
    corsOrigins: ['https://a.example', 'http://b.example:8080', 'capacitor://localhost'],
  });
});

it.each([
  ['1', 1],
  ['true', true],
  ['192.0.2.0/24, ::1', ['192.0.2.0/24', '::1']],
])('reads TRUST_PROXY=%s', (TRUST_PROXY, trusted) => {
  expect(readSettings({ TRUST_PROXY }).trustProxy).toEqual(trusted);
});

it.each([
  ['https://table.example', 'https://table.example'],
  ['https://table.example/', 'https://table.example'],
  [' HTTPS://Table.Example:443/Games/dice// ', 'https://table.example/Games/dice'],
  ['http://[::1]:8080/würfel', 'http://[::1]:8080/w%C3%BCrfel'],
])('reads PUBLIC_URL=%s', (PUBLIC_URL, publicUrl) => {
  expect(readSettings({ PUBLIC_URL }).publicUrl).toBe(publicUrl);
});

it.each([
  ['PUBLIC_URL', 'table.example/dice'],
  ['PUBLIC_URL', 'localhost:3000'],
  ['PUBLIC_URL', 'ws://table.example'],
  ['PUBLIC_URL', 'https://gm:secret@table.example'],
  ['PUBLIC_URL', 'https://table.example/dice?'],
  ['PUBLIC_URL', 'https://table.example/#dice'],
  ['CORS_ORIGINS', 'localhost:5173'],
  ['PORT', '70000'],
  ['RATE_LIMIT', '-1'],
  ['PUBLIC_ROLLS', 'maybe'],
  ['SIGNING_KEY', 'abc'],
  ['CORS_ORIGINS', 'table.example'],
  ['TRUST_PROXY', 'my-proxy'],
  ['LOG_LEVEL', 'loud'],
  ['ADMIN_KEY', 'two words'],
])('names %s when it is %j', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must`));
});
