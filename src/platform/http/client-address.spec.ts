import type { IncomingMessage } from 'node:http';
import { readSettings } from '../config/settings';
import { clientAddressFinder } from './client-address';

const find = (TRUST_PROXY: string, forwarded?: string, remoteAddress = '192.0.2.1') =>
  clientAddressFinder(readSettings({ TRUST_PROXY }).trustProxy)({
    headers: { 'x-forwarded-for': forwarded },
    socket: { remoteAddress },
  } as unknown as IncomingMessage);

it.each([
  ['false', '192.0.2.1'],
  ['0', '192.0.2.1'],
  ['1', '192.0.2.2'],
  ['2', '198.51.100.7'],
  ['9', '203.0.113.9'],
  ['true', '203.0.113.9'],
  ['192.0.2.1', '192.0.2.2'],
  ['::1, 192.0.2.0/24', '198.51.100.7'],
  ['192.0.2.2', '192.0.2.1'],
])('with TRUST_PROXY=%s, follows the chain as far as %s', (trusted, client) => {
  expect(find(trusted, '203.0.113.9,198.51.100.7, 192.0.2.2')).toBe(client);
});

it('knows an IPv4 proxy on a socket that listens on IPv6', () => {
  expect(find('192.0.2.0/24', '203.0.113.9', '::ffff:192.0.2.1')).toBe('203.0.113.9');
});

it.each([
  ['203.0.113.9:50123', '203.0.113.9'],
  ['::FFFF:cb00:7109', '203.0.113.9'],
  ['[2001:DB8:0::1]:443', '2001:db8::1'],
  ['2001:db8::1%eth0', '2001:db8::1'],
])('reads %s as %s', (forwarded, client) => expect(find('true', forwarded)).toBe(client));

it.each([undefined, '', 'admin', 'f'.repeat(64), '999.0.0.1', '[]', '203.0.113.9, unknown'])(
  'takes the proxy for the client when it forwards %j',
  (forwarded) => expect(find('true', forwarded)).toBe('192.0.2.1'),
);
