import { absoluteLink } from '@krapao/protocol';
import * as z from 'zod/mini';
import type { OutsideSource } from '../../../contract';
import type { Charge } from '../../schema';
import { expectShape, wireBaht, type Gateway } from '../gateway';
import type { Scb } from './client';
import { inquireAboutBill, inquireAboutLink, inquireAboutTrade } from './inquiries';

const deepLink = z.object({
  transactionId: z.string().check(z.minLength(1)),
  deeplinkUrl: z.url({ protocol: /^(https?|scbeasy\w*)$/ }),
});

/** PromptPay and SCB Easy both pay a bill, whose `ref1` is the charge's reference. */
function billGateways(scb: Scb, publicUrl: string): Record<'promptpay' | 'scb_easy', Gateway> {
  const { config, send } = scb;
  const { SCB_BILLER_ID: billerId, SCB_REF3_PREFIX: prefix } = config;
  const refsOf = ({ reference, paymentId }: Charge): object => ({
    ref1: reference,
    ref2: paymentId,
    ref3: prefix,
  });

  const shared = { provider: 'scb', referencePrefix: 'B' } as const;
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
      inquire: (charge, days) => inquireAboutBill(scb, charge, days),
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
        const { transactionId, deeplinkUrl } = expectShape(deepLink, data);
        return { url: deeplinkUrl, linkId: transactionId };
      },
      inquire(charge, days) {
        // Format 1 kept no id, so its links can only be looked for among the bills.
        const linkId = charge.instructions?.linkId;
        return linkId ? inquireAboutLink(scb, charge, linkId) : inquireAboutBill(scb, charge, days);
      },
    },
  };
}

function weChatGateway(scb: Scb): Gateway | undefined {
  const { config, send } = scb;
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
    inquire: (charge) => inquireAboutTrade(scb, tradeOf(charge)),
  };
}

export function scbGateways(scb: Scb, publicUrl: string): Partial<Record<OutsideSource, Gateway>> {
  return { ...billGateways(scb, publicUrl), wechat_pay: weChatGateway(scb) };
}
