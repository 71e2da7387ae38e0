import type { Db } from '@krapao/db';
import { readRecord, readRecords, writeRecord } from '@krapao/http/stand-in';
import { randomDigits } from '@krapao/keys';
import { wireBaht } from '@krapao/payments/server';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { DEMO_CATALOGUE } from '../demo-catalogue';
import { checkOrder, type Fields, type Refusal } from './check-order';
import {
  balanceOf,
  callBack,
  LOGIN,
  type Mode,
  modeOf,
  NAME,
  outputOf,
  setBalance,
  type WePayOrder,
  withAccount,
} from './records';

const RESULTS: Partial<Record<Mode, WePayOrder['result']>> = {
  wait: 'wait',
  fail: 'fail',
  'fail-unheard': 'fail',
};
const WITHOUT_REPLY: Mode[] = ['lose-reply', 'lose-both', 'fail-unheard'];
const CALLS_BACK_LATER: Mode[] = ['deliver', 'fail', 'lose-reply'];

interface Taken {
  order: WePayOrder;
  mode: Mode;
  balance: number;
}

function take(db: Db, type: 'mtopup' | 'billpay', fields: Fields): Promise<Taken | Refusal> {
  const {
    dest_ref = '',
    resp_url = '',
    pay_to_company: company = '',
    pay_to_ref1: ref1 = '',
  } = fields;
  return withAccount(db, async (tx, before) => {
    const checked = checkOrder(type, fields);
    if ('code' in checked) return checked;
    if (await readRecord(tx, NAME, dest_ref)) return { code: '30016', desc: 'Duplicate dest_ref' };
    if (checked.costSatang > before) return { code: '30019', desc: 'Insufficient balance' };

    const mode = await modeOf(tx, ref1);
    const result = RESULTS[mode] ?? 'deliver';
    const order = {
      ...checked,
      dest_ref,
      resp_url,
      company,
      ref1,
      result,
      transaction_id: `1${randomDigits(11)}`,
    };
    const balance = result === 'fail' ? before : before - order.costSatang;
    await writeRecord(tx, NAME, dest_ref, order);
    await setBalance(tx, balance);
    return { order, mode, balance };
  });
}

async function output(db: Db, transactionId = ''): Promise<object> {
  if (!/^\d+$/.test(transactionId)) return { code: '30002', desc: 'Invalid transaction_id' };
  const [found] = await readRecords<WePayOrder>(db, NAME, { transaction_id: transactionId });
  if (!found) return { code: '30003', desc: 'Not found' };
  if (found.body.result === 'wait') return { code: '30004', desc: 'In progress' };
  return { code: '00000', output: outputOf(found.body) };
}

export function wePayService(app: FastifyInstance, db: Db): void {
  async function order(
    reply: FastifyReply,
    type: 'mtopup' | 'billpay',
    fields: Fields,
  ): Promise<unknown> {
    const taken = await take(db, type, fields);
    if ('code' in taken) return taken;
    const { order: placed, mode, balance } = taken;
    if (mode === 'callback-first') await callBack(app, db, placed);
    // Like the real one's, a callback that finds the server gone is lost.
    if (CALLS_BACK_LATER.includes(mode))
      reply.raw.once('finish', () => void callBack(app, db, placed).catch(() => undefined));
    if (WITHOUT_REPLY.includes(mode)) return reply.status(504).send('Gateway Time-out');
    const id = Number(placed.transaction_id);
    return {
      code: '00000',
      bill_id: id,
      queue_id: id,
      transaction_id: placed.transaction_id,
      total_amount: placed.costSatang / 100,
      balance: wireBaht(balance),
    };
  }

  app.get<{ Querystring: Fields }>('/comp_export.php', ({ query }, reply) =>
    'json' in query ? DEMO_CATALOGUE : reply.status(400).send('Sandbox: only ?json is played'),
  );

  app.post<{ Body?: Fields }>(
    '/client_api.json.php',
    async ({ headers, body: fields = {} }, reply) => {
      if (!headers['content-type']?.startsWith('application/x-www-form-urlencoded'))
        return reply.status(400).send('Invalid request');
      if (fields.username !== LOGIN.WEPAY_USERNAME || fields.password !== LOGIN.WEPAY_PASSWORD)
        return { code: '20001', desc: 'Invalid username or password' };
      if (fields.type === 'mtopup' || fields.type === 'billpay')
        return order(reply, fields.type, fields);
      if (fields.type === 'get_output') return output(db, fields.transaction_id);
      if (fields.type !== 'balance_inquiry') return reply.status(400).send('Invalid request');
      const baht = wireBaht(await balanceOf(db));
      return { code: '00000', ledger_balance: baht, available_balance: baht };
    },
  );
}
