import { describeProvider } from '@krapao/http/testing/provider';
import { randomDigits } from '@krapao/keys';
import { addMs, bangkokDay, MINUTE_MS } from '@krapao/thai';
import { expect, test } from 'vitest';
import { paymentsStandIns } from '../stand-in';
import { cardGateway } from './2c2p/card';
import { twoC2pClient } from './2c2p/envelope';
import { cardRefunds } from './2c2p/refund';
import { scbClient } from './scb/client';
import { scbGateways } from './scb/gateways';
import { lookUpSlip } from './scb/slip-check';
import { paymentServices } from './services';

const [scb, cards, refunds] = paymentServices;
const APP_URL = 'https://app.example.com';

/** Opens a charge of ฿20, and asks about it before anyone has paid. */
async function openAndAsk(gateway) {
  const now = new Date();
  const payment = {
    id: randomDigits(12),
    description: { th: 'ซ้อมระบบ', en: 'Rehearsal' },
    expiresAt: addMs(now, 15 * MINUTE_MS),
  };
  const reference = gateway.referencePrefix + randomDigits(12);
  const charge = { reference, paymentId: payment.id, amountSatang: 2000 };
  const instructions = await gateway.start({ charge, payment, language: 'th', now });
  const received = await gateway.inquire({ ...charge, instructions }, [bangkokDay(now)]);
  return { ...instructions, reference, received };
}

describeProvider(scb, paymentsStandIns, (env) => {
  const gateways = () => scbGateways(scbClient(env()), APP_URL);

  test('a PromptPay QR carries its reference and amount, and is unpaid', async () => {
    const { qr, reference, received } = await openAndAsk(gateways().promptpay);
    expect(qr).toContain(reference);
    expect(qr).toContain('540520.00');
    expect(received).toEqual([]);
  });

  test('an SCB Easy link can be asked about by its id, and is unpaid', async () => {
    expect(await openAndAsk(gateways().scb_easy)).toMatchObject({
      url: expect.stringContaining('://'),
      linkId: expect.any(String),
      received: [],
    });
  });

  test('a WeChat Pay QR is unpaid', async ({ skip }) => {
    skip(!gateways().wechat_pay, 'skipped, since SCB_WECHAT_COMPANY_ID is not set');
    expect(await openAndAsk(gateways().wechat_pay)).toMatchObject({
      qr: expect.stringMatching(/^weixin:/),
      received: [],
    });
  });

  test('a made-up slip is not found', async () => {
    const slip = { sendingBank: '014', transRef: randomDigits(20) };
    expect(await lookUpSlip(scbClient(env()), slip)).toBeUndefined();
  });
});

describeProvider(cards, paymentsStandIns, (env) => {
  test('a card page opens, and its invoice is unpaid', async () => {
    expect(await openAndAsk(cardGateway(twoC2pClient(env()), APP_URL))).toMatchObject({
      url: expect.stringMatching(/^https:/),
      received: [],
    });
  });
});

describeProvider(refunds, paymentsStandIns, (env) => {
  test('an invoice that nobody paid is not settled, and its refund is refused', async () => {
    const provider = cardRefunds(env());
    const invoiceNo = `C${randomDigits(12)}`;
    const settlement = await provider.settlementOf({ invoiceNo, paidSatang: 2000 });
    expect(settlement.verdict).not.toBe('done');
    expect(await provider.refund(invoiceNo, 2000, invoiceNo)).toEqual({ verdict: 'refused' });
  });
});
