import { defineNotices } from '@krapao/member/server';
import { t } from './texts';

/** `payments` tells of the payment itself, and of each refund. */
export const notice = defineNotices(
  'shop',
  t,
  {
    timeout: 'purchases',
    packed: 'purchases',
    shipped: 'purchases',
    delivered: 'purchases',
    cancelled: 'purchases',
    returnAsked: 'purchases',
    returnApproved: 'purchases',
    returnPartlyApproved: 'purchases',
    returnRejected: 'purchases',
  },
  '/purchase_history',
);
