import { lockName, type Db, type Queryable, type Tx } from '@krapao/db';
import { faultOf, readRecord, writeRecord } from '@krapao/http/stand-in';
import type { FastifyInstance } from 'fastify';
import { DEMO_PREPAID_SATANG } from '../demo-catalogue';

export const NAME = 'wepay';
export const LOGIN = { WEPAY_USERNAME: 'krapao', WEPAY_PASSWORD: 'sandbox-wepay-password' };

/** What becomes of the orders that arrive from now on. */
export const MODES = {
  deliver: 'It is delivered, and a callback follows',
  wait: 'It waits until you decide',
  fail: 'It is accepted, and then fails',
  'callback-first': 'It is delivered, and the callback beats the reply',
  'lose-reply': 'It is delivered, and the reply is lost',
  'lose-both': 'It is delivered, and the reply and the callback are lost',
  'fail-unheard': 'It fails, and the reply and the callback are lost',
} as const;
export type Mode = keyof typeof MODES;

export interface WePayOrder {
  dest_ref: string;
  transaction_id: string;
  resp_url: string;
  company: string;
  ref1: string;
  costSatang: number;
  result: 'wait' | 'deliver' | 'fail';
}

/** A mode that was set for one mobile or first reference comes before the one for all. */
export async function modeOf(db: Queryable, ref1 = ''): Promise<Mode> {
  const read = (key: string): Promise<{ mode: Mode } | undefined> => readRecord(db, 'mode', key);
  return ((await read(`${NAME} ${ref1}`)) ?? (await read(`${NAME} `)))?.mode ?? 'deliver';
}

export const setMode = (db: Queryable, mode: Mode, ref1 = ''): Promise<void> =>
  writeRecord(db, 'mode', `${NAME} ${ref1}`, { mode });

export async function balanceOf(db: Queryable): Promise<number> {
  return (await readRecord<{ satang: number }>(db, 'balance', NAME))?.satang ?? DEMO_PREPAID_SATANG;
}

export const setBalance = (tx: Tx, satang: number): Promise<void> =>
  writeRecord(tx, 'balance', NAME, { satang });

/** One order or decision at a time, since each may change the balance. */
export function withAccount<Result>(
  db: Db,
  work: (tx: Tx, balance: number) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    await lockName(tx, NAME);
    return work(tx, await balanceOf(tx));
  });
}

/** The callback's fields, which `get_output` gives too. */
export function outputOf({ dest_ref, transaction_id, result }: WePayOrder): string {
  const isDone = result === 'deliver';
  return new URLSearchParams({
    dest_ref,
    transaction_id,
    status: isDone ? '2' : '4',
    sms: isDone ? 'Sandbox: delivered' : 'Sandbox: failed',
    operator_trxnsid: isDone ? `SANDBOX${transaction_id.slice(-6)}` : 'null',
  }).toString();
}

/** Through the server's own router, so that no callback can leave this process. */
export async function callBack(app: FastifyInstance, db: Db, order: WePayOrder): Promise<void> {
  const { pathname, search } = new URL(order.resp_url);
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const message = {
    method: 'POST',
    url: pathname + search,
    headers,
    payload: outputOf(order),
  } as const;
  await app.inject(message);
  if ((await faultOf(db, NAME)) === 'repeating') await app.inject(message);
}
