import { readSettings } from '../../platform/config/settings';
import { AddressGuard } from './address-guard';

// The guard is a pure function of text. Nothing here opens a connection or looks a name up.

const guardFor = (WEBHOOK_PRIVATE_HOSTS = '') =>
  new AddressGuard(readSettings({ WEBHOOK_PRIVATE_HOSTS }).webhookPrivateHosts);

const NOT_PUBLIC = [
  ...['0.0.0.0', '0.1.2.3', '127.0.0.1', '127.255.0.9', '10.0.0.1', '172.16.0.1', '172.31.255.255'],
  ...['192.168.1.1', '169.254.0.1', '100.64.0.1', '192.0.0.8', '192.0.2.1', '198.18.0.1', '224.0.0.1'],
  ...['240.0.0.1', '255.255.255.255', '::', '::1', 'fe80::1', 'fc00::1', 'fd12::1', 'fec0::1', 'ff02::1'],
  // These carry an IPv4 address inside them.
  ...['::ffff:127.0.0.1', '::ffff:a00:1', '::7f00:1', '64:ff9b::a00:1', '2002:a00:1::', '2001::1'],
  ...['2001:db8::1', '4000::1'],
];

it.each(NOT_PUBLIC)('refuses %s, written out or behind a name', (address) => {
  const { hostname } = new URL(`http://${address.includes(':') ? `[${address}]` : address}/`);
  expect([guardFor().refuses(hostname), guardFor().allows('bot.example', address)]).toEqual([true, false]);
});

it.each(['11.0.0.1', '172.32.0.1', '100.128.0.1', '2a00::1'])('allows the public %s', (address) => {
  expect([guardFor().refuses(address), guardFor().allows('bot.example', address)]).toEqual([false, true]);
});

it.each(['2130706433', '0x7f.1', '017700000001', '127.1', '１２７.0.0.1', 'LOCALHOST.', 'bot.localhost'])(
  'refuses loopback spelled as %s',
  (host) => expect(guardFor().refuses(new URL(`http://${host}/`).hostname)).toBe(true),
);

it.each([
  ['10.0.0.5', 'any.example', '10.0.0.5', true],
  ['10.0.0.5', 'any.example', '::ffff:10.0.0.5', true],
  ['10.0.0.5', 'any.example', '10.0.0.6', false],
  ['bot, 10.1.0.0/16', 'any.example', '10.1.9.9', true],
  ['bot, 10.1.0.0/16', 'any.example', '10.2.0.1', false],
  ['[::1]', '[::1]', '::1', true],
  ['::1', '127.0.0.1', '127.0.0.1', false],
  ['fd00::/8', 'any.example', 'fd12::1', true],
  ['Bot.Internal.', 'bot.internal', '10.2.0.1', true],
  ['bot.internal', 'bot.internal.', '10.2.0.1', true],
  ['bot.internal', 'my.bot.internal', '10.2.0.1', false],
  ['bot.internal', 'bot.internal.example', '10.2.0.1', false],
])('with %s listed, judges %s at %s: %s', (listed, host, address, allowed) => {
  expect(guardFor(listed).allows(host, address)).toBe(allowed);
});

it.each(['localhost', '127.0.0.1', '::1'])('lets a webhook name localhost where %s is listed', (listed) => {
  expect(guardFor(listed).refuses('localhost')).toBe(false);
});

it.each(['http://bot', 'bot:8080', '*', '10.0.0.0/33', '10.0.0.0/', '10.1', 'bot/8'])(
  'does not start with %s listed',
  (listed) => expect(() => guardFor(listed)).toThrow('WEBHOOK_PRIVATE_HOSTS must be'),
);
