import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import ipaddr from 'ipaddr.js';

/** Writes a host in the one way that hosts are compared: in lower case, without brackets or a final dot. */
export const bareHost = (host: string): string => host.toLowerCase().replace(/^\[(.*)\]$|\.$/, '$1');

/** Reads one item of `WEBHOOK_PRIVATE_HOSTS` as a name, or as a network with its prefix length. */
export function readPrivateHost(item: string): string | undefined {
  const host = bareHost(item);
  const [address = '', bits] = host.split('/');
  if (isIP(address) !== 0) {
    const network = bits === undefined ? `${address}/${isIP(address) === 4 ? 32 : 128}` : host;
    return ipaddr.isValidCIDR(network) ? network : undefined;
  }
  const name = /^[\p{L}\p{N}_.-]+$/u.test(host) ? domainToASCII(host) : '';
  // A short form such as "10.1" is an address to a URL, and is more likely a slip than meant as 10.0.0.1.
  return name === '' || isIP(name) !== 0 ? undefined : name;
}
