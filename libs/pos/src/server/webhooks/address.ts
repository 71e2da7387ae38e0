import type { LookupAddress } from 'node:dns';
import { isIP } from 'node:net';
import { type Env, isLoopback, isNearby } from '@krapao/http';
import ipaddr from 'ipaddr.js';
import { posErrors } from '../../contract/errors';

/** Gives every address of a host's name. */
export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

/** Only the sandbox sets it, and `krapao serve` refuses to start with it. */
export const reachesLoopback = (env: Env): boolean => env.WEBHOOKS_REACH_LOOPBACK === 'true';

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

function isAllowed(text: string, { protocol }: URL, loopback: boolean): boolean {
  const address = ipaddr.process(text);
  if (address.range() === 'loopback') return loopback;
  const isGlobal = address instanceof ipaddr.IPv4 || address.match(GLOBAL_IPV6);
  return protocol === 'https:' && address.range() === 'unicast' && isGlobal;
}

const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '');

function looksPublic(url: URL, loopback: boolean): boolean {
  if (url.username || url.password || !/^https?:$/.test(url.protocol)) return false;
  if (isIP(hostOf(url))) return isAllowed(hostOf(url), url, loopback);
  if (isLoopback(url.hostname)) return loopback;
  return url.protocol === 'https:' && !isNearby(url.hostname);
}

/** Refuses what is plainly not public. A name can point elsewhere later, so each connection checks too. */
export function requireAddress(typed: string, loopback: boolean): URL {
  const url = URL.canParse(typed) && new URL(typed);
  if (!url || !looksPublic(url, loopback)) throw posErrors.refusal('address_not_allowed');
  return url;
}

/** The addresses to connect to, or none if any of the name's is not public. */
export async function publicAddressesOf(
  url: URL,
  resolve: Resolver,
  loopback: boolean,
): Promise<LookupAddress[]> {
  const host = hostOf(url);
  const family = isIP(host);
  const found = family ? [{ address: host, family }] : await resolve(host);
  return found.every(({ address }) => isAllowed(address, url, loopback)) ? found : [];
}
