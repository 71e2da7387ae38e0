import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices(
  'points',
  t,
  {
    sent: 'money_out',
    received: 'money_in',
    botNotRenewed: 'purchases',
    botDearer: 'purchases',
  },
  '/report',
);
