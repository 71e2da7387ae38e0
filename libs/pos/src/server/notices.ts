import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

export const notice = defineNotices('pos', t, {
  verify: 'account',
  reject: 'account',
  limit: 'account',
  suspend: 'account',
  resume: 'account',
  cardFull: 'account',
  allowOnline: 'account',
  stopOnline: 'account',
  invited: 'account',
  removed: 'account',
  keyMade: 'security',
  sweepSet: 'security',
  swept: 'money_in',
  sweepFailed: 'account',
  gotPoints: 'money_in',
  pointsWaiting: 'money_in',
  pointsVoided: 'money_out',
});
