import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices('pos', t, {
  verify: 'account',
  reject: 'account',
  limit: 'account',
  suspend: 'account',
  resume: 'account',
  cardFull: 'account',
});
