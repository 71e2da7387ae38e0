import { verdictOf } from '@krapao/http';
import { urlPathOf } from '@krapao/protocol';
import * as z from 'zod/mini';
import {
  expectShape,
  ProviderError,
  ReferenceTaken,
  wireSatang,
  wireTime,
  type Gateway,
  type Received,
} from '../gateway';
import { PAYMENT_CODES, REFUNDED } from './codes';
import type { Claims, TwoC2p } from './envelope';

export const CARD_NOTIFICATION = '2c2pBackend/notification';
export const CARD_RETURN = '2c2pLocation/return';

const DUPLICATE_INVOICE = ['5005', '9015'];

const result = z.object({ merchantID: z.string(), invoiceNo: z.string(), respCode: z.string() });
const paid = z.object({ amount: wireSatang, currencyCode: z.string() });

/** An ECI of 05 is a full 3-D Secure check, and for Mastercard 02. An attempt does not count. */
function isAuthenticated({ eci, paymentScheme, channelCode }: Claims): boolean {
  const scheme = paymentScheme ?? channelCode;
  const passing = scheme ? [scheme === 'MA' ? '02' : '05'] : ['02', '05'];
  return passing.includes(String(eci).padStart(2, '0'));
}

/** The issuer's refusals begin with 4, as does the payer's own cancelling. 0004 asks for 3-D Secure again. */
const isDeclined = (code: string): boolean =>
  verdictOf(PAYMENT_CODES, code) === 'refused' && /^(4(?!080)|0004)/.test(code);

/** Of a notification or an inquiry. Undefined if it is malformed, or another merchant's. */
export function readCardResult(
  claims: Claims,
  merchantID: string,
): { reference: string; received?: Received; declined?: boolean } | undefined {
  const { data } = result.safeParse(claims);
  if (data?.merchantID !== merchantID) return undefined;
  if (verdictOf(PAYMENT_CODES, data.respCode) !== 'done')
    return { reference: data.invoiceNo, declined: isDeclined(data.respCode) };
  const money = paid.safeParse(claims).data;
  if (!money?.amount) return undefined;
  const inBaht = money.currencyCode === 'THB';
  // An invoice is paid once, so its number names the money whichever message reports it.
  return {
    reference: data.invoiceNo,
    received: {
      providerRef: data.invoiceNo,
      amountSatang: money.amount,
      inBaht,
      unauthenticated: !isAuthenticated(claims),
      refunded: data.respCode === REFUNDED,
    },
  };
}

/** The hosted card page. Card numbers never reach us. */
export function cardGateway(client: TwoC2p, apiUrl: string): Gateway {
  const send = (name: string, claims: Claims): Promise<Claims> =>
    client.send(`${client.baseUrl}/payment/4.3/${name}`, claims);
  return {
    provider: '2c2p',
    referencePrefix: 'C',
    async start({ charge: { reference, amountSatang }, payment, language }) {
      const reply = await send('paymentToken', {
        invoiceNo: reference,
        idempotencyID: reference,
        locale: language,
        amount: amountSatang / 100,
        currencyCode: 'THB',
        paymentChannel: ['CC'],
        // F forces 3-D Secure, where Y would let a card that is not enrolled through.
        request3DS: 'F',
        description: payment.description[language].slice(0, 250),
        paymentExpiry: wireTime(payment.expiresAt),
        frontendReturnUrl: `${apiUrl}${urlPathOf(CARD_RETURN)}?reference=${reference}`,
        backendReturnUrl: apiUrl + urlPathOf(CARD_NOTIFICATION),
      });
      if (DUPLICATE_INVOICE.includes(String(reply.respCode)))
        throw new ReferenceTaken('2C2P already has this invoice.');
      if (reply.respCode !== '0000')
        throw new ProviderError(`2C2P answered ${String(reply.respCode)}.`);
      return { url: expectShape(z.url({ protocol: /^https?$/ }), reply.webPaymentUrl) };
    },
    async inquire({ reference }, _days, onDeclined) {
      const reply = await send('paymentInquiry', { invoiceNo: reference });
      const code = String(reply.respCode);
      const verdict = verdictOf(PAYMENT_CODES, code);
      if (isDeclined(code)) await onDeclined?.();
      if (verdict === 'refused' || verdict === 'pending') return [];
      const answer = readCardResult(reply, client.merchantID);
      if (answer?.reference !== reference || !answer.received)
        throw new ProviderError(`2C2P answered ${code}.`);
      return [answer.received];
    },
  };
}
