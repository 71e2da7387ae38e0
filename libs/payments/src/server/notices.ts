import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices(
  'payments',
  t,
  {
    paid: 'money_out',
    received: 'money_in',
    receivedWithFee: 'money_in',
    refunded: 'money_in',
    refundPending: 'money_in',
    slipRejectedButPaid: 'purchases',
    refundSent: 'money_in',
    givenBack: 'money_in',
    slipRejected: 'purchases',
    chargedBack: 'money_out',
    debtCollected: 'money_out',
    promoExpiring: 'account',
    promoExpired: 'account',
  },
  '/card_history',
);
