import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices(
  'bills',
  t,
  {
    failed: 'purchases',
    delayed: 'purchases',
    reminder: 'purchases',
  },
  '/bills',
);
