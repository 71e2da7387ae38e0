import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices('finance', t, {
  added: 'money_in',
  taken: 'money_out',
});
