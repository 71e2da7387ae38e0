import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices('account', t, {
  deleted: 'security',
});
