import type { OutsideService } from '@krapao/http';
import { randomDigits } from '@krapao/keys';
import { twoC2pClient } from './2c2p/envelope';
import { cardRefunds } from './2c2p/refund';
import { ProviderError } from './gateway';
import { scbClient } from './scb/client';

const NOT_FOUND = '2002';

const unusedInvoiceNo = (): string => `DOCTOR${randomDigits(12)}`;

const scb: OutsideService = {
  name: 'scb',
  variable: 'SCB_API_KEY',
  without: 'nobody can pay by PromptPay, SCB Easy or WeChat Pay',
  connect(env) {
    const client = scbClient(env);
    return client && (() => client.logIn().then(() => 'It accepted the login.'));
  },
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
};

const refunds: OutsideService = {
  name: '2c2p-refunds',
  variable: 'TWOC2P_PRIVATE_KEY',
  without: 'refunds to a bank card wait for finance',
  connect(env) {
    const client = cardRefunds(env);
    return client && (() => client.isSettled(unusedInvoiceNo()).then(() => 'Both RSA keys fit.'));
  },
};

export const paymentServices = [scb, cards, refunds];
