import { absoluteLink } from '@krapao/protocol';
import * as z from 'zod/mini';
import type { OutsideSource } from '../../../contract';
import type { Charge } from '../../schema';
import { expectShape, wireBaht, wireSatang, type Gateway, type Received } from '../gateway';
import type { Scb } from './client';

const billPayments = z.array(
  z.object({
    transactionId: z.string(),
    amount: wireSatang,
    billPaymentRef1: z.string(),
    currencyCode: z.optional(z.coerce.string()),
    reverseFlag: z.nullish(z.string()),
  }),
);
const walletState = z.object({ tradeState: z.string() });
const walletPayment = z.object({ transactionId: z.string(), amount: wireSatang });

/** PromptPay and SCB Easy are both bill payments, found by `ref1`. */
function billGateways(
  { config, send }: Scb,
  publicUrl: string,
): Record<'promptpay' | 'scb_easy', Gateway> {
  const { SCB_BILLER_ID: billerId, SCB_REF3_PREFIX: prefix } = config;
  const refsOf = ({ reference, paymentId }: Charge): object => ({
    ref1: reference,
    ref2: paymentId,
    ref3: prefix,
  });

  async function inquire({ reference }: Charge, days: readonly string[]): Promise<Received[]> {
    const found = [];
    for (const transactionDate of days) {
      const query = new URLSearchParams({
        eventCode: '00300100',
        billerId,
        reference1: reference,
        transactionDate,
      });
      found.push(
        ...expectShape(
          billPayments,
          (await send(`/v1/payment/billpayment/inquiry?${query}`)) ?? [],
        ),
      );
    }
    const reversed = found
      .filter(({ reverseFlag }) => reverseFlag === 'R')
      .map((one) => one.transactionId);
    return found
      .filter((one) => one.billPaymentRef1 === reference && !reversed.includes(one.transactionId))
      .map(({ transactionId, amount, currencyCode = '764' }) => ({
        providerRef: transactionId,
        amountSatang: amount,
        inBaht: currencyCode === '764',
      }));
  }

  const shared = { provider: 'scb', referencePrefix: 'B', inquire } as const;
  return {
    promptpay: {
      ...shared,
      async start({ charge }) {
        const data = await send('/v1/payment/qrcode/create', {
          qrType: 'PP',
          ppType: 'BILLERID',
          ppId: billerId,
          ...refsOf(charge),
          amount: wireBaht(charge.amountSatang),
        });
        return { qr: expectShape(z.object({ qrRawData: z.string() }), data).qrRawData };
      },
    },
    scb_easy: {
      ...shared,
      async start({ charge, payment, now }) {
        const seconds = Math.round((payment.expiresAt.getTime() - now.getTime()) / 1000);
        const request = {
          transactionType: 'PURCHASE',
          transactionSubType: ['BP'],
          sessionValidityPeriod: Math.min(1800, Math.max(60, seconds)),
          billPayment: {
            paymentAmount: charge.amountSatang / 100,
            accountTo: billerId,
            ...refsOf(charge),
          },
          merchantMetaData: {
            callbackUrl: absoluteLink(publicUrl, `/scb_easy_app?id=${payment.id}`),
          },
        };
        const data = await send('/v3/deeplink/transactions', request, { channel: 'scbeasy' });
        const link = z.url({ protocol: /^(https?|scbeasy\w*)$/ });
        return { url: expectShape(z.object({ deeplinkUrl: link }), data).deeplinkUrl };
      },
    },
  };
}

function weChatGateway({ config, send }: Scb): Gateway | undefined {
  const { SCB_WECHAT_COMPANY_ID: companyId, SCB_WECHAT_TERMINAL_ID: terminalId } = config;
  if (!companyId || !terminalId) return undefined;
  const tradeOf = ({ reference }: Charge): object => ({
    tranType: 'W',
    companyId,
    terminalId,
    outTradeNo: reference,
  });
  return {
    provider: 'scb',
    referencePrefix: config.SCB_REF3_PREFIX,
    async start({ charge }) {
      const request = { ...tradeOf(charge), totalFee: wireBaht(charge.amountSatang) };
      const data = await send('/v1/payment/ewallets/qrcode/create', request);
      return { qr: expectShape(z.object({ codeUrl: z.string() }), data).codeUrl };
    },
    async inquire(charge) {
      const data = await send('/v1/payment/ewallets/inquire', tradeOf(charge));
      if (!data || expectShape(walletState, data).tradeState !== 'SUCCESS') return [];
      const { transactionId, amount } = expectShape(walletPayment, data);
      return [{ providerRef: transactionId, amountSatang: amount, inBaht: true }];
    },
  };
}

export function scbGateways(scb: Scb, publicUrl: string): Partial<Record<OutsideSource, Gateway>> {
  return { ...billGateways(scb, publicUrl), wechat_pay: weChatGateway(scb) };
}
