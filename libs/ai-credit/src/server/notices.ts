import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices(
  'ai-credit',
  t,
  {
    proDearer: 'purchases',
    proNotRenewed: 'purchases',
  },
  '/add_credit',
);
