import type { OutsideService } from '@krapao/http';
import { randomDigits } from '@krapao/keys';
import { bangkokDay } from '@krapao/thai';
import { twoC2pClient } from './2c2p/envelope';
import { cardRefunds } from './2c2p/refund';
import { ProviderError } from './gateway';
import { scbClient, type Scb } from './scb/client';

const NOT_FOUND = '2002';
/** A wrong merchant id or signature. */
const NOT_OURS = ['03', '13', '14', '96'];

const unusedInvoiceNo = (): string => `DOCTOR${randomDigits(12)}`;

async function checkScb({ certificate, logIn }: Scb): Promise<string> {
  if (!certificate) {
    await logIn().catch((cause: unknown) => {
      throw new Error('No login, and SCB’s production needs SCB_CLIENT_CERT', { cause });
    });
    return 'It accepted the login, without a client certificate.';
  }
  const day = bangkokDay(certificate.expiresAt);
  if (certificate.expiresAt < new Date()) throw new Error(`SCB_CLIENT_CERT expired on ${day}.`);
  await logIn();
  return `It accepted the login, and the client certificate, which expires on ${day}.`;
}

const scb: OutsideService = {
  name: 'scb',
  variable: 'SCB_API_KEY',
  without: 'nobody can pay by PromptPay, SCB Easy or WeChat Pay',
  connect(env) {
    const client = scbClient(env);
    return client && (() => checkScb(client));
  },
  moneyUrl: (env) => scbClient(env)?.config.SCB_URL,
};

const cards: OutsideService = {
  name: '2c2p-cards',
  variable: 'TWOC2P_SECRET_KEY',
  without: 'nobody can pay by bank card',
  connect(env) {
    const client = twoC2pClient(env);
    if (!client) return undefined;
    return async () => {
      const url = `${client.baseUrl}/payment/4.3/paymentInquiry`;
      const { respCode } = await client.send(url, { invoiceNo: unusedInvoiceNo() });
      if (respCode !== NOT_FOUND) throw new ProviderError(`2C2P answered ${String(respCode)}.`);
      return 'It answered a signed inquiry.';
    };
  },
  moneyUrl: (env) => twoC2pClient(env)?.baseUrl,
};

const refunds: OutsideService = {
  name: '2c2p-refunds',
  variable: 'TWOC2P_PRIVATE_KEY',
  without: 'refunds to a bank card wait for finance',
  connect(env) {
    const client = cardRefunds(env);
    if (!client) return undefined;
    return async () => {
      const { code } = await client.settlementOf({ invoiceNo: unusedInvoiceNo(), paidSatang: 100 });
      if (NOT_OURS.includes(code)) throw new ProviderError(`2C2P answered ${code}.`);
      return 'Both RSA keys fit.';
    };
  },
  moneyUrl: (env) => cardRefunds(env)?.url,
};

export const paymentServices = [scb, cards, refunds];
