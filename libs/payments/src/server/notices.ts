import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices('payments', t, {
  paid: 'money_out',
  received: 'money_in',
  refunded: 'money_in',
  refundSent: 'money_in',
  givenBack: 'money_in',
  slipRejected: 'purchases',
  chargedBack: 'money_out',
  debtCollected: 'money_out',
});
