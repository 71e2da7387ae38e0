import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices(
  'corporate',
  t,
  {
    invited: 'social',
    removed: 'account',
    madeAdmin: 'account',
  },
  '/ai/join_corporate',
);
