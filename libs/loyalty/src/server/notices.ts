import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices(
  'loyalty',
  t,
  {
    gotPoints: 'purchases',
    gotCoupon: 'purchases',
    rose: 'account',
    mayFall: 'account',
    fell: 'account',
  },
  '/rewards',
);
