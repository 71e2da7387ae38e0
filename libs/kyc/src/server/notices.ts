import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices(
  'kyc',
  t,
  {
    received: 'account',
    verified: 'account',
    sentBack: 'account',
    contactSupport: 'account',
    ended: 'account',
    verifyAgain: 'account',
  },
  '/kyc',
);
