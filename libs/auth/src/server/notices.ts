import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices(
  'auth',
  t,
  {
    pinReset: 'security',
    passwordChanged: 'security',
    movedAway: 'security',
  },
  '/security',
);
