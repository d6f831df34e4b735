import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, SocketAddress } from 'node:net';
import type { Settings } from '../config/settings';

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

/**
 * Makes the function that finds who sent a request or opened a socket. It follows `X-Forwarded-For` back through the
 * trusted proxies, and stops at one that names something other than an address.
 */
export function clientAddressFinder(trusted: Settings['trustProxy']): (request: IncomingMessage) => string {
  const trusts = trustOf(trusted);
  return ({ headers, socket }) => {
    const forwarded = headers['x-forwarded-for']?.toString().match(/[^\s,]+/g) ?? [];
    let client = readAddress(socket.remoteAddress ?? '') ?? '';
    for (const [hop, entry] of forwarded.reverse().entries()) {
      const earlier = trusts(client, hop) && readAddress(entry);
      if (!earlier) break;
      client = earlier;
    }
    return client;
  };
}

function trustOf(trusted: Settings['trustProxy']): (address: string, hop: number) => boolean {
  if (typeof trusted === 'boolean') return () => trusted;
  if (typeof trusted === 'number') return (_address, hop) => hop < trusted;
  const proxies = new BlockList();
  for (const network of trusted) {
    const [address = '', bits] = network.split('/');
    if (bits === undefined) proxies.addAddress(address, familyOf(address));
    else proxies.addSubnet(address, Number(bits), familyOf(address));
  }
  return (address) => proxies.check(address, familyOf(address));
}

/** Gives an address one spelling. Some proxies add the client's port, and IPv6 has many ways to write one address. */
function readAddress(text: string): string | undefined {
  const [, bracketed, dotted] = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/.exec(text) ?? [];
  const address = (bracketed ?? dotted ?? text).replace(/%.*/, '');
  if (isIP(address) !== 6) return isIP(address) === 4 ? address : undefined;
  return new SocketAddress({ address, family: 'ipv6' }).address.replace(/^::ffff:(?=\d+\.)/, '');
}
