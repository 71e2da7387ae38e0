import type { LookupAddress } from 'node:dns';
import { Resolver as DnsResolver } from 'node:dns/promises';
import http from 'node:http';
import https from 'node:https';
import { publicAddressesOf, type Resolver } from './address';

const TIMEOUT_MS = 10_000;

/** Not `dns.lookup`, with which a store's slow name server could tie up the threads that hash PINs. */
export const resolveByDns: Resolver = async (hostname) => {
  if (hostname === 'localhost') return [{ address: '127.0.0.1', family: 4 }];
  const dns = new DnsResolver({ timeout: 2500, tries: 2 });
  const answers = await Promise.allSettled([dns.resolve4(hostname), dns.resolve6(hostname)]);
  const found = answers.flatMap((answer, index) =>
    answer.status === 'fulfilled'
      ? answer.value.map((address) => ({ address, family: index === 0 ? 4 : 6 }))
      : [],
  );
  if (found.length === 0) throw new Error(`${hostname} has no address.`);
  return found;
};

interface Message {
  url: URL;
  headers: Record<string, string>;
  body: string;
}

/** It connects to the addresses that were checked, looks nothing up again, and follows no redirect. */
function postTo(
  addresses: [LookupAddress, ...LookupAddress[]],
  { url, headers, body }: Message,
): Promise<number> {
  return new Promise((resolve, reject) => {
    const options: https.RequestOptions = {
      method: 'POST',
      headers,
      agent: false,
      signal: AbortSignal.timeout(TIMEOUT_MS),
      lookup: (_name, { all }, found) =>
        process.nextTick(() =>
          all ? found(null, addresses) : found(null, addresses[0].address, addresses[0].family),
        ),
    };
    (url.protocol === 'https:' ? https : http)
      .request(url, options, (response) => {
        resolve(response.statusCode ?? 0);
        response.destroy();
      })
      .on('error', reject)
      .end(body);
  });
}

/** Gives the answer's HTTP status, or why there was none. Nothing else of the answer is read. */
export async function sendWebhook(
  message: Message,
  resolve: Resolver,
  loopback: boolean,
): Promise<string> {
  try {
    const [first, ...others] = await publicAddressesOf(message.url, resolve, loopback);
    return first ? String(await postTo([first, ...others], message)) : 'blocked';
  } catch {
    return 'unreachable';
  }
}
