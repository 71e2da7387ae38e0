import { wireClient, type WireOptions } from '@krapao/http/testing/wire-client';
import { CARDS, PIN } from './steps';

/** A call's `data`, from any server, for a test without a browser. */
export async function send<Data>(
  url: string,
  path: string,
  input: object,
  options: WireOptions,
): Promise<Data> {
  const { appKey } = (await (await fetch(`${url}/config.json`)).json()) as { appKey: string };
  const reply = await wireClient(url, appKey).send(path, input, options);
  if (reply.status_code !== '200') throw new Error(`${path}: ${reply.message}`);
  return reply.data as Data;
}

/** A demo member's session token. */
export async function logInByWire(demoUrl: string, userId = 'demo-verified'): Promise<string> {
  const answer = await fetch(`${demoUrl}/sandbox/api/id-token`, {
    method: 'POST',
    body: new URLSearchParams({ userId }),
  });
  const pass = (await answer.json()) as { idToken: string };
  return (await send<{ token: string }>(demoUrl, 'authentication/login', { pinCode: PIN }, pass))
    .token;
}

export async function balanceOf(url: string, token: string): Promise<number> {
  return (await send<{ availableSatang: number }>(url, 'wallet/card', {}, { token }))
    .availableSatang;
}

export function sendOneBaht(url: string, options: WireOptions): Promise<{ transactionId: string }> {
  const order = { toCardNo: CARDS.merchant, amountSatang: 100, pinCode: PIN };
  return send(url, 'wallet/transfer', order, options);
}
