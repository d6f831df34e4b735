import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { bareHost } from '../../platform/config/private-hosts';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** The library calls any address "unicast" that it has no name for, but only this part of IPv6 is in public use. */
const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');
const LOOPBACK = ['127.0.0.1', '::1'];

const isIn = (address: Address, network: [Address, number]): boolean =>
  address.kind() === network[0].kind() && address.match(network);

function isPublicAddress(text: string): boolean {
  const address = ipaddr.parse(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || isIn(address, GLOBAL_UNICAST));
}

const isLocalhost = (name: string): boolean => /(^|\.)localhost$/.test(name);

/** Decides where webhooks may go: to public addresses, and to what the operator lists. It looks nothing up. */
export class AddressGuard {
  private readonly names: ReadonlySet<string>;
  private readonly networks: readonly [Address, number][];

  /** @param listed names, and networks with their prefix length */
  constructor(listed: readonly string[]) {
    this.names = new Set(listed.filter((host) => !host.includes('/')));
    this.networks = listed.filter((host) => host.includes('/')).map((network) => ipaddr.parseCIDR(network));
  }

  /** Judges an address that is about to be dialled for a host. */
  allows(host: string, address: string): boolean {
    if (this.names.has(bareHost(host)) || isPublicAddress(address)) return true;
    return this.networks.some((network) => isIn(ipaddr.process(address), network));
  }

  /** Tells whether a host is refused as it is written. Any other name is judged by its addresses, when it is dialled. */
  refuses(host: string): boolean {
    const bare = bareHost(host);
    if (isIP(bare) !== 0) return !this.allows(bare, bare);
    return isLocalhost(bare) && !LOOPBACK.some((address) => this.allows(bare, address));
  }

  /** Tells whether a name is one of the operator's own, which a hosts file or a search domain may define. */
  isLocalName(host: string): boolean {
    return this.names.has(bareHost(host)) || bareHost(host) === 'localhost';
  }
}

export const notPublic = (host: string): string =>
  `${host} is not a public address. The operator can allow it in WEBHOOK_PRIVATE_HOSTS.`;
