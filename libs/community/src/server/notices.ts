import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices(
  'community',
  t,
  {
    friendJoined: 'social',
    reminderToVerify: 'social',
  },
  '/community',
);
