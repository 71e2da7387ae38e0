import { type Env, readEnv, verdictOf } from '@krapao/http';
import { wireBaht, wireSatang } from '@krapao/payments/server';
import * as z from 'zod/mini';
import type { InquiryAnswer, SendAnswer, Supplier, SupplierOrder } from './supplier';
import { readCatalogue } from './wepay-catalogue';
import { ACCEPTED, DUPLICATE, IN_PROGRESS, NOT_FOUND, REFUSALS, STATUS_CODES } from './wepay-codes';

export const WEPAY_URL = 'https://www.wepay.in.th';
const TIMEOUT_MS = 20_000;
const NO_ANSWER = 'no answer';

const VARIABLES = {
  WEPAY_USERNAME: z.string(),
  WEPAY_PASSWORD: z.string(),
  WEPAY_URL: z._default(z.url({ protocol: /^https?$/ }), WEPAY_URL),
};

/** wePAY writes a number now as one and now as text. */
const wireId = z.pipe(
  z.union([z.string().check(z.regex(/^[\w-]{1,40}$/)), z.int()]),
  z.transform(String),
);
const coded = z.looseObject({ code: z.union([z.string().check(z.regex(/^\d{1,5}$/)), z.int()]) });
const callback = z.object({ dest_ref: wireId, transaction_id: wireId });

type Reply = Record<string, unknown> & { code: string };

/** The HTTP status of a refusal is not documented, so only a server's fault discredits a body. */
async function fetchBody(url: string, form?: URLSearchParams): Promise<unknown> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const method = form ? 'POST' : 'GET';
    const response = await fetch(url, { method, body: form, signal, redirect: 'error' });
    const body: unknown = await response.json();
    return response.status < 500 ? body : undefined;
  } catch {
    return undefined;
  }
}

function fieldsOf(order: SupplierOrder): Record<string, string | null | undefined> {
  const [first, second, third] = order.references;
  return {
    type: order.product.kind === 'mobile' ? 'mtopup' : 'billpay',
    dest_ref: order.reference,
    resp_url: order.callbackUrl,
    pay_to_company: order.product.code,
    pay_to_amount: wireBaht(order.amountSatang),
    pay_to_ref1: first,
    pay_to_ref2: second,
    pay_to_ref3: third,
    pay_to_barcode1: order.barcode,
  };
}

function readSendReply({ code, ...reply }: Reply): SendAnswer {
  const supplierId = wireId.safeParse(reply.transaction_id).data;
  if (code === ACCEPTED && supplierId) {
    const costSatang = wireSatang.safeParse(reply.total_amount).data;
    return { outcome: 'accepted', code, supplierId, costSatang };
  }
  for (const failure of ['reference', 'amount', 'unavailable'] as const)
    if (REFUSALS[failure].includes(code)) return { outcome: 'refused', code, failure };
  return { outcome: code === DUPLICATE ? 'duplicate' : 'unknown', code };
}

function readInquiryReply({ code, output }: Reply): InquiryAnswer {
  if (code === IN_PROGRESS) return { outcome: 'in_progress', code };
  if (code === NOT_FOUND) return { outcome: 'not_found', code };
  const fields = new URLSearchParams(typeof output === 'string' ? output : '');
  const status = wireId.safeParse(fields.get('status')).data;
  if (code !== ACCEPTED || !status) return { outcome: 'unknown', code };

  const verdict = verdictOf(STATUS_CODES, status);
  const receiptNo = wireId.safeParse(fields.get('operator_trxnsid')).data;
  return {
    outcome: verdict === 'done' ? 'done' : verdict === 'refused' ? 'failed' : 'in_progress',
    code: `status ${status}`,
    reference: fields.get('dest_ref') ?? undefined,
    receiptNo: receiptNo === 'null' ? undefined : receiptNo,
  };
}

export function wePay(env: Env): Supplier {
  const account = env.WEPAY_PASSWORD ? readEnv(env, VARIABLES) : undefined;
  const url = account?.WEPAY_URL.replace(/\/+$/, '');

  async function ask(fields: Record<string, string | null | undefined>): Promise<Reply> {
    if (!account) return { code: NO_ANSWER };
    const form = new URLSearchParams({
      username: account.WEPAY_USERNAME,
      password: account.WEPAY_PASSWORD,
    });
    for (const [name, value] of Object.entries(fields)) if (value) form.set(name, value);
    const { data } = coded.safeParse(await fetchBody(`${url}/client_api.json.php`, form));
    return data ? { ...data, code: String(data.code).padStart(5, '0') } : { code: NO_ANSWER };
  }

  return {
    url,
    catalogue: async () =>
      url ? readCatalogue(await fetchBody(`${url}/comp_export.php?json`)) : undefined,
    async balance() {
      const { code, available_balance: baht } = await ask({ type: 'balance_inquiry' });
      const satang = wireSatang.safeParse(String(baht).replaceAll(',', '')).data;
      return { code, satang: code === ACCEPTED ? satang : undefined };
    },
    send: async (order) => readSendReply(await ask(fieldsOf(order))),
    inquire: async (id) => readInquiryReply(await ask({ type: 'get_output', transaction_id: id })),
    readCallback(body) {
      const { data } = callback.safeParse(body);
      return data && { reference: data.dest_ref, supplierId: data.transaction_id };
    },
    callbackReply: (takenFor) => (takenFor ? `SUCCEED|ORDER_ID=${takenFor}` : 'ERROR'),
  };
}
