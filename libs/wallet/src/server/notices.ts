import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices(
  'wallet',
  t,
  {
    transferSent: 'money_out',
    transferSentWithFee: 'money_out',
    transferReceived: 'money_in',
    payoutPaid: 'money_out',
    payoutFailed: 'money_out',
    payoutReturned: 'money_in',
    accountSaved: 'security',
    accountApproved: 'security',
    accountApprovedFrom: 'security',
    accountRejected: 'account',
    cardPinChanged: 'security',
    cardLinked: 'security',
  },
  '/gcard',
);
