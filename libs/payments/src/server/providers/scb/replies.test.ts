import { startReplay } from '@krapao/testing';
import { afterAll, describe, expect, test } from 'vitest';
import { SCB_SANDBOX } from '../../stand-in/scb/bank';
import { ProviderError } from '../gateway';
import { scbClient } from './client';
import { REPLY_CODES } from './codes';
import { scbGateways } from './gateways';

const bank = await startReplay();
afterAll(() => bank.stop());

const gateways = scbGateways(scbClient({ ...SCB_SANDBOX, SCB_URL: bank.url }), 'https://a.example');
const charge = { reference: 'B12001', paymentId: 'P1', amountSatang: 100_000 };
const success = (data) => ({ status: { code: 1000, description: 'Success' }, data });

const answer = (reply) =>
  bank.answerWith(({ path }) =>
    path === '/v1/oauth/token' ? success({ accessToken: 'token' }) : reply,
  );
const inquire = (source, more) =>
  gateways[source].inquire({ ...charge, ...more }, ['2026-12-31']).catch((error) => {
    if (error instanceof ProviderError) return 'no verdict';
    throw error;
  });

describe('the bill inquiry', () => {
  const record = {
    eventCode: '00300100',
    transactionType: 'Domestic Transfers',
    reverseFlag: '',
    amount: '1000.00',
    transactionId: 'T1',
    billPaymentRef1: charge.reference,
    equivalentAmount: '',
  };

  test.each([
    ['', true],
    [null, true],
    [undefined, true],
    ['764', true],
    [764, true],
    ['840', false],
  ])('with the currency %j, baht is %s', async (currencyCode, inBaht) => {
    answer(success([{ ...record, currencyCode }]));
    expect(await inquire('promptpay')).toEqual([
      { providerRef: 'T1', amountSatang: 100_000, inBaht },
    ]);
  });

  test('leaves out a transfer that was reversed', async () => {
    answer(success([record, { ...record, reverseFlag: 'R' }]));
    expect(await inquire('promptpay')).toEqual([]);
  });

  test('finds nothing on 1104, and has no verdict on any other code', async () => {
    for (const code of [...REPLY_CODES.unknown, '1111', '7777', '1104']) {
      bank.answerWith(({ path }) =>
        path === '/v1/oauth/token'
          ? success({ accessToken: 'token' })
          : Response.json({ status: { code: Number(code) }, data: [record] }, { status: 400 }),
      );
      expect(await inquire('promptpay'), code).toEqual(code === '1104' ? [] : 'no verdict');
    }
  });
});

describe('an SCB Easy link', () => {
  async function inquireAbout(transaction) {
    answer(success({ transactionId: 'a4-20', deeplinkUrl: 'scbeasysim://purchase/a4-20' }));
    const payment = { id: 'P1', expiresAt: new Date() };
    const instructions = await gateways.scb_easy.start({ charge, payment, now: new Date() });
    bank.answerWith(({ path }) =>
      path === '/v2/transactions/a4-20'
        ? success({ billPayment: { ref1: charge.reference }, ...transaction })
        : { status: { code: 1104 } },
    );
    return inquire('scb_easy', { instructions });
  }
  const paid = (amountSatang) => [{ providerRef: 'a4-20', amountSatang, inBaht: true }];

  test.each([
    [{ statusCode: 1, paidAmount: 1000 }, paid(100_000)],
    [{ statusCode: 4, paidAmount: 400.5 }, paid(40_050)],
    ...[0, 2, 3, 5].map((statusCode) => [{ statusCode, paidAmount: 0 }, []]),
    [{ statusCode: 4, paidAmount: 1000 }, 'no verdict'],
    [{ statusCode: 6, paidAmount: 1000 }, 'no verdict'],
    [{ statusCode: 1, paidAmount: 1000, billPayment: { ref1: 'B9' } }, 'no verdict'],
  ])('is read by its id: %j', async (transaction, expected) => {
    expect(await inquireAbout(transaction)).toEqual(expected);
  });

  test('that was stored without its id is looked for among the bills', async () => {
    answer(success([{ transactionId: 'T1', amount: '1000', billPaymentRef1: charge.reference }]));
    expect(await inquire('scb_easy', { instructions: { url: 'scbeasy://a' } })).toHaveLength(1);
  });
});

test.each([
  ['SUCCESS', [{ providerRef: '42', amountSatang: 150, inBaht: true }]],
  ...['NOTPAY', 'USERPAYING', 'CLOSED', 'REVOKED', 'PAYERROR'].map((state) => [state, []]),
  ['REFUND', 'no verdict'],
  ['UNHEARD_OF', 'no verdict'],
])('WeChat Pay’s state %s', async (tradeState, expected) => {
  answer(success({ transactionId: '42', amount: '1.50', tradeState, buyerUserId: null }));
  expect(await inquire('wechat_pay')).toEqual(expected);
});
