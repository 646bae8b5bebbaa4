import { BlockList, isIPv4, isIPv6 } from 'node:net';

function listOf(family: 'ipv4' | 'ipv6', ranges: string[]): BlockList {
  const list = new BlockList();
  for (const range of ranges) {
    const [network = '', bits] = range.split('/');
    list.addSubnet(network, Number(bits), family);
  }
  return list;
}

const RESERVED_V4 = listOf('ipv4', [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.0.2.0/24',
  '192.88.99.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '198.51.100.0/24',
  '203.0.113.0/24',
  '224.0.0.0/3',
]);
const GLOBAL_V6 = listOf('ipv6', ['2000::/3']);
/** Documentation, and the tunnels (Teredo, 6to4) that can carry a private IPv4 address. */
const RESERVED_V6 = listOf('ipv6', ['2001::/23', '2001:db8::/32', '2002::/16', '3fff::/20']);

/** True for all but an address on the public internet. */
export function isPrivateAddress(address: string): boolean {
  if (isIPv4(address)) return RESERVED_V4.check(address, 'ipv4');
  return !isIPv6(address) || !GLOBAL_V6.check(address, 'ipv6') || RESERVED_V6.check(address, 'ipv6');
}

/** Without the brackets that a URL puts around an IPv6 address. */
export function hostOf(url: string | URL): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, '');
}
